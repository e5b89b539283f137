"""Stack Exchange data dumps. Their tables are in no useful order, so they are joined in a temporary database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from cqa_plugin.analysis.threads import Thread
from cqa_plugin.archives.errors import ArchiveError
from cqa_plugin.archives.source import Source

from .containers import load
from .joining import join_threads
from .tables import SCHEMA


def read_dump(dump: Path | Source) -> Iterator[Thread]:
    """The threads of a folder, a .7z or a lone Posts.xml, oldest first. All is checked before the first is given."""
    name = str(dump) if isinstance(dump, Path) else dump.name
    try:
        # With no name, SQLite keeps the database in a file that vanishes with the connection.
        with closing(sqlite3.connect("", check_same_thread=False)) as database:
            database.executescript(SCHEMA)
            load(dump, database)
            yield from join_threads(name, database)
    except sqlite3.OperationalError as error:
        raise ArchiveError(f"{name}: cannot unpack it ({error}). Set TMPDIR to a folder with more room.") from error
