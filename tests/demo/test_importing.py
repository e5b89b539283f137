import json
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from selectolax.lexbor import LexborHTMLParser

from cqa_plugin.archives import ArchiveError
from cqa_plugin.demo import importing
from cqa_plugin.demo.importing import import_archive
from cqa_plugin.demo.models import Answer, Category, Question
from cqa_plugin.demo.seed import THREADS, seed

pytestmark = pytest.mark.django_db

DUMP = Path(__file__).parents[1] / "archives" / "dump"
THREAD = {
    "id": "1",
    "title": "Why is stout dark?",
    "body": "<p>Just curious.</p>",
    "author": "moderator",
    "created": "2020-05-17T09:30:00Z",
    "tags": ["stout", "malt", "stout"],
    "score": 4,
    "answers": [
        {"id": "2", "body": "No idea.", "author": None, "score": -1},
        {"id": "3", "body": "Its barley is roasted.", "author": "b", "score": 9, "accepted": True},
    ],
}


@pytest.fixture
def archive(tmp_path):
    def write(*threads):
        path = tmp_path / "beer.jsonl"
        path.write_text("".join(json.dumps(thread) + "\n" for thread in threads))
        return path

    return write


def test_an_import_keeps_what_the_archive_knows(archive):
    assert import_archive(archive(THREAD)) == 1
    question = Question.objects.get()
    assert (question.created, question.votes) == (datetime(2020, 5, 17, 9, 30, tzinfo=UTC), 4)
    assert (question.category.name, question.markup) == ("beer", "html")
    assert [tag.name for tag in question.tags.all()] == ["malt", "stout"]
    replies = question.answers.order_by("pk").values_list("author__username", "votes", "created")
    assert list(replies) == [(None, -1, None), ("user-b", 9, None)]
    assert question.accepted_answer.body == "Its barley is roasted."
    assert question.author.username == "user-moderator"
    assert not question.author.has_usable_password()


def test_odd_threads_are_imported_scored_and_shown(archive, client):
    odd = {"id": "1", "title": "Why\0?", "body": "a\0 <b>", "markup": "text", "author": "\0", "category": "c\0" * 200}
    import_archive(archive({**odd, "tags": ["t\0", "t"]}, {"id": "2", "title": ""}))
    call_command("cqa_backfill", verbosity=0)
    first = Question.objects.earliest("pk")
    assert (first.title, first.body, first.created) == ("Why?", "<p>a &lt;b&gt;</p>", None)
    for url in ("/", *(question.get_absolute_url() for question in Question.objects.all())):
        assert b"Being analysed" not in client.get(url).content


def test_a_second_import_adds_only_new_threads(archive):
    import_archive(archive(THREAD))
    assert (
        import_archive(
            archive({**THREAD, "title": "Retitled", "first_title": THREAD["title"]}, {"id": "9", "title": "New"})
        )
        == 1
    )
    assert (Question.objects.count(), Answer.objects.count(), Category.objects.count()) == (2, 2, 1)


def test_another_forum_may_use_the_same_ids(archive):
    import_archive(archive(THREAD))
    assert import_archive(archive({**THREAD, "title": "Why is the sky blue?"})) == 1


def test_a_broken_file_leaves_nothing(archive, monkeypatch):
    monkeypatch.setattr(importing, "_BATCH_POSTS", 1)
    with pytest.raises(ArchiveError, match="line 2"):
        import_archive(archive(THREAD, {"id": "9"}))
    assert not (Question.objects.exists() or Category.objects.exists() or User.objects.exists())


def test_threads_are_stored_in_bulk(archive):
    with CaptureQueriesContext(connection) as queries:
        import_archive(archive(*({**THREAD, "id": str(number), "author": str(number)} for number in range(200))))
    assert Answer.objects.count() == 400
    assert len(queries) < 40


@pytest.mark.parametrize(
    ("tags", "reply", "mode"),
    [
        ([], {"accepted": True}, "qa"),
        (["malt"], {"score": 2}, "qa"),
        ([], {"score": 2}, "discussion"),
        (["malt"], {}, "discussion"),
    ],
)
def test_the_mode_follows_the_kind_of_forum(archive, tags, reply, mode):
    earlier = Category.objects.create(name="Earlier")
    import_archive(archive({**THREAD, "tags": tags, "answers": [{"body": "Roasting.", **reply}]}))
    assert Question.objects.get().category.mode == mode
    earlier.refresh_from_db()
    assert earlier.mode == "qa"


def test_the_seed_is_recent_and_planted_once():
    seed()
    planted = Question.objects.count()
    assert planted == len(THREADS.read_bytes().splitlines())
    assert timedelta(0) < timezone.now() - Answer.objects.latest("created").created < timedelta(days=1)
    Question.objects.first().delete()
    seed()
    assert Question.objects.count() == planted - 1


def credits(client):
    question = Question.objects.get(title="Why is my rice sticky?")
    page = LexborHTMLParser(client.get(question.get_absolute_url()).content)
    return [[link.attributes["href"] for link in post.css(".credit a")] for post in page.css("article")]


def test_a_dumps_posts_link_to_their_licence_and_their_original(tmp_path, client):
    import_archive(shutil.copytree(DUMP, tmp_path / "cooking.stackexchange.com") / "Posts.xml")
    assert Category.objects.get().name == "cooking.stackexchange.com"
    assert credits(client) == [
        [f"https://creativecommons.org/licenses/by-sa/{version}/", f"https://cooking.stackexchange.com/q/{post}"]
        for post, version in [(2, 4.0), (10, 4.0), (9, 3.0)]
    ]


def test_any_other_licence_is_shown_as_text(archive, client):
    import_archive(archive({**THREAD, "licence": "<b>Ours</b>"}))
    page = LexborHTMLParser(client.get(Question.objects.get().get_absolute_url()).content)
    assert [credit.text().strip() for credit in page.css(".credit")] == ["<b>Ours</b>"] * 3


@pytest.mark.django_db(transaction=True)
def test_posts_that_an_earlier_release_imported_are_kept_and_get_their_licence(client):
    import_archive(DUMP)
    expected = credits(client)
    call_command("migrate", "cqa_demo", "0001", verbosity=0)
    call_command("migrate", verbosity=0)
    assert credits(client) == [[], [], []]
    assert import_archive(DUMP) == 0
    assert credits(client) == expected != [[], [], []]


def test_the_demos_own_accounts_are_there_to_be_invited(archive):
    import_archive(archive(THREAD))
    assert User.objects.filter(username__in=["asker", "member", "moderator"]).count() == 3
