"""Marking and undoing: by the host's own accept where it has one, and else in our table."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404
from django.utils.translation import gettext as _

from cqa_plugin.analysis.threads import Thread
from cqa_plugin.clock import now
from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import Refused, User
from cqa_plugin.models import QuestionResult, ReplyResult, SolutionMark
from cqa_plugin.models.writing import lock
from cqa_plugin.pipeline.marks import threads_changed

How = SolutionMark.How


def may_mark(user: User, asker: str | None, category: str | None) -> bool:
    return user.is_authenticated and (asker == str(user.pk) or category in get_adapter().moderated(user))


def mark(question_id: str, reply_id: str, user: User, *, worked: bool = True) -> None:
    """Like `unmark`, it raises `Http404`, `PermissionDenied` or `Refused`. A second click changes nothing."""
    adapter = get_adapter()
    with _holding(question_id, user) as thread:
        replies = {reply.id for reply in thread.replies}
        if reply_id not in replies or not ReplyResult.objects.filter(pk=reply_id).exists():
            raise Refused(_("This reply is no longer in the thread."))
        earlier = SolutionMark.objects.filter(pk=question_id).first()
        kept = earlier.reply_id if earlier and earlier.how == How.KEPT and earlier.reply_id in replies else None
        shown = _accepted_in(thread) or kept
        if worked and shown == reply_id:
            return
        if shown or adapter.is_solved(thread):
            raise Refused(_("This question has a solution already."))
        how = How.DECLINED if not worked else How.ACCEPTED if adapter.has_accept(thread.category) else How.KEPT
        if how == How.ACCEPTED:
            adapter.set_accepted(user, reply_id, True)
        SolutionMark(question_id=question_id, reply_id=reply_id, how=how, person=str(user.pk), marked_at=now()).save()
        if worked:
            _show(question_id, reply_id)


def unmark(question_id: str, user: User) -> None:
    """Takes back a mark or a refusal. Another answer that was since accepted on the forum stays accepted."""
    with _holding(question_id, user) as thread:
        if earlier := SolutionMark.objects.filter(pk=question_id).first():
            accepted = _accepted_in(thread)
            if earlier.how == How.ACCEPTED and accepted == earlier.reply_id:
                get_adapter().set_accepted(user, earlier.reply_id, False)
                accepted = None
            earlier.delete()
            _show(question_id, accepted)


@contextmanager
def _holding(question_id: str, user: User) -> Iterator[Thread]:
    """The thread as it is now, in a transaction that a second click waits for."""
    adapter, result = get_adapter(), QuestionResult.objects.current().filter(pk=question_id)
    missing = Http404(_("There is no such question."))
    if not adapter.visible_questions(user, [question_id]):
        raise missing
    with transaction.atomic():
        threads = adapter.threads([question_id]) if lock(result, "solved") else []
        if not threads:
            raise missing
        if not may_mark(user, threads[0].author, threads[0].category):
            raise PermissionDenied(_("Only the asker and the moderators can mark a solution."))
        yield threads[0]


def _accepted_in(thread: Thread) -> str | None:
    return next((reply.id for reply in thread.replies if reply.accepted), None)


def _show(question_id: str, reply_id: str | None) -> None:
    """Stores the solution without waiting for the worker, so that the next page shows it."""
    QuestionResult.objects.filter(pk=question_id).update(solved=bool(reply_id), accepted_reply=reply_id or "")
    threads_changed(question_id)
