"""Tags and filters that every template of these pages has without loading them."""

from datetime import datetime
from typing import Any

from django import template
from django.utils.timesince import timesince

from cqa_plugin import wording
from cqa_plugin.clock import now

from .files import asset_url

register = template.Library()
register.simple_tag(asset_url, name="asset")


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
def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"


@register.filter
def age(moment: datetime) -> str:
    return timesince(moment, now(), depth=1)
