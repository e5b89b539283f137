"""Keeps each question's profile in step with its result, so that no list or plot need read a post."""

from collections.abc import Sequence
from typing import Any

from django.db.models import F, Func, IntegerField, OuterRef, QuerySet, Subquery

from cqa_plugin.analysis.heuristics import measures_of
from cqa_plugin.analysis.text.reader import Question
from cqa_plugin.analysis.threads import Thread
from cqa_plugin.models import QuestionProfile, QuestionResult, ReplyResult

from .comparing import Plan

_SIGNIFICANT = ".2g"


def profile_questions(plans: Sequence[Plan]) -> None:
    waits = {plan.id: _hours_to_reply(plan.thread) for plan in plans if plan.thread}
    stale = {plan.id: plan for plan in plans if plan.stale_question}
    QuestionProfile.objects.filter(question__in=stale).delete()
    for id, hours in QuestionProfile.objects.filter(question__in=waits).values_list("question", "hours_to_reply"):
        if hours != waits[id]:
            QuestionProfile.objects.filter(question=id).update(hours_to_reply=waits[id])
    histories = _asker_histories(list(stale))
    QuestionProfile.objects.bulk_create(
        QuestionProfile(question_id=id, hours_to_reply=waits[id], **_of_text(plan.wording), **histories.get(id, {}))
        for id, plan in stale.items()
        if plan.wording
    )


def _of_text(question: Question) -> dict[str, Any]:
    measures = measures_of(question)
    return measures | {"meaning": measures["meaning"].astype("<f2").tobytes()}


def _hours_to_reply(thread: Thread) -> float | None:
    if thread.created is None or thread.answered_at is None:
        return None
    minutes = max((thread.answered_at - thread.created).total_seconds() / 60, 1)
    return float(format(minutes / 60, _SIGNIFICANT))


def _asker_histories(ids: list[str]) -> dict[str, dict[str, int]]:
    def earlier(rows: QuerySet[Any]) -> Subquery:
        own = rows.filter(author=OuterRef("author"), posted_at__lt=OuterRef("posted_at"))
        shown = own.exclude(state=QuestionResult.State.WITHDRAWN)
        return Subquery(shown.values_list(Func(F("pk"), function="COUNT", output_field=IntegerField())))

    counts = {
        "asker_questions": earlier(QuestionResult.objects.filter(answered_at__lt=OuterRef("posted_at"))),
        "asker_replies": earlier(ReplyResult.objects.by_others()),
        "asker_accepted": earlier(ReplyResult.objects.by_others().filter(accepted=True)),
    }
    rows = QuestionResult.objects.filter(pk__in=ids, posted_at__isnull=False).exclude(author="")
    return {id: dict(zip(counts, row, strict=True)) for id, *row in rows.annotate(**counts).values_list("pk", *counts)}
