"""A list on disk, for what must be read twice and may not fit in memory."""

import io
import pickle
import tempfile
from collections.abc import Iterable, Iterator
from typing import Generic, Self, TypeVar

Item = TypeVar("Item")


class Spool(Generic[Item]):
    """Its file has no name, so nobody else can write what is unpickled here, and a killed process leaves nothing."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._length = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Item]:
        position = 0
        for _ in range(self._length):
            self._file.seek(position)
            item = pickle.load(self._file)
            position = self._file.tell()
            yield item

    def append(self, item: Item) -> None:
        self._file.seek(0, io.SEEK_END)
        pickle.dump(item, self._file)
        self._length += 1

    def extend(self, items: Iterable[Item]) -> None:
        for item in items:
            self.append(item)
