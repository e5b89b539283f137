"""Writes plans to our tables."""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import attrgetter
from typing import Any

from django.db import transaction
from django.db.models import F, OuterRef, Subquery

from cqa_plugin.analysis.threads import Thread
from cqa_plugin.hosts import get_adapter
from cqa_plugin.models import Correction, Encoding, FollowedQuestion, QuestionResult, ReplyResult, Verdict
from cqa_plugin.models.results import JUDGED_COLUMNS, Result
from cqa_plugin.models.writing import ROWS_A_QUERY, upsert
from cqa_plugin.pipeline.workers import leases

from .comparing import OPENING, Plan, question_facts, reply_facts
from .withdrawing import withdraw

_WITHDRAWN = Result.State.WITHDRAWN


def store(plans: Sequence[Plan]) -> None:
    """The caller holds these threads' claims, in a transaction."""
    for model in (QuestionResult, ReplyResult):
        columns = [field.name for field in model._meta.concrete_fields if field.name not in ("id", *JUDGED_COLUMNS)]
        rows = [row for plan in plans for row in plan.changed if isinstance(row, model)]
        upsert(model, rows, columns)
    _follow_new_texts(plans)
    _store_encodings(plans)
    for plan in plans:
        _store_absent(plan)
    homes = {id for plan in plans for id in plan.moved.values()}
    _refile_withdrawn(homes | {plan.id for plan in plans if plan.question in plan.changed})
    leases.enqueue(homes.union(*(plan.robbed for plan in plans)))


def note(threads: Iterable[Thread]) -> None:
    """Record the facts of threads that are new to us. It needs no claim, because it overwrites nothing."""
    questions, replies, mode = [], [], cache(get_adapter().mode)
    for thread in threads:
        questions.append(question := QuestionResult(id=thread.id, **question_facts(thread, mode(thread.category))))
        replies += [
            ReplyResult(id=reply.id, written_at=reply.created, **reply_facts(reply, thread, question))
            for reply in thread.replies
        ]
    with transaction.atomic():
        _insert_missing(QuestionResult, questions)
        _insert_missing(ReplyResult, replies)


def _insert_missing(model: Any, rows: Sequence[Result]) -> None:
    # In one order everywhere, so that two writers cannot deadlock.
    model.objects.bulk_create(sorted(rows, key=attrgetter("pk")), batch_size=ROWS_A_QUERY, ignore_conflicts=True)


def _follow_new_texts(plans: Sequence[Plan]) -> None:
    """A verdict is on one text. It lapses with an edit, and stands again if the edit is taken back."""
    replies = [(row, plan) for plan in plans for row in plan.changed if isinstance(row, ReplyResult)]
    edited = [row for row, plan in replies if row.pk in plan.rewritten]
    verdicts = Verdict.in_force(edited)
    for row in edited:
        row.follow(verdicts.get(row.pk))
    reread = {plan.id: plan.question for plan in plans if plan.question and OPENING in plan.rewritten}
    corrected = Correction.objects.exclude(purpose="").filter(purpose=F("question__judged_purpose"))
    standing = Verdict.standing().filter(question__in=reread).exclude(question__in=corrected.values("question"))
    judged = [reread[id] for id in set(standing.values_list("question", flat=True))]
    verdicts = Verdict.in_force(judged)
    for question in judged:
        question.follow(verdicts.get(question.pk))


def _store_encodings(plans: Sequence[Plan]) -> None:
    new = {(plan.id, key): data for plan in plans for key, data in plan.new_encodings.items()}
    outdated = {plan.key_of(row) for plan in plans for row in plan.stale}.union(new)
    Encoding.objects.filter(question__in=[thread for thread, key in outdated if key == OPENING], reply=None).delete()
    replies = [key for _, key in outdated if key != OPENING]
    for start in range(0, len(replies), ROWS_A_QUERY):
        Encoding.objects.filter(reply__in=replies[start : start + ROWS_A_QUERY]).delete()
    rows = [Encoding(question_id=thread, reply_id=key or None, data=data) for (thread, key), data in new.items()]
    Encoding.objects.bulk_create(rows, batch_size=ROWS_A_QUERY)


def _store_absent(plan: Plan) -> None:
    # A reply that the worker of another thread has adopted meanwhile is no longer this plan's to touch.
    replies = ReplyResult.objects.filter(question=plan.id)
    for home in set(plan.moved.values()):
        _insert_missing(QuestionResult, [QuestionResult(id=home, state=_WITHDRAWN)])
        leavers = [id for id, to in plan.moved.items() if to == home]
        withdraw(replies.filter(pk__in=leavers))
        replies.filter(pk__in=leavers).update(question=home)
    for rows in (replies, QuestionResult.objects.all()):
        if withdrawn := [row.pk for row in plan.withdrawn if isinstance(row, rows.model)]:
            withdraw(rows.filter(pk__in=withdrawn))
        if deleted := [row.pk for row in plan.deleted if isinstance(row, rows.model)]:
            rows.filter(pk__in=deleted).delete()
    if any(isinstance(row, QuestionResult) for row in plan.deleted):
        FollowedQuestion.objects.filter(pk=plan.id).delete()


def _refile_withdrawn(threads: set[str]) -> None:
    """A hidden reply follows its thread, or the moderators of its new category could not restore it."""
    question = QuestionResult.objects.filter(pk=OuterRef("question"))
    place = {name: Subquery(question.values(name)) for name in ("category", "mode")}
    ReplyResult.objects.filter(question__in=threads, state=_WITHDRAWN).update(**place)
