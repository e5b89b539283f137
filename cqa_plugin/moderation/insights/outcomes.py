"""The questions whose outcome is known. They are all that any rate counts."""

from types import SimpleNamespace
from typing import Any

import numpy as np
from django.db.models import F, Q

from cqa_plugin.clock import now
from cqa_plugin.conf import conf
from cqa_plugin.hosts.base import Scope
from cqa_plugin.models import QuestionResult, ReplyResult
from cqa_plugin.models.live import QuestionResultQuerySet, ReplyResultQuerySet

from .periods import Period
from .topics import category_fits, topics_of

SAMPLE = 5_000
Outcome = Any
"""An object with the attributes that `newest_outcomes` gives it."""

_MEASURES = (
    "length",
    "subjective_words",
    "polite_words",
    "asker_questions",
    "asker_replies",
    "asker_accepted",
    "words",
)


def help_threads(scope: Scope) -> QuestionResultQuerySet:
    return QuestionResult.objects.current().within(scope).filter(asks_help=True, risk__isnull=False)


def settled(scope: Scope) -> QuestionResultQuerySet:
    """A young question is left out even if it has a reply, or the newest rates would flatter."""
    return help_threads(scope).filter(old_enough())


def old_enough() -> Q:
    return Q(posted_at__lte=now() - conf.horizon)


def answered() -> Q:
    return Q(answered_at__isnull=False, answered_at__lte=F("posted_at") + conf.horizon)


def good_answers() -> ReplyResultQuerySet:
    return ReplyResult.objects.current().by_others().filter(Q(kind="good") | Q(accepted=True))


def newest_outcomes(scope: Scope, period: Period) -> list[Outcome]:
    measures = {name: F(f"profile__{name}") for name in (*_MEASURES, "meaning")}
    rows = settled(scope).filter(profile__isnull=False, **period.covering("posted_at")).with_present_category()
    rows = rows.annotate(answered=answered(), **measures).order_by("-posted_at", "pk")
    names = ("id", "posted_at", "present_category", "level1", "risk", "answered", *measures)
    outcomes = [SimpleNamespace(**row) for row in rows.values(*names)[:SAMPLE]]
    if outcomes:
        good = good_answers().within(scope).filter(question__in=[outcome.id for outcome in outcomes])
        well_answered = set(good.values_list("question", flat=True))
        for outcome in outcomes:
            outcome.well_answered = outcome.id in well_answered
        _place(outcomes)
    return outcomes


def _place(outcomes: list[Outcome]) -> None:
    packed = np.frombuffer(b"".join(outcome.meaning for outcome in outcomes), "<f2")
    vectors = packed.reshape(len(outcomes), -1).astype(np.float32)
    fits = category_fits(vectors, [outcome.present_category for outcome in outcomes])
    for outcome, topic, fit in zip(outcomes, topics_of(vectors), fits, strict=True):
        outcome.topic, (outcome.category_match, outcome.category_gap) = topic, fit
