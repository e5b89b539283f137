"""A file or a pipe as a stream of bytes, unpacked on the way if it is gzipped."""

import codecs
import gzip
import io
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from os import PathLike
from pathlib import Path
from typing import IO, Any, NamedTuple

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


class _Filling(io.RawIOBase):
    """Fills each read, so that a peek at a slow pipe sees enough."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return int(self._stream.readinto(buffer))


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
        source = _source(name, file)
        if not source.is_gzip:
            yield source
            return
        with seekable_copy(source) as (copy, packed_bytes):
            _check_gzip(name, copy, packed_bytes)
            copy.seek(0)
            yield _source(name, gzip.GzipFile(fileobj=copy, mode="rb"))


def _source(name: str, stream: Any) -> Source:
    return Source(name, io.BufferedReader(_Filling(stream), _BUFFER_BYTES))


@contextmanager
def seekable_copy(source: Source) -> Iterator[tuple[IO[bytes], int]]:
    """With its size, which a pipe cannot tell."""
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(source.stream, copy)
        size = copy.tell()
        copy.seek(0)
        yield copy, size


def _check_gzip(name: str, file: IO[bytes], packed_bytes: int) -> None:
    """Unpacking is far quicker than parsing, so a bad file is refused before any of it is parsed."""
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as unpacked:
            while unpacked.read(limits.MIB):
                check_unpacked_size(name, unpacked.tell(), packed_bytes)
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise ArchiveError(f"{name}: the gzip data is damaged or cut short ({error}).") from error
