from collections.abc import Iterator
from contextlib import contextmanager


class ArchiveError(Exception):
    """A file cannot be read. The message names the file, the line and the cause."""


class RecordError(Exception):
    """What is wrong with one record, before its place in the file is known."""


def error_at(name: str, line: int, cause: str) -> ArchiveError:
    return ArchiveError(f"{name}, line {line}: {cause}")


@contextmanager
def at_line(name: str, line: int) -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        raise error_at(name, line, str(error)) from None
