"""The whole queue, in order of harm: campaigns, then spam, whether opening posts or replies, and then the rest."""

from functools import cached_property
from heapq import merge
from typing import Any

from django.db.models import QuerySet

from cqa_plugin.hosts.base import Scope, User
from cqa_plugin.models import QuestionResult, ReplyResult

from .campaigns import campaigns_of
from .filters import ReviewFilters
from .items import items_of, thread_items_of


class Listing:
    """The queue's items as a sequence for a paginator. Counting is slow in a long list, so it stops at `most`."""

    def __init__(self, user: User, scope: Scope, filters: ReviewFilters, most: int | None = None) -> None:
        self._user, self._scope, self._most = user, scope, most
        self._campaigns, self._threads = filters.campaigns(scope), filters.threads(scope)
        self._replies = filters.lone_replies(scope)
        self._by_harm = filters.chosen.get("ordering", "urgency") == "urgency" and filters.chosen["show"] != "all"

    @cached_property
    def _sizes(self) -> tuple[int, int]:
        return self._size_of(self._threads), self._size_of(self._replies)

    def _size_of(self, rows: QuerySet[Any]) -> int:
        return rows.count() if rows.query.is_sliced else rows.order_by().values("pk")[: self._most].count()

    @property
    def is_cut(self) -> bool:
        return self._most in self._sizes

    def __len__(self) -> int:
        return len(self._campaigns) + sum(self._sizes)

    def __getitem__(self, wanted: slice) -> list[Any]:
        start, stop = (max(0, end - len(self._campaigns)) for end in wanted.indices(len(self))[:2])
        rows = self._rows(start, stop)
        posts = (
            *thread_items_of(self._user, (row for row in rows if isinstance(row, QuestionResult))),
            *items_of(self._user, (row for row in rows if isinstance(row, ReplyResult))),
        )
        items = {item.row: item for item in posts}
        campaigns = campaigns_of(self._user, self._scope, self._campaigns[wanted])
        return [*campaigns, *(items[row] for row in rows if row in items)]

    def _rows(self, start: int, stop: int) -> list[Any]:
        if start == stop or not self._sizes[0]:
            return list(self._replies[start:stop])
        both: Any = self._threads[:stop], self._replies[:stop]
        return list(merge(*both, key=self._rank))[start:stop]

    def _rank(self, row: QuestionResult | ReplyResult) -> float:
        """The surest spam first."""
        if isinstance(row, ReplyResult) and not (self._by_harm and row.kind == "spam"):
            return 1
        if isinstance(row, QuestionResult) and row.judged_purpose == "spam":
            return -1
        return -(row.predicted_spam or 0)
