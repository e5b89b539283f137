"""Forums as files: thread files, Stack Exchange dumps and labelled titles."""

from .errors import ArchiveError
from .reading import read_threads, read_threads_or_titles, read_titles

__all__ = ["ArchiveError", "read_threads", "read_threads_or_titles", "read_titles"]
