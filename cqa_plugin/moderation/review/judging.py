"""Gives and undoes the verdict on one post. Each is one transaction with the post's row locked."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework import status
from rest_framework.exceptions import APIException, NotFound, PermissionDenied

from cqa_plugin import wording
from cqa_plugin.analysis.labels import NON_ANSWER_KINDS
from cqa_plugin.clock import now
from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import EVERYWHERE, Refused, Scope
from cqa_plugin.hosts.people import usernames
from cqa_plugin.models import QuestionResult, ReplyResult, Verdict
from cqa_plugin.models.verdicts import CLEARED, FINE, NEEDS_WORK, SPAM
from cqa_plugin.models.writing import lock
from cqa_plugin.pipeline.marks import threads_changed
from cqa_plugin.pipeline.steps.comparing import text_hash

from .items import Item, items_of, thread_items_of

_CURRENT, _WITHDRAWN = ReplyResult.State.CURRENT, ReplyResult.State.WITHDRAWN
_POSTS: dict[str, tuple[Any, Any]] = {"reply": (ReplyResult, items_of), "question": (QuestionResult, thread_items_of)}


class Conflict(APIException):
    status_code = status.HTTP_409_CONFLICT


class _Edited(Exception):
    """The post's text is not the one that the moderator read. The argument is its thread's id."""


@dataclass(frozen=True, kw_only=True)
class Decision:
    verdict: str
    kind: str | None = None
    hide: bool = False
    sampled: bool = False
    batch: str = ""


def judge(
    request: HttpRequest, scope: Scope, type: str, id: str, decision: Decision, revision: str | None = None
) -> Item:
    """`type` is "reply" or "question". Without a `revision`, only a post that has no verdict can be judged."""
    with _locked(request, scope, type, id) as item:
        _check_unchanged(item, revision)
        row, adapter = item.row, get_adapter()
        if item.verdict:
            item.verdict.become(Verdict.State.REPLACED)
        verdict = row.verdicts.create(
            text_hash=row.text_hash,
            verdict=decision.verdict,
            hid=decision.hide,
            batch=decision.batch,
            moderator=str(request.user.pk),
            **(_of_reply(decision, row, item.verdict) if type == "reply" else {"kind": _purpose(decision, row)}),
        )
        _override(item, verdict)
        if decision.hide:
            (adapter.hide if type == "reply" else adapter.hide_thread)(request, id)
            _set_state(item, _WITHDRAWN)
    return replace(item, verdict=verdict)


def undo(request: HttpRequest, scope: Scope, verdict: Verdict) -> Item:
    """The verdict before it stands again, and a post that it hid is shown again."""
    type = "reply" if verdict.reply_id else "question"
    with _locked(request, scope, type, getattr(verdict, f"{type}_id")) as item:
        row, undone = item.row, {"undone_by": str(request.user.pk), "undone_at": now()}
        if not Verdict.standing().filter(pk=verdict.pk).update(**undone):
            raise late_verdict(_("This verdict has already been undone or replaced."), row.verdicts.all())
        verdict.become(Verdict.State.UNDONE)
        replaced = row.verdicts.filter(text_hash=verdict.text_hash, state=Verdict.State.REPLACED)
        if earlier := replaced.order_by("pk").last():
            earlier.become(Verdict.State.STANDING)
        in_force = Verdict.in_force([row]).get(row.pk)
        _override(item, in_force)
        if verdict.hid:
            _restore(request, item)
    return replace(item, verdict=in_force)


def missing() -> NotFound:
    return NotFound(_("There is no such post or verdict. It may have been deleted, or not be analysed yet."))


def late_verdict(message: str, verdicts: Any) -> Conflict:
    """The error for a verdict that came too late. It names the latest of `verdicts`, and who gave or undid it."""
    last = max(verdicts, key=lambda verdict: verdict.undone_at or verdict.created_at, default=None)
    if last is None:
        return Conflict(message, "judged")
    if last.undone_at:
        person, told = last.undone_by, _("%(name)s undid the verdict “%(verdict)s”.")
    elif last.hid:
        person, told = last.moderator, _("%(name)s gave the verdict “%(verdict)s” and hid it.")
    else:
        person, told = last.moderator, _("%(name)s gave the verdict “%(verdict)s”.")
    name = usernames([person]).get(person) or _("A former moderator")
    return Conflict(f"{message} {told % {'name': name, 'verdict': wording.VERDICTS[last.verdict]}}", "judged")


@contextmanager
def _locked(request: HttpRequest, scope: Scope, type: str, id: str) -> Iterator[Item]:
    model, as_items = _POSTS[type]
    rows = model.objects.filter(pk=id)
    try:
        with transaction.atomic():
            lock(rows, "state")
            found = as_items(request.user, rows.within(EVERYWHERE, with_hidden=True).exclude(state=model.State.NOTED))
            if not found:
                raise missing()
            if found[0].row.category not in scope:
                raise PermissionDenied(_("You do not moderate this category."))
            yield found[0]
    except _Edited as edit:
        threads_changed(*edit.args)  # the edit may have sent no signal
        raise Conflict(_("The post has been edited since you loaded it. Reload to read it."), "edited") from None
    except Refused as refusal:
        raise Conflict(str(refusal), "refused") from refusal


def _check_unchanged(item: Item, revision: str | None) -> None:
    text, verdict = item.revision.split("-")
    seen_text, _dash, seen_verdict = (revision or f"{text}-0").partition("-")
    if seen_text != text or not (item.hidden or _is_analysed(item)):
        raise _Edited(item.question.id)
    if seen_verdict != verdict:
        raise late_verdict(_("Another verdict came first, so yours was not saved."), item.row.verdicts.all())
    if item.hidden:
        raise Conflict(_("The post is hidden. Restore it before you judge it."), "hidden")


def _is_analysed(item: Item) -> bool:
    """Whether our row is of the present text. If not, a verdict would be filed under the text before it."""
    if item.text_hash == item.row.text_hash:
        return True
    # A host may show one form of a text, and have another analysed.
    is_reply = item.type == "reply"
    for thread in get_adapter().threads([item.question.id], hidden_replies=[item.id] if is_reply else []):
        bodies = [(reply.body,) for reply in thread.replies if reply.id == item.id]
        texts = bodies if is_reply else [(thread.title, thread.body)]
        return any(text_hash(*each) == item.row.text_hash for each in texts)
    return False


def _of_reply(decision: Decision, row: ReplyResult, earlier: Verdict | None) -> dict[str, Any]:
    predicted = row.predicted["kind"]
    non_answer = decision.kind or ("spam" if row.campaign else predicted if predicted in NON_ANSWER_KINDS else None)
    kind = {FINE: "good", NEEDS_WORK: "thin", CLEARED: predicted}.get(decision.verdict, non_answer or "off_topic")
    if decision.verdict == CLEARED or row.campaign:  # neither is a test of the model
        return {"kind": kind}
    if earlier and earlier.verdict != CLEARED:
        return {"kind": kind, "score": earlier.score, "flagged": earlier.flagged, "sampled": earlier.sampled}
    flagged = row.low_quality
    return {"kind": kind, "score": row.non_answer, "flagged": flagged, "sampled": decision.sampled and not flagged}


def _purpose(decision: Decision, row: QuestionResult) -> str:
    """A post that is fine has the purpose that it would have had, were it not taken for spam."""
    if decision.verdict == SPAM:
        return "spam"
    honest = {name: chance for name, chance in (row.purposes or {}).items() if name != "spam"}
    if row.predicted_purpose in honest:
        return row.predicted_purpose
    return max(honest, key=honest.__getitem__, default="help")


def _override(item: Item, verdict: Verdict | None) -> None:
    item.row.follow(verdict)
    threads_changed(item.question.id)  # the thread's state follows from its replies' kinds


def _restore(request: HttpRequest, item: Item) -> None:
    adapter, is_reply = get_adapter(), item.type == "reply"
    try:
        (adapter.restore if is_reply else adapter.restore_thread)(request, item.id)
    except Refused:
        # Unless someone has restored it in the forum itself.
        if item.hidden if is_reply else not adapter.visible_questions(request.user, [item.id]):
            raise
    if not is_reply or QuestionResult.objects.current().filter(pk=item.question.id).exists():
        _set_state(item, _CURRENT)


def _set_state(item: Item, state: str) -> None:
    """Marks the row hidden or shown without waiting for the worker, so that the moderator's next page is right."""
    item.row.state = state
    item.row.save(update_fields=["state"])
    threads_changed(item.question.id)
