"""Threads out of a dump's tables."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from markdown_it import MarkdownIt

from cqa_plugin.analysis.text.markup import MAX_BODY_LENGTH
from cqa_plugin.analysis.threads import Comment, Reply, Thread
from cqa_plugin.archives import limits
from cqa_plugin.archives.errors import ArchiveError

# Posts come as HTML, but comments and revisions as Markdown. In a comment, <b> is plain text.
_REVISION_MARKDOWN = MarkdownIt("commonmark").enable("table")
_COMMENT_MARKDOWN = MarkdownIt("commonmark", {"html": False})

_INDEXES = """
CREATE INDEX posts_by_thread ON posts (thread, created, id);
CREATE INDEX comments_by_post ON comments (post);
"""
# A comment counts 100 bytes beside its text, so that empty ones are bounded too.
_OVERSIZED_THREAD = """
SELECT thread FROM posts WHERE thread IS NOT NULL GROUP BY thread
HAVING count(*) - 1 > ?
    OR sum(length(body) + (SELECT total(length(comments.body) + 100) FROM comments WHERE post = posts.id)) > ?
"""
_QUESTIONS = """
SELECT posts.*, original, first_titles.text AS first_title, first_bodies.text AS first_body FROM posts
LEFT JOIN originals ON originals.post = id
LEFT JOIN first_titles ON first_titles.post = id
LEFT JOIN first_bodies ON first_bodies.post = id
WHERE id = thread ORDER BY created, id
"""
_ANSWERS = "SELECT * FROM posts WHERE thread = ? AND id != thread ORDER BY created, id"
_COMMENTS = """
SELECT comments.* FROM posts JOIN comments ON post = posts.id WHERE thread = ? ORDER BY comments.created, comments.id
"""


def join_threads(name: str, database: sqlite3.Connection) -> Iterator[Thread]:
    database.executescript(_INDEXES)
    database.row_factory = sqlite3.Row
    if oversized := database.execute(_OVERSIZED_THREAD, (limits.MAX_REPLIES, limits.MAX_RECORD_BYTES)).fetchone():
        raise ArchiveError(
            f"{name}: question {oversized['thread']} is past the limit of {limits.MAX_REPLIES:,} replies "
            f"or {limits.MAX_RECORD_BYTES // limits.MIB} MiB of text."
        )
    for question in database.execute(_QUESTIONS):
        yield _thread(question, database)


def _thread(question: sqlite3.Row, database: sqlite3.Connection) -> Thread:
    comments = defaultdict(list)
    for row in database.execute(_COMMENTS, (question["id"],)):
        comments[row["post"]].append(Comment(body=_as_html(row["body"], _COMMENT_MARKDOWN), **_post_fields(row)))
    replies = tuple(
        Reply(
            body=row["body"],
            score=row["score"],
            accepted=row["id"] == question["accepted"],
            comments=tuple(comments[row["id"]]),
            **_post_fields(row),
        )
        for row in database.execute(_ANSWERS, (question["id"],))
    )
    return Thread(
        title=question["title"],
        body=question["body"],
        tags=tuple(question["tags"].split()),
        score=question["score"],
        closed=bool(question["closed"]),
        duplicate_of=None if question["original"] is None else str(question["original"]),
        first_title=question["first_title"],
        first_body=question["first_body"] and _as_html(question["first_body"], _REVISION_MARKDOWN),
        comments=tuple(comments[question["id"]]),
        replies=replies,
        **_post_fields(question),
    )


def _as_html(text: str, markdown: MarkdownIt) -> str:
    # Rendering can be slow, and Stack Exchange allows less than half this length.
    return markdown.render(text[:MAX_BODY_LENGTH])


def _post_fields(row: sqlite3.Row) -> dict[str, Any]:
    created = row["created"] and datetime.fromisoformat(row["created"])
    return {"id": str(row["id"]), "author": row["author"], "created": created}
