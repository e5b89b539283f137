"""A file or a pipe as a stream of bytes, unpacked on the way if it is gzipped."""

import codecs
import gzip
import io
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from . import limits
from .errors import ArchiveError

Location = str | PathLike[str] | None
"""A path, or None for standard input."""

_BUFFER_BYTES = 2**16


class Source(NamedTuple):
    name: str
    stream: io.BufferedReader

    @property
    def is_gzip(self) -> bool:
        return self.stream.peek().startswith(b"\x1f\x8b")

    @property
    def is_7z(self) -> bool:
        return self.stream.peek().startswith(b"7z\xbc\xaf\x27\x1c")

    @property
    def is_xml(self) -> bool:
        return self.stream.peek().removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<")


class _Metered(io.RawIOBase):
    """Counts the bytes read, since a pipe has no size. Fills each read, so that a peek at a slow pipe sees enough."""

    def __init__(self, stream: Any, name: str, packed: "_Metered | None" = None) -> None:
        self._stream, self._name, self._packed = stream, name, packed
        self.count = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            size = self._stream.readinto(buffer)
        except (gzip.BadGzipFile, zlib.error, EOFError) as error:
            raise ArchiveError(f"{self._name}: the gzip data is damaged or cut short ({error}).") from error
        self.count += size
        if self._packed:
            check_unpacked_size(self._name, self.count, self._packed.count)
        return size


def check_unpacked_size(name: str, unpacked_bytes: int, packed_bytes: int) -> None:
    if unpacked_bytes > limits.max_unpacked_bytes(packed_bytes):
        raise ArchiveError(
            f"{name}: unpacks to over {limits.MAX_PACKING_RATIO} times its size, which no forum does. "
            "If you trust it, unpack it yourself."
        )


def name_of(location: Location) -> str:
    return "standard input" if location is None else str(location)


@contextmanager
def open_source(location: Location) -> Iterator[Source]:
    name = name_of(location)
    try:
        opened = nullcontext(sys.stdin.buffer) if location is None else Path(location).open("rb")  # noqa: SIM115
    except OSError as error:
        raise ArchiveError(f"{name}: {error.strerror}.") from error
    with opened as file:
        packed = _Metered(file, name)
        source = Source(name, io.BufferedReader(packed, _BUFFER_BYTES))
        if source.is_gzip:
            unpacked = _Metered(gzip.GzipFile(fileobj=source.stream), name, packed)
            source = Source(name, io.BufferedReader(unpacked, _BUFFER_BYTES))
        yield source
