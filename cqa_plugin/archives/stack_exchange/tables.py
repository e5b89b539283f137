"""The XML tables of a dump, parsed piece by piece into the database."""

import re
import sqlite3
from collections.abc import Callable
from typing import Any, NoReturn
from xml.parsers import expat

from cqa_plugin.archives import limits
from cqa_plugin.archives.errors import RecordError, at_line, error_at
from cqa_plugin.archives.record import Record

SCHEMA = """
PRAGMA journal_mode = OFF;
CREATE TABLE posts (id INTEGER PRIMARY KEY, thread, created, author, score, title, tags, accepted, closed, body);
CREATE TABLE originals (post INTEGER PRIMARY KEY, original);
CREATE TABLE first_titles (post INTEGER PRIMARY KEY, text);
CREATE TABLE first_bodies (post INTEGER PRIMARY KEY, text);
"""

_QUESTION, _ANSWER = 1, 2
_DUPLICATE_LINK = 3
_FIRST_WORDINGS = {1: "first_titles", 2: "first_bodies"}
_COMMUNITY_USER = "-1"


def _add_post(row: Record, database: sqlite3.Connection) -> None:
    post_id, kind = row.required_integer("Id"), row.required_integer("PostTypeId")
    if kind not in (_QUESTION, _ANSWER):
        return
    # Tags are written <a><b>, and in newer dumps |a|b|.
    tags = " ".join(re.findall(r"[^<>|\s]+", row.text("Tags") or ""))
    values = (
        post_id,
        post_id if kind == _QUESTION else row.integer("ParentId"),
        _created(row),
        _author(row),
        row.integer("Score"),
        row.text("Title") or "",
        tags,
        row.integer("AcceptedAnswerId"),
        row.has("ClosedDate"),
        row.text("Body") or "",
    )
    try:
        database.execute("INSERT INTO posts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)
    except sqlite3.IntegrityError:
        raise RecordError(f"an earlier post has the Id {post_id} too.") from None


def _add_link(row: Record, database: sqlite3.Connection) -> None:
    if row.integer("LinkTypeId") == _DUPLICATE_LINK:
        database.execute(
            "INSERT INTO originals VALUES (?, ?) "
            "ON CONFLICT (post) DO UPDATE SET original = min(original, excluded.original)",
            (row.required_integer("PostId"), row.required_integer("RelatedPostId")),
        )


def _add_revision(row: Record, database: sqlite3.Connection) -> None:
    if table := _FIRST_WORDINGS.get(row.required_integer("PostHistoryTypeId")):
        values = (row.required_integer("PostId"), row.text("Text"))
        database.execute(f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", values)


def _created(row: Record) -> str | None:
    date = row.date("CreationDate")
    return date.isoformat(timespec="microseconds") if date else None


def _author(row: Record) -> str | None:
    """A deleted user keeps only a name. The Community user owns the posts of many people."""
    user, name = row.text("OwnerUserId"), row.text("OwnerDisplayName")
    if user and user != _COMMUNITY_USER:
        return user
    return name and f"name:{name}"


TABLES: dict[str, Callable[[Record, sqlite3.Connection], None]] = {
    "posts": _add_post,
    "postlinks": _add_link,
    "posthistory": _add_revision,
}


class TableParser:
    def __init__(self, name: str, table: str, database: sqlite3.Connection) -> None:
        self._name, self._table, self._database = name, table, database
        self._depth = self._bytes_in_row = 0
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.StartDoctypeDeclHandler = self._refuse_doctype

    def feed(self, data: bytes | bytearray) -> None:
        for start in range(0, len(data), limits.MIB):
            piece = data[start : start + limits.MIB]
            self._bytes_in_row += len(piece)
            self._parse(piece, is_last=False)
            if self._bytes_in_row > limits.MAX_ROW_BYTES:
                self._refuse(f"the row is longer than the limit of {limits.MAX_ROW_BYTES // limits.MIB} MiB.")

    def finish(self) -> None:
        self._parse(b"", is_last=True)

    def _parse(self, data: bytes | bytearray, *, is_last: bool) -> None:
        try:
            self._parser.Parse(data, is_last)
        except expat.ExpatError as error:
            cause = f"{expat.ErrorString(error.code)} at column {error.offset + 1}"
            self._refuse("the file is cut short." if is_last else f"not valid XML ({cause}).")
        except (LookupError, ValueError) as error:
            self._refuse(f"the encoding cannot be read ({error}). Save the file as UTF-8.")

    def _start(self, element: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._bytes_in_row = 0
        if self._depth > limits.MAX_XML_DEPTH:
            self._refuse(f"elements are nested deeper than the limit of {limits.MAX_XML_DEPTH}.")
        if self._depth == 1 and element.lower() != self._table:
            self._refuse(f"<{element:.40}> is not the <{self._table}> table of a Stack Exchange dump.")
        if self._depth == 2:
            with at_line(self._name, self._parser.CurrentLineNumber):
                TABLES[self._table](Record(attributes), self._database)

    def _end(self, element: str) -> None:
        self._depth -= 1

    def _refuse_doctype(self, *declaration: Any) -> None:
        # Its entities could expand without bound.
        self._refuse("a Stack Exchange dump has no DOCTYPE.")

    def _refuse(self, cause: str) -> NoReturn:
        raise error_at(self._name, self._parser.CurrentLineNumber, cause) from None
