"""What the forum had shown before each question, read from our own rows in bounded windows."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from cqa_plugin.analysis.risk.history import (
    ASKER_WINDOW,
    LATEST_WINDOW,
    SETTLED_WINDOW,
    Asked,
    Context,
    History,
    events_of,
)
from cqa_plugin.analysis.threads import Thread
from cqa_plugin.conf import conf
from cqa_plugin.hosts.base import EVERYWHERE, Scope
from cqa_plugin.models import QuestionResult, ReplyResult

_INSTANT = timedelta(microseconds=1)
_FEW_ASKERS = 3
_WITHDRAWN = QuestionResult.State.WITHDRAWN


def contexts_of(threads: Sequence[Thread], fresh: Sequence[Thread] = ()) -> dict[str, Context]:
    """The context of each of `threads`. What `fresh` threads say of themselves replaces their stored rows."""
    replaced = [thread.id for thread in fresh]
    asked, replied = askers_past(threads, replaced)
    asked |= forums_past(threads, replaced)
    just_asked, just_replied = events_of(fresh)
    history = History([*asked.values(), *just_asked], replied + just_replied, conf.horizon)
    return {thread.id: history.context(thread) for thread in threads}


def forums_past(threads: Sequence[Thread], without: Sequence[str] = (), scope: Scope = EVERYWHERE) -> dict[str, Asked]:
    """By id, the settled and the latest questions before each of `threads`."""
    rows, dates = _questions(without, scope), [thread.created for thread in threads if thread.created]
    settled = _windows(rows, [date - conf.horizon + _INSTANT for date in dates], SETTLED_WINDOW)
    return _by_id([*settled, *_windows(rows, dates, LATEST_WINDOW)])


def askers_past(
    threads: Sequence[Thread], without: Sequence[str] = (), scope: Scope = EVERYWHERE
) -> tuple[dict[str, Asked], list[tuple[str, datetime]]]:
    """The earlier questions of these threads' askers by id, and the author and date of their replies to others."""
    if not any(thread.author for thread in threads):
        return {}, []
    replies = ReplyResult.objects.by_others().exclude(state=_WITHDRAWN).exclude(question__in=without)
    replied = set(_of_askers(replies.values_list("posted_at", "pk", "author"), threads))
    return _by_id(_of_askers(_questions(without, scope), threads)), [(author, at) for at, _, author in replied]


def _of_askers(rows: QuerySet[Any, Any], threads: Sequence[Thread]) -> Iterator[Any]:
    """At least each asker's window. Most have posted little, and in a batch those share one query."""
    dates = defaultdict(list)
    for thread in threads:
        if thread.created and thread.author:
            dates[thread.author].append(thread.created)
    quiet = set()
    if len(dates) > _FEW_ASKERS:
        earlier = rows.filter(posted_at__lt=max(map(max, dates.values())))
        is_busy = Exists(earlier.filter(author=OuterRef("author"))[2 * ASKER_WINDOW :])
        stored = QuestionResult.objects.filter(~is_busy, pk__in=[thread.id for thread in threads])
        quiet = dates.keys() & stored.values_list("author", flat=True)
        yield from earlier.filter(author__in=quiet)
    for asker in dates.keys() - quiet:
        yield from _windows(rows.filter(author=asker), dates[asker], ASKER_WINDOW)


def _questions(without: Sequence[str], scope: Scope) -> QuerySet[Any, Any]:
    rows = QuestionResult.objects.exclude(state=_WITHDRAWN).exclude(pk__in=without)
    if not scope.everywhere:
        rows = rows.within(scope)
    return rows.values_list("posted_at", "pk", "author", "category", "tags", "answered_at")


def _by_id(rows: Iterable[Any]) -> dict[str, Asked]:
    return {
        id: Asked(id=id, created=at, author=by or None, category=category or None, tags=tuple(tags), answered_at=reply)
        for at, id, by, category, tags, reply in rows
    }


def _windows(rows: QuerySet[Any, Any], ends: Iterable[datetime], size: int) -> Iterator[Any]:
    """At least the `size` newest rows before each of `ends`. Ends that lie close together share a query."""
    waiting = sorted(ends)
    while waiting:
        limit = size + 2 * (len(waiting) - 1)
        page = list(rows.filter(posted_at__lt=waiting.pop()).order_by("-posted_at", "-pk")[:limit])
        yield from page
        dates = [row[0] for row in reversed(page)]
        while waiting and (len(page) < limit or bisect_left(dates, waiting[-1]) >= size):
            waiting.pop()
