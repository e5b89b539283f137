import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import call_command

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.forum import score_forum
from cqa_plugin.analysis.models import starter_models
from cqa_plugin.analysis.risk.history import History
from cqa_plugin.analysis.threads import Reply, Thread
from cqa_plugin.demo.importing import add_threads
from cqa_plugin.demo.models import Category, Question
from cqa_plugin.drafts.advice import draft_context
from cqa_plugin.hosts.base import Scope
from cqa_plugin.models import QuestionResult, ReplyResult
from cqa_plugin.pipeline.catch_up import sweep
from cqa_plugin.pipeline.learning.training import training_threads
from cqa_plugin.pipeline.steps.risk_contexts import askers_past, contexts_of
from cqa_plugin.pipeline.steps.storing import note
from tests.posts import GOOD, THANKS, TITLE, category

QUIET = [f"member{number}" for number in range(60)]


def forum(size, days, people=("ada", "ben", "cy", None)):
    """In no order of date, with ties, busy askers and unknown ones."""
    chance = random.Random(1)
    for number in range(size):
        created = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(hours=12 * chance.randrange(2 * days))
        replies = [
            Reply(
                id=f"{number}-{place}",
                body=chance.choice([GOOD, THANKS]),
                author=chance.choice(people),
                created=created + timedelta(days=delay),
            )
            for place, delay in enumerate(sorted(chance.sample(range(12), chance.randrange(3))))
        ]
        place = {"category": chance.choice("xy"), "tags": tuple(chance.sample("abc", 1))}
        yield Thread(
            id=str(number), title=TITLE, author=chance.choice(people), created=created, replies=tuple(replies), **place
        )


@pytest.mark.parametrize("batch_size", [1, 7, 50])
def test_windows_give_the_context_that_the_whole_history_gives(batch_size):
    threads = list(forum(900, days=100, people=["ada", "ben", "cy", None] * 20 + QUIET))
    note(threads)
    history = History.of(threads)
    by_date = sorted(threads, key=lambda thread: thread.created)
    for batch in (threads[:batch_size], by_date[:batch_size], by_date[-batch_size:]):
        wanted = {thread.id: history.context(thread) for thread in batch}
        assert contexts_of(batch) == contexts_of(batch, fresh=batch) == wanted


def test_askers_who_have_posted_little_share_their_queries(django_assert_num_queries):
    note(threads := list(forum(200, days=30, people=QUIET)))
    with django_assert_num_queries(4):
        askers_past(threads[:50])


def test_a_context_within_a_scope_knows_nothing_of_other_categories():
    threads = [replace(thread, category=str(category(thread.category).pk)) for thread in forum(60, days=30)]
    del threads[0]  # MySQL takes no id of 0
    Question.objects.bulk_create(Question(pk=thread.id, category_id=thread.category) for thread in threads)
    home = str(category("x").pk)
    note(threads)
    draft = Thread(id="", title=TITLE, author="ada", created=datetime(2024, 2, 1, tzinfo=UTC), tags=("a",))
    wanted = History.of(thread for thread in threads if thread.category == home).context(draft)
    whole = contexts_of([draft])[""]
    # How many replies they wrote is no news to the asker.
    assert draft_context(draft, Scope(frozenset([home]))) == replace(wanted, asker_replies=whole.asker_replies) != whole


def test_a_backfill_gives_what_the_command_line_gives(monkeypatch):
    monkeypatch.setattr(sweep, "PAGE", 25)
    add_threads(forum(70, days=40))
    call_command("cqa_backfill", verbosity=0)
    with score_forum(training_threads(), Analyzer(starter_models())) as scored:
        lines = [result.as_json(scored.threshold) for result in scored.results]
    assert len(lines) == 70
    assert dict(QuestionResult.objects.values_list("pk", "risk")) == {line["id"]: line["risk"] for line in lines}
    assert set(ReplyResult.objects.values_list("pk", "quality", "low_quality")) == {
        (reply["id"], reply["quality"], reply["low_quality"]) for line in lines for reply in line["answers"]
    }


def test_a_guests_draft_cannot_tell_which_tags_a_closed_category_uses(client, monkeypatch):
    monkeypatch.setattr("cqa_plugin.drafts.advice.now", lambda: datetime(2024, 3, 1, tzinfo=UTC))

    def risk():
        return client.post("/cqa/api/v1/drafts/", {"title": TITLE, "tags": ["a"]}, "application/json").json()["risk"]

    before = risk()
    for name in "xy":
        category(name, members_only=True)
    add_threads(forum(20, days=30))
    note(training_threads())
    assert risk() == before
    Category.objects.update(members_only=False)
    assert risk() != before
