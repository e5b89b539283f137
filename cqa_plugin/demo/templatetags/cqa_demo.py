from datetime import datetime
from typing import Any

from django import template
from django.utils.timesince import timesince
from django.utils.translation import get_language

from cqa_plugin import rendering, wording
from cqa_plugin.demo.models import Category
from cqa_plugin.models.results import Result

register = template.Library()
register.filter(rendering.safe_html)

_HIGH_RISK, _SOME_RISK = 0.4, 0.2


@register.simple_tag(takes_context=True)
def is_moderator(context: template.Context) -> bool:
    return Category.objects.moderated_by(context["user"]).exists()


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
def percent(probability: float) -> str:
    return f"{probability:.0%}"


@register.filter
def risk_tone(risk: float) -> str:
    return "bad" if risk >= _HIGH_RISK else "middling" if risk >= _SOME_RISK else "good"


@register.filter
def reasons(result: Result) -> list[dict[str, str]]:
    return result.explained(get_language() or "en")


@register.filter
def age(moment: datetime) -> str:
    return timesince(moment, depth=1)
