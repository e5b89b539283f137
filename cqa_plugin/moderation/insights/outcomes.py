"""The questions whose outcome is known. They are all that any rate counts."""

from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from cqa_plugin.clock import now
from cqa_plugin.conf import conf
from cqa_plugin.hosts.base import Scope
from cqa_plugin.models import QuestionResult, ReplyResult

from .periods import Period

SAMPLE = 20_000
Outcome = Any
"""A named tuple: see `newest_outcomes`."""

_MEASURES = (
    "length",
    "subjective_words",
    "polite_words",
    "asker_questions",
    "asker_replies",
    "asker_accepted",
    "category_match",
    "category_gap",
    "topic",
)


def settled(scope: Scope) -> QuerySet[QuestionResult]:
    """A young question is left out even if it has a reply, or the newest rates would flatter."""
    return (
        QuestionResult.objects.current().within(scope).filter(profile__asks=True, posted_at__lte=now() - conf.horizon)
    )


def answered() -> Q:
    return Q(answered_at__isnull=False, answered_at__lte=F("posted_at") + conf.horizon)


def newest_outcomes(scope: Scope, period: Period) -> list[Outcome]:
    good = ReplyResult.objects.current().filter(
        Q(kind="good") | Q(accepted=True), question=OuterRef("pk"), by_asker=False
    )
    measures = {name: F(f"profile__{name}") for name in (*_MEASURES, "words")}
    rows = settled(scope).filter(**period.covering("posted_at"))
    rows = rows.annotate(answered=answered(), well_answered=Exists(good), **measures).order_by("-posted_at")
    names = ("id", "posted_at", "category", "level1", "risk", "answered", "well_answered", *measures)
    return list(rows.values_list(*names, named=True)[:SAMPLE])
