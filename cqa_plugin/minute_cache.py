"""A short-lived cache, so that each request need not read the same rows again."""

from collections.abc import Callable, Hashable, Sized
from time import monotonic
from typing import Generic, TypeVar

Rows = TypeVar("Rows", bound=Sized)

_SECONDS = 60


class MinuteCache(Generic[Rows]):
    """Keeps a window on the forum's past in this process, for up to a minute.

    One that is not `full` yet is read every time: it is cheap, and on so small a forum each question counts.
    """

    def __init__(self, full: int) -> None:
        self._full, self._until = full, 0.0
        self._kept: dict[Hashable, Rows] = {}

    def get(self, key: Hashable, read: Callable[[], Rows]) -> Rows:
        if monotonic() >= self._until:
            self._kept, self._until = {}, monotonic() + _SECONDS
        rows = self._kept.get(key) or read()
        if len(rows) >= self._full:
            self._kept[key] = rows
        return rows
