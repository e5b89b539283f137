"""The demo forum on PostgreSQL, filled with real questions in both languages, and askers who call its API."""

import json
import os
import random
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from http.client import HTTPConnection
from pathlib import Path
from time import perf_counter
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.utils.crypto import get_random_string

from cqa_plugin.analysis.threads import Thread
from tests.services.forum import Forum
from tests.services.servers import postgres
from training import corpus

from .big_forum import insert, vacuum

DRAFTS = "/cqa/api/v1/drafts/"
COPIES, MEMBERS, CATEGORIES, SPARE = 5, 5_000, 10, 400
# Forums of one subject are the hard case: their common words are very common.
_SOURCES = {("slicer",): 0.75, ("zh-muchong", "zh-v2ex", "zh-zhidao-insurance"): 0.25}

# A question every quarter of an hour up to now. The last category is for members.
_HOST = f"""
INSERT INTO auth_user (username, password, first_name, last_name, email, is_superuser, is_staff, is_active, date_joined)
SELECT 'member' || n, '!', '', '', '', false, false, true, now() FROM generate_series(1, {MEMBERS}) n;
INSERT INTO cqa_demo_category (name, mode, members_only)
SELECT 'Category ' || n, 'qa', n = {CATEGORIES} FROM generate_series(1, {CATEGORIES}) n;
CREATE TEMPORARY VIEW copies AS
SELECT source.*, place + copy * total AS id, (total * {COPIES} - place - copy * total) * interval '15 minutes' AS age
FROM source, generate_series(0, {COPIES - 1}) copy, (SELECT count(*) AS total FROM source) size;
"""


def real_questions(count: int) -> tuple[list[Thread], list[Thread]]:
    """`count` to fill a forum with, and `SPARE` others."""
    chance, chosen = random.Random(0), []
    for names, share in _SOURCES.items():
        threads = [thread for name in names for thread in corpus.threads(f"forums/{name}")]
        chosen += chance.sample(threads, round((count + SPARE) * share))
    corpus.threads.cache_clear()
    chance.shuffle(chosen)
    return chosen[SPARE:], chosen[:SPARE]


def _fill(threads: Sequence[Thread]) -> None:
    """Only what a draft reads is stored. Each thread keeps its first reply, which passes for a good answer."""
    from cqa_plugin.analysis.similar.sketch import COLUMNS, Sketch
    from cqa_plugin.clock import now
    from cqa_plugin.current_models import live_analyzer
    from cqa_plugin.demo.models import Answer, Question
    from cqa_plugin.models import QuestionResult, QuestionSketch, ReplyResult, Walk
    from cqa_plugin.pipeline.catch_up.sweep import SWEEP
    from cqa_plugin.search.indexing import sketch_row

    reader, parts = live_analyzer().reader, ("card", *COLUMNS)
    with connection.cursor() as cursor:
        cursor.execute("SET session_replication_role = replica")  # no key checks
        texts = "title text, body text, reply text, tags jsonb, language text, " + ", ".join(
            f"{name} bytea" for name in parts
        )
        cursor.execute(f"CREATE TEMPORARY TABLE source (place bigint, {texts})")
        with cursor.copy("COPY source FROM STDIN") as copy:
            for place, thread in enumerate(threads, 1):
                question = reader.read_question(thread.title, thread.body)
                sketch = Sketch(language="other") if question.language == "other" else Sketch.of(question)
                row = sketch_row(replace(thread, category="1"), sketch)
                reply = next((each.body for each in thread.replies_by_others), None)
                facts = place, thread.title, thread.body, reply, json.dumps(thread.tags), sketch.language
                copy.write_row((*facts, *(getattr(row, name) for name in parts)))
        cursor.execute(_HOST)
    asked = {"title": "title", "body": "body", "markup": "'html'", "created": "now() - age"}
    category = f"1 + mod(id, {CATEGORIES - 1}) + mod(id / 7, 2)"
    insert(Question, "copies ORDER BY id", **asked, category_id=category, author_id=f"1 + mod(id * 7, {MEMBERS})")
    replied = {"question_id": "id", "body": "reply", "created": "now() - age + interval '10 minutes'"}
    insert(Answer, "copies WHERE reply IS NOT NULL", **replied, author_id=f"1 + mod(id * 11, {MEMBERS})")
    shared = {"id": "post.id", "state": "'current'", "author": "post.author_id", "posted_at": "post.created"}
    insert(
        QuestionResult,
        "cqa_demo_question post JOIN copies USING (id) "
        "LEFT JOIN cqa_demo_answer answer ON question_id = post.id ORDER BY post.id",
        **shared,
        category="category_id",
        tags="tags",
        language="language",
        answered_at="answer.created",
        level1="'procedure'",
        predicted_purpose="'help'",
        predicted_state="CASE WHEN reply IS NULL THEN 'waiting' ELSE 'answered' END",
    )
    good = {"predicted_kind": "'good'", "predicted_quality": "0.9"}
    insert(ReplyResult, "cqa_demo_answer post", **shared, **good, question_id="question_id")
    active = "extract(epoch FROM now() - age) / 86400"
    sketched = {"question_id": "id", "written": "id * 1000000000", "replies": "num_nonnulls(reply)", "active": active}
    insert(QuestionSketch, "copies ORDER BY id", **sketched, **{name: name for name in parts})
    # The sweep would find these rows unscored, and score them all.
    Walk.objects.create(name=SWEEP, due_at=now() + timedelta(days=1))
    vacuum()


@contextmanager
def filled_forum(questions: int) -> Iterator[tuple[Forum, list[Thread]]]:
    """Sets Django up. Gives the forum, not yet served, and questions that it does not hold."""
    with tempfile.TemporaryDirectory() as folder, postgres() as database:
        forum = Forum(Path(folder), database)
        del forum.environment["OMP_NUM_THREADS"]  # which few sites set
        # An installed package has its bytecode compiled. The first server to run does that.
        forum.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        forum.environment.setdefault("PYTHONPYCACHEPREFIX", f"{folder}/bytecode")
        forum.environment["DJANGO_SETTINGS_MODULE"] = "benchmarks.served_settings"
        os.environ.update(forum.environment)
        django.setup()
        call_command("migrate", verbosity=0)
        held, spare = real_questions(questions // COPIES)
        _fill(held)
        yield forum, spare


def draft_of(thread: Thread) -> dict[str, Any]:
    return {"title": thread.title, "body": thread.body[:60_000], "category": 1, "tags": thread.tags}


class Asker:
    """A member by number, or a guest. It is a bare client, whose own time would otherwise hide the empty view's."""

    def __init__(self, forum: Forum, member: int | None = None) -> None:
        from django.contrib.auth.models import User

        token = get_random_string(32)
        cookies = {settings.CSRF_COOKIE_NAME: token}
        if member:
            client = Client()
            client.force_login(User.objects.get(pk=member))
            cookies[settings.SESSION_COOKIE_NAME] = client.session.session_key
        cookie = "; ".join(map("=".join, cookies.items()))
        self._headers = {"Cookie": cookie, "X-CSRFToken": token, "Content-Type": "application/json"}
        self._port = forum.port

    def post(self, path: str, data: Any) -> tuple[float, int, bytes]:
        """The seconds, status and body. Each request has a new connection, as from a proxy with its defaults."""
        body, link = json.dumps(data).encode(), HTTPConnection("127.0.0.1", self._port, timeout=60)
        start = perf_counter()
        link.request("POST", path, body, self._headers)
        response = link.getresponse()
        content = response.read()
        seconds = perf_counter() - start
        link.close()
        return seconds, response.status, content
