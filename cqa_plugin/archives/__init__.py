"""Forums as files: thread files, Stack Exchange dumps and labelled titles."""

from .errors import ArchiveError
from .reading import read_threads
from .thread_file import write_threads

__all__ = ["ArchiveError", "read_threads", "write_threads"]
