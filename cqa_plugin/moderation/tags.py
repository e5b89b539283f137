"""Tags and filters that every template of these pages has without loading them."""

from datetime import datetime
from typing import Any

from django import template
from django.utils.safestring import SafeString
from django.utils.timesince import timesince
from django.utils.translation import get_language

from cqa_plugin import wording
from cqa_plugin.bundles import Bundle
from cqa_plugin.clock import now
from cqa_plugin.hosts.base import Post
from cqa_plugin.models.results import Result
from cqa_plugin.rendering import safe_html

ASSETS = Bundle("cqa_plugin:moderation:asset", "moderation/**/assets/*")

register = template.Library()


@register.simple_tag
def asset(name: str) -> str:
    return ASSETS.url(name)


@register.simple_tag(takes_context=True)
def query_with(context: template.Context, **changes: Any) -> str:
    """This page's query string with some values changed. None removes one."""
    query = context["request"].GET.copy()
    for name, value in changes.items():
        query.setlist(name, [] if value is None else [str(value)])
    return f"?{query.urlencode()}"


@register.filter
def intent_name(code: str) -> Any:
    return wording.INTENTS[code]


@register.filter
def kind_name(code: str) -> Any:
    return wording.KINDS[code]


@register.filter
def verdict_name(code: str) -> Any:
    return wording.VERDICTS[code]


@register.filter
def prose(post: Post, most_characters: int) -> SafeString:
    return safe_html(post.body[:most_characters] + "…" * (len(post.body) > most_characters), post.markup)


@register.filter
def reasons(result: Result) -> list[dict[str, str]]:
    return result.explained(get_language() or "en")


@register.filter
def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"


@register.filter
def age(moment: datetime) -> str:
    return timesince(moment, now(), depth=1)
