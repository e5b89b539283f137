from dataclasses import replace
from datetime import UTC, datetime, timedelta
from math import log1p, sqrt

import pytest

from cqa_plugin.analysis.threads import Reply, Thread
from training.papers.yang.heuristics import category_fit, read_forum


def day(number):
    return datetime(2020, 1, 1, 9, tzinfo=UTC) + timedelta(days=number)


def asked(number, author, answered_by=None, title="How do I brew green tea?", **fields):
    replies = (Reply(id="1", author=answered_by, created=day(number + 0.5)),) if answered_by else ()
    return Thread(id=str(number), title=title, author=author, created=day(number), replies=replies, **fields)


EARLIER = [asked(0, "a", "b", tags=("tea",)), asked(1, "b", "a", tags=("coffee",)), asked(2, "a", tags=("tea",))]
QUESTION = asked(3, "a", title="Please help, why is my tea awful?", tags=("tea", "taste"))
LAST = asked(40, "c")


def test_the_heuristics(reader):
    *_, posted = read_forum([*EARLIER, QUESTION, LAST], reader, {"awful"})
    counts = {"length": 7, "subjectivity": 1, "politeness": 2}
    counts |= {"asker.resolved": 1, "asker.answers": 1, "asker.first_answers": 1}
    assert {name: posted.heuristics[name] for name in counts} == {name: log1p(n) for name, n in counts.items()}
    assert {"hour.9", "category.0.tea", "category.1.taste"} <= posted.heuristics.keys()
    assert posted.unanswered


def test_nothing_later_changes_a_question(reader):
    before = read_forum([*EARLIER, QUESTION, LAST], reader, set())[3]
    answered_late = replace(EARLIER[2], replies=(Reply(id="1", author="b", created=day(4)),))
    edited = replace(QUESTION, title="Bitter leaves [solved]", first_title=QUESTION.title, body="EDIT: thanks")
    later = [asked(5, "a", "b", QUESTION.title, tags=("water",)), asked(6, "b", "a", tags=("tea",))]
    assert read_forum([*EARLIER[:2], answered_late, edited, *later, LAST], reader, set())[3] == before


def test_a_question_in_the_wrong_category_has_a_gap():
    words = [["tea", "leaf"], ["tea"], ["bean"], ["tea"], ["tea"]]
    fits = category_fit(words, ["tea", "tea", "coffee", "coffee", None])
    assert fits[0] == fits[4] == (0, 0)
    assert fits[1] == pytest.approx((1 / sqrt(2), 0))
    assert fits[3] == pytest.approx((0, 2 / sqrt(5)))
