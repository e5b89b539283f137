from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cqa_plugin.clock import now
from cqa_plugin.demo.models import Question
from cqa_plugin.models import QuestionResult
from cqa_plugin.moderation.insights import outcomes
from cqa_plugin.moderation.insights.groups import tenths
from cqa_plugin.pipeline.batches import drain
from tests.posts import THANKS, ask, category, reply, user

API, PAGE = "/cqa/api/v1/insights/", "/cqa/insights/"


def asked(days_ago, *arguments, answered_after=None, **fields):
    question = ask(*arguments, created=now() - timedelta(days=days_ago), **fields)
    if answered_after:
        reply(question, created=question.created + timedelta(hours=answered_after))
    return question


def insights(client, **query):
    drain()
    report = client.get(API, query).json()
    return report, {plot["key"]: plot["rows"] for section in report["sections"] for plot in section["plots"]}


def test_rates_count_only_questions_with_an_outcome(moderator):
    for hours in (1, 2, 30, 9 * 24):
        asked(20, answered_after=hours)
    reply(asked(20), "Anyone?", author=user("ada"))
    asked(20, "Version 3 released", "It is twice as fast. Enjoy!")
    asked(20, category=category("Other"))
    asked(20, hidden=True)
    asked(1)
    asked(1, answered_after=1)
    report, plots = insights(moderator)
    assert (report["questions"], report["unanswered"], report["median_hours"]) == (5, 0.4, 30)
    assert report["interval"] == pytest.approx([0.1176, 0.7693], abs=1e-4)
    assert [(row["questions"], row["unanswered"]) for row in plots["unanswered"]] == [(5, 0.4)]
    assert [(row["median_hours"], row["slow_hours"]) for row in plots["wait"]] == [(30, None)]
    assert [(row["unanswered"], row["well_answered"]) for row in plots["intent_answers"]] == [(0.4, 0.8)]
    assert sum(row["questions"] for row in plots["calibration"]) == 5
    assert report["backlog"] == 2


def test_reply_quality_counts_help_threads_only(moderator):
    reply(asked(0))
    reply(shared := asked(0), THANKS)
    drain()
    QuestionResult.objects.filter(pk=shared.pk).update(judged_purpose="share")
    assert [(row["replies"], row["good"]) for row in insights(moderator, period="month")[1]["quality"]] == [(1, 1.0)]


def test_backlog_and_quality_tell_answers_from_other_replies(moderator):
    reply(asked(0), THANKS)
    reply(asked(0))
    reply(asked(0), THANKS, author=user("ada"))
    _, plots = insights(moderator, period="month")
    assert [(row["no_reply"], row["no_answer"]) for row in plots["backlog"]] == [(1, 1)]
    assert [(row["replies"], row["good"], row["bad"]) for row in plots["quality"]] == [(2, 0.5, 0.5)]


@pytest.mark.parametrize("use_tz", [True, False])
def test_months_and_hours_are_the_sites_own(moderator, settings, use_tz):
    settings.TIME_ZONE, settings.USE_TZ = "Asia/Shanghai", use_tz
    year = now().year - 2
    ask(created=datetime(year, 3, 31, 17, tzinfo=UTC) if use_tz else datetime(year, 4, 1, 1))
    _, plots = insights(moderator)
    assert [row["label"] for row in plots["unanswered"]] == [f"{year}-04-01"]
    assert [row["label"] for row in plots["hour"] if row["questions"]] == ["1"]


@pytest.mark.parametrize(("period", "count"), [("month", 1), ("quarter", 2), ("year", 3), ("all", 5)])
def test_a_period_holds_its_own_questions(moderator, period, count):
    for days in (10, 60, 200, 900, 30_000):
        asked(days)
    report, plots = insights(moderator, period=period)
    assert report["questions"] == sum(row["questions"] for row in plots["unanswered"]) == count
    assert len(plots["unanswered"]) <= 41


def test_rates_by_category_and_by_heuristic(moderator):
    category("Other").moderators.add(user("mo"))
    for _ in range(10):
        asked(20, "Why is it slow?", "", answered_after=1)
        asked(20, "Why is it slow?", "Please help me.", category=category("Other"))
    _, plots = insights(moderator)
    rates = {key: {row["label"]: row["unanswered"] for row in rows} for key, rows in plots.items() if key in RATES}
    assert rates == RATES
    assert insights(moderator, category=category("Other").pk)[0]["unanswered"] == 1


RATES = {"category": {"Help": 0, "Other": 1}, "length": {"4": 0, "7": 1}, "polite_words": {"0": 0, "2": 1}}


@pytest.fixture
def one_topic(monkeypatch):
    monkeypatch.setattr(outcomes, "topics_of", lambda vectors: [0] * len(vectors))


def test_topics_take_no_words_from_posts_that_the_moderator_may_not_read(moderator, one_topic):
    asked(20, "How do I bake bread?")
    asked(20, "How do I bake walnuts?", category=category("Other"))
    hidden = asked(20, "How do I bake almonds?")
    drain()
    assert "almonds" in insights(moderator)[1]["topic"][0]["label"]
    Question.objects.filter(pk=hidden.pk).update(hidden=True)
    assert [row["label"] for row in insights(moderator)[1]["topic"]] == ["bake, bread"]


@pytest.mark.parametrize("values", [range(1000), [0] * 600 + list(range(400)), [0] * 30 + [1] * 970, [5], []])
def test_tenths_lose_nothing_and_split_no_tie(values):
    groups = tenths(values, lambda value: value)
    assert [value for _, _, group in groups for value in group] == sorted(values)
    assert all(earlier[1] < later[0] for earlier, later in pairwise(groups))
    assert len(groups) == min(10, len(set(values)))


def test_an_empty_forum_says_what_to_do(moderator):
    assert insights(moderator)[0]["sections"] == []
    assert "cqa_backfill" in moderator.get(PAGE).content.decode()


def test_others_are_refused_and_bad_input_is_named(moderator):
    for url in (API, PAGE):
        assert moderator.get(url, {"category": category("Other").pk}).status_code == 403
        assert moderator.get(url, {"period": "ever"}).status_code == 400
    moderator.force_login(user("ben"))
    assert {moderator.get(url).status_code for url in (API, PAGE)} == {403}


def test_queries_do_not_grow_with_the_forum(moderator, one_topic):
    counts = []
    for more in (3, 8):
        for number in range(more):
            asked(20 + 30 * number, answered_after=1, author=user(f"asker{number}"))
        drain()
        with CaptureQueriesContext(connection) as queries:
            assert moderator.get(PAGE).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_undated_questions_with_dated_replies_have_a_period(moderator):
    reply(ask(created=None), created=now() - timedelta(days=3))
    assert [row["replies"] for row in insights(moderator)[1]["quality"]] == [1]
