"""Verdicts that are given as one and undone as one: on a campaign, or on all harmless replies of a kind."""

from dataclasses import dataclass, replace
from uuid import uuid4

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.exceptions import APIException

from cqa_plugin.analysis.labels import HARMS
from cqa_plugin.clock import now
from cqa_plugin.hosts.base import Scope
from cqa_plugin.models import JudgedMark, ReplyResult, Verdict
from cqa_plugin.models.fields import HASH_LENGTH
from cqa_plugin.models.verdicts import CLEARED, FINE, NOT_ANSWER, SPAM
from cqa_plugin.models.writing import lock, upsert
from cqa_plugin.pipeline.learning.campaigns import follow_campaigns

from . import judging
from .campaigns import campaigns_of
from .items import Item
from .judging import Conflict, Decision
from .log import verdicts_within

MOST_CLEARED = 1000


@dataclass(frozen=True)
class Outcome:
    count: int
    verdict_id: int | None
    """Undoing this one undoes them all."""
    refused: tuple[str, ...] = ()


def judge_campaign(request: HttpRequest, scope: Scope, id: str, decision: Decision, revision: str | None) -> Outcome:
    """Gives one verdict to all of a campaign's posts. One that the forum refuses does not stop the rest."""
    found = campaigns_of(request.user, scope, [id])
    if not found:
        verdicts = list(verdicts_within(scope).filter(batch__in=JudgedMark.objects.filter(pk=id).values("batch")))
        if not verdicts:
            raise judging.missing()
        raise judging.late_verdict(_("Another verdict came first, so yours was not saved."), verdicts)
    campaign, spam = found[0], decision.verdict == SPAM
    if revision not in (None, campaign.revision):
        raise Conflict(_("The campaign's posts have changed since you loaded it. Reload to read them."), "edited")
    marks, of_thread = campaign.mark_hashes, replace(decision, batch=_new_batch())
    of_reply = replace(of_thread, verdict=NOT_ANSWER, kind="spam") if spam else of_thread
    given, refusals = [], []
    for post in campaign.posts:
        try:
            own = of_reply if post.type == "reply" else of_thread
            if own.verdict == FINE and post.type == "reply":  # no advert, which does not make it a good answer
                own = replace(own, verdict=CLEARED)
            given.append(judging.judge(request, scope, post.type, post.id, own, post.revision).verdict)
        except APIException as refusal:
            refusals.append(refusal)
    if not given:
        raise refusals[0]
    upsert(JudgedMark, [JudgedMark(mark=mark, spam=spam, batch=of_thread.batch) for mark in marks], ["spam", "batch"])
    if not spam:
        follow_campaigns(marks)
    return Outcome(len(given), given[-1].pk if given[-1] else None, tuple(str(each.detail) for each in refusals))


def clear(request: HttpRequest, listed: QuerySet[ReplyResult], kind: str) -> Outcome:
    """Takes the harmless replies of one kind off the lists, unread. Nothing changes on the forum."""
    harmless = Q(verdict="", kind=kind, low_quality=True) & ~Q(harm__in=HARMS)
    ids, batch = [row.pk for row in listed.filter(harmless)[:MOST_CLEARED]], _new_batch()
    rows = ReplyResult.objects.filter(harmless, pk__in=ids)
    given = {"verdict": CLEARED, "kind": kind, "batch": batch, "moderator": str(request.user.pk)}
    with transaction.atomic():
        lock(rows, "state")
        texts = dict(rows.values_list("pk", "text_hash"))
        Verdict.objects.bulk_create(Verdict(reply_id=id, text_hash=text, **given) for id, text in texts.items())
        ReplyResult.objects.filter(pk__in=texts).update(verdict=CLEARED, judged_kind=kind)
    return Outcome(len(texts), Verdict.objects.filter(batch=batch).values_list("pk", flat=True).last())


def undo(request: HttpRequest, scope: Scope, verdict_id: int) -> Item:
    """Undoes a verdict, and those in these categories that were given with it."""
    verdict = Verdict.objects.filter(pk=verdict_id).first()
    if verdict is None:
        raise judging.missing()
    item = judging.undo(request, scope, verdict)
    if verdict.batch:
        marks = JudgedMark.objects.filter(batch=verdict.batch)
        cleared_marks = list(marks.filter(spam=False).values_list("mark", flat=True))
        marks.delete()
        _undo_rest(request, scope, verdict.batch)
        follow_campaigns(cleared_marks)
    return item


def _undo_rest(request: HttpRequest, scope: Scope, batch: str) -> None:
    standing = verdicts_within(scope).filter(batch=batch, state=Verdict.State.STANDING)
    cleared = dict(standing.filter(verdict=CLEARED).values_list("pk", "reply"))
    with transaction.atomic():
        ReplyResult.objects.filter(pk__in=cleared.values(), verdict=CLEARED).update(verdict="", judged_kind="")
        Verdict.standing().filter(pk__in=cleared).update(
            state=Verdict.State.UNDONE, ended=F("pk"), undone_by=str(request.user.pk), undone_at=now()
        )
    refusals = []
    # Threads first: a reply in a hidden thread is out of reach until that is back.
    for posts in (standing.filter(reply=None), standing.filter(question=None)):
        for verdict in posts:
            try:
                judging.undo(request, scope, verdict)
            except Conflict as refusal:
                refusals.append(refusal)
    if refusals:
        raise refusals[0]


def _new_batch() -> str:
    return uuid4().hex[-HASH_LENGTH:]
