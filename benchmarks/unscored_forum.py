"""The demo forum on PostgreSQL, filled with real threads in both languages, none of them analysed yet."""

import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import psycopg

from cqa_plugin.analysis.threads import Thread
from tests.services.forum import Forum
from tests.services.servers import Postgres, Redis
from training import corpus

MEMBERS, CATEGORIES = 20_000, 10
MOST_DISTINCT_POSTS = 100_000
_SOURCES = ("slicer", "se-onstartups"), ("zh-muchong", "zh-v2ex")

# A question every quarter of an hour up to now. A few members write most posts. Larger forums repeat the text.
_HOST = """
SET session_replication_role = replica;
SELECT setseed(0.5);
INSERT INTO auth_user (username, password, first_name, last_name, email, is_superuser, is_staff, is_active, date_joined)
SELECT 'member' || n, '!', '', '', '', false, false, true, now() FROM generate_series(1, {members}) n;
INSERT INTO cqa_demo_category (name, mode, members_only)
SELECT 'Category ' || n, 'qa', false FROM generate_series(1, {categories}) n;
INSERT INTO cqa_demo_question (id, title, body, markup, category_id, author_id, created, votes, hidden, closed,
                               licence, original_url)
SELECT id, title, body, 'html', 1 + mod(id, {categories}), 1 + floor(random() ^ 2 * {members}),
       now() - ({threads} * {copies} - id) * interval '15 minutes', 0, false, false, '', ''
FROM source, generate_series(0, {copies} - 1) copy, LATERAL (SELECT thread + copy * {threads} AS id) numbered
WHERE place = 0 ORDER BY id;
INSERT INTO cqa_demo_answer (question_id, body, author_id, created, votes, hidden, licence, original_url)
SELECT id, source.body, CASE WHEN by_asker THEN author_id ELSE 1 + floor(random() ^ 4 * {members}) END,
       created + place * interval '10 minutes', 0, false, '', ''
FROM source JOIN cqa_demo_question ON thread = 1 + mod(id - 1, {threads}) WHERE place > 0 ORDER BY id, place;
ANALYZE auth_user, cqa_demo_question, cqa_demo_answer;
"""


def _in_turns() -> Iterator[Thread]:
    """An English thread, then a Chinese one."""
    pools = [[thread for name in names for thread in corpus.threads(f"forums/{name}")] for names in _SOURCES]
    corpus.threads.cache_clear()
    for pair in zip(*(random.Random(0).sample(pool, len(pool)) for pool in pools), strict=False):
        yield from pair


@cache
def _posts(count: int) -> list[tuple]:
    posts: list[tuple] = []
    for number, thread in enumerate(_in_turns(), 1):
        posts.append((number, 0, thread.title, thread.body, False))
        for place, reply in enumerate(thread.replies, 1):
            posts.append((number, place, "", reply.body, thread.is_by_asker(reply)))
        if len(posts) >= count:
            return posts[:count]
    raise ValueError(f"The data holds only {len(posts):,} posts.")


def unscored_forum(folder: Path, database: Postgres, broker: Redis | None, posts: int) -> Forum:
    folder.mkdir()
    forum = Forum(folder, database, broker)
    forum.environment["DJANGO_SETTINGS_MODULE"] = "benchmarks.served_settings"
    forum.manage("migrate")
    source = _posts(min(posts, MOST_DISTINCT_POSTS))
    sizes = {"members": MEMBERS, "categories": CATEGORIES, "threads": source[-1][0], "copies": posts // len(source)}
    with (
        psycopg.connect(host="127.0.0.1", port=database.port, user="postgres", dbname=folder.name) as connection,
        connection.cursor() as cursor,
    ):
        columns = "thread int, place int, title text, body text, by_asker bool"
        cursor.execute(f"CREATE TEMPORARY TABLE source ({columns})")
        with cursor.copy("COPY source FROM STDIN") as copy:
            for post in source:
                copy.write_row(post)
        cursor.execute("ANALYZE source")
        cursor.execute(_HOST.format(**sizes))
    return forum
