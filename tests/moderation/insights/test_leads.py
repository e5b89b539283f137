"""What the report opens with, and the threads behind its numbers."""

import json
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest
from selectolax.lexbor import LexborHTMLParser
from threadpoolctl import threadpool_info, threadpool_limits

from cqa_plugin.demo.models import Question
from cqa_plugin.pipeline.batches import drain
from tests.moderation.insights.test_report import PAGE, asked, insights
from tests.posts import THANKS, ask, category, reply, user

THREADS = f"{PAGE}threads/"
RESETS = [
    "How do I reset my password?",
    "I forgot my password, how can I reset it?",
    "Where can I reset a forgotten password?",
]


def page(client, address, **query):
    drain()
    response = client.get(address, query or None)
    assert response.status_code == 200
    return LexborHTMLParser(response.content)


def titles(client, address, **query):
    return sorted(link.text() for link in page(client, address, **query).css("tbody td a"))


@pytest.mark.parametrize(
    ("first", "last", "labels"),
    [
        ((2015, 5, 3), (2015, 5, 20), ["2015-05-03", "2015-05-20"]),
        ((2015, 5, 6), (2015, 9, 2), ["Week of 2015-05-04", "Week of 2015-08-31"]),
        ((2015, 5, 3), (2017, 2, 1), ["2015-05", "2017-02"]),
        ((2015, 5, 3), (2021, 12, 9), ["2015 Q2", "2021 Q4"]),
        ((2003, 5, 3), (2021, 12, 9), ["2003", "2021"]),
    ],
)
def test_a_step_is_sized_to_the_last_post_and_named_for_its_length(moderator, first, last, labels):
    for day in (first, last):
        ask(created=datetime(*day, 12, tzinfo=UTC))
    rows = insights(moderator, period="all")[1]["unanswered"]
    assert [row["label"] for row in rows if row["questions"]] == labels


def test_the_median_wait_counts_those_who_got_no_reply(moderator):
    for hours in (1, 2, 50, None, None):
        asked(20, answered_after=hours)
    assert insights(moderator)[0]["median_hours"] == 50
    asked(20), asked(20)
    assert insights(moderator)[0]["median_hours"] is None


def test_a_trend_is_named_only_where_it_is_clear(moderator):
    asked(200, answered_after=1), asked(20)
    assert insights(moderator)[0]["trend"]["direction"] == "unclear"
    for _ in range(6):
        asked(200, answered_after=1), asked(20)
    assert insights(moderator)[0]["trend"].items() >= {"before": 0, "since": 1, "direction": "worse"}.items()
    assert "Rising" in page(moderator, PAGE).text()


def test_answers_are_counted_by_person(moderator):
    for name in ("ben", "ben", "ben", "cy", "di"):
        reply(asked(20, f"Why does {name}'s database drop connections?"), author=user(name))
    reply(asked(20), THANKS, author=user("eve"))
    reply(asked(20), author=user("ada"))
    report, plots = insights(moderator)
    assert report["answerers"] == {"people": 3, "half_by": 1}
    assert [(row["label"], row["answers"]) for row in plots["answerers"]] == [("ben", 3), ("cy", 1), ("di", 1)]
    assert titles(moderator, THREADS, plot="answerers", row=user("cy").pk) == [
        "Why does cy's database drop connections?"
    ]


def test_a_question_that_keeps_coming_back_is_named(moderator):
    for number, title in enumerate(RESETS):
        asked(20 + number, title, "", author=user(f"asker{number}"))
        asked(20, "Why does my bicycle chain skip?", "")
    asked(20)
    (row,) = insights(moderator)[1]["recurring"]
    assert (row["label"] in RESETS, row["questions"]) == (True, 3)
    assert titles(moderator, THREADS, plot="recurring", row=row["key"]) == sorted(RESETS)


def test_questions_are_grouped_on_one_thread(moderator, monkeypatch):
    used = set()

    def note_threads(*_):
        used.update(pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas")
        return []

    asked(20)
    monkeypatch.setattr("cqa_plugin.moderation.insights.recurring.groups", note_threads)
    with threadpool_limits(2, "blas"):
        insights(moderator)
    assert used == {1}


def test_every_count_opens_as_many_threads(moderator):
    for days, hours in ((1, None), (20, None), (20, 2), (90, 300), (90, 1)):
        asked(days, answered_after=hours)
    reply(asked(20), THANKS)
    asked(20, category=category("Other"))
    report = page(moderator, PAGE)
    opened = set()
    for plot in (json.loads(script.text()) for script in report.css(".plot script")):
        for cells in plot["table"]:
            for column, cell in zip(plot["columns"], cells[1:], strict=True):
                if column["key"] in ("questions", "no_reply", "no_answer") and cell["text"] != "0":
                    assert len(titles(moderator, cell["url"])) == int(cell["text"]), cell
                    opened.add(plot["key"])
    assert opened >= {"unanswered", "backlog", "intent_mix", "hour", "calibration"}
    waiting, missed = (link.attributes["href"] for link in report.css(".tiles a")[:2])
    assert "3 of 6" in report.css_first(".tiles p").text()
    assert (len(titles(moderator, waiting)), len(titles(moderator, missed))) == (3, 3)


def test_a_share_of_replies_opens_those_replies(moderator):
    reply(asked(0), THANKS)
    reply(asked(0))
    plot = json.loads(page(moderator, PAGE).css_first("#plot-quality script").text())
    good = plot["table"][0][2]["url"]
    assert urlsplit(good).path == "/cqa/review/"
    assert len(page(moderator, good).css("article.item")) == 1


def test_the_threads_are_the_moderators_own_and_on_show(moderator):
    hidden, _ = asked(20, "Why is <b>this</b> hidden?"), asked(20, category=category("Other"))
    assert titles(moderator, THREADS, plot="backlog") == [hidden.title]
    Question.objects.filter(pk=hidden.pk).update(hidden=True)
    assert titles(moderator, THREADS, plot="backlog") == []
    for query, status in (({"plot": "none"}, 404), ({"plot": "hour", "row": hidden.pk}, 404), ({}, 400)):
        assert moderator.get(THREADS, query).status_code == status


def test_an_empty_period_does_not_blame_the_horizon(moderator):
    asked(200)
    assert "days old" not in page(moderator, PAGE, period="month").text()
    asked(1)
    assert "days old" in page(moderator, PAGE, period="month").text()
