"""What the forum had shown before each question, read from our own rows in bounded windows."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet

from cqa_plugin.analysis.risk.history import ASKER_WINDOW, LATEST_WINDOW, SETTLED_WINDOW, Asked, Context, History
from cqa_plugin.analysis.threads import Thread
from cqa_plugin.conf import conf
from cqa_plugin.hosts.base import EVERYWHERE, Scope
from cqa_plugin.models import QuestionResult, ReplyResult

_INSTANT = timedelta(microseconds=1)


def contexts_of(
    threads: Sequence[Thread], fresh: Sequence[Thread] = (), scope: Scope = EVERYWHERE
) -> dict[str, Context]:
    """The context of each of `threads`. What `fresh` threads say of themselves replaces their stored rows.

    A draft needs its writer's `scope`, or its risk would tell them which tags a closed category uses.
    """
    dates: list[datetime] = []
    dates_by_asker = defaultdict(list)
    for thread in threads:
        if thread.created:
            dates.append(thread.created)
            if thread.author:
                dates_by_asker[thread.author].append(thread.created)

    replaced, withdrawn = [thread.id for thread in fresh], QuestionResult.State.WITHDRAWN
    questions = QuestionResult.objects.within(scope).exclude(state=withdrawn).exclude(pk__in=replaced)
    asked_rows = questions.values_list("posted_at", "pk", "author", "category", "tags", "answered_at")
    replies = ReplyResult.objects.exclude(state=withdrawn).exclude(question__in=replaced).filter(by_asker=False)
    reply_rows = replies.values_list("posted_at", "pk", "author")

    earlier = [
        *_windows(asked_rows, [date - conf.horizon + _INSTANT for date in dates], SETTLED_WINDOW),
        *_windows(asked_rows, dates, LATEST_WINDOW),
    ]
    answers: set[tuple[datetime, str, str]] = set()
    for asker, own_dates in dates_by_asker.items():
        earlier += _windows(asked_rows.filter(author=asker), own_dates, ASKER_WINDOW)
        answers.update(_windows(reply_rows.filter(author=asker), own_dates, ASKER_WINDOW))

    asked = [
        Asked(id=id, created=at, author=author or None, category=category or None, tags=tuple(tags), answered_at=reply)
        for at, id, author, category, tags, reply in earlier
    ]
    replied = [(author, at) for at, _, author in answers]
    for thread in fresh:
        others = thread.replies_by_others
        replied += [(reply.author, reply.created) for reply in others if reply.author and reply.created]
        if thread.created:
            facts = {name: getattr(thread, name) for name in ("id", "author", "category", "tags", "answered_at")}
            asked.append(Asked(created=thread.created, **facts))
    history = History(asked, replied, conf.horizon)
    return {thread.id: history.context(thread) for thread in threads}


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
