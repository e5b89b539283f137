"""Figures from made-up scores, small enough to work out by hand."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from cqa_plugin.analysis.evaluation.intent import evaluate_intent
from cqa_plugin.analysis.evaluation.quality import evaluate_quality
from cqa_plugin.analysis.evaluation.risk import evaluate_risk
from cqa_plugin.analysis.results import ReplyResult, ThreadResult
from cqa_plugin.analysis.risk.history import History
from cqa_plugin.analysis.threads import LabelledTitle, Reply, Thread


def intent(level1, level2=(), vague=False):
    return SimpleNamespace(level1=level1, level2=level2, level3=(), answer_type=level1, vague=vague, multiple=False)


def scored_thread(*replies, language="en", answer_type="reason"):
    """Each reply is its quality, its `non_answer` score, and its own fields."""
    thread = Thread(
        id="1",
        title="",
        author="asker",
        replies=tuple(Reply(id=str(place), **fields) for place, (_, _, fields) in enumerate(replies)),
    )
    results = tuple(
        ReplyResult(id=str(place), language=language, quality=quality, non_answer=non_answer, kind=quality and "good")
        for place, (quality, non_answer, _) in enumerate(replies)
    )
    return thread, ThreadResult(id="1", language=language, intent=intent(answer_type), replies=results)


def values(group):
    return {name: figure.value for name, figure in group.figures.items()}


def assert_has(group, **expected):
    assert {name: values(group).get(name) for name in expected} == pytest.approx(expected)


GOOD, PARTIAL, BAD = {"label": "good"}, {"label": "partial"}, {"label": "bad"}


def test_quality():
    forum = [
        scored_thread((0.9, 0.0, {}), (0.8, 0.1, PARTIAL), (0.7, 0.1, GOOD), (0.1, 0.95, BAD | {"author": "asker"})),
        scored_thread((0.2, 0.92, PARTIAL), (None, None, BAD), answer_type="opinion"),
        scored_thread((0.9, 0.0, {"accepted": True}), (0.1, 0.99, {"accepted": True}), language="zh"),
    ]
    section = evaluate_quality(forum, 0.9, 0.4, resamples=5)
    assert_has(
        section["all"],
        map=(0.5 + 0) / 2,
        auc=3 / 4,
        accuracy=3 / 5,
        accuracy_on_bad=2 / 4,
        accuracy_reason=2 / 3,
        accuracy_opinion=1 / 2,
        accuracy_factoid=None,
        non_answers_caught_at_90=1 / 2,
        low_quality_precision=1 / 2,
        low_quality_recall=1 / 2,
        low_quality_without_askers_precision=0,
        kind_macro_f1=None,
        accepted_flagged=1 / 2,
    )
    assert section["en"].counts == {
        "threads": 2,
        "labelled_replies": 5,
        "accepted_replies": 0,
        "not_scored": 1,
        "flagged": 2,
    }
    assert values(section["zh"]) == {"accepted_flagged": 0.5}


def test_a_site_with_few_non_answers_gets_a_stricter_threshold():
    replies = [(0.9, 0.01, GOOD)] * 99 + [(0.1, 0.93, GOOD), (0.1, 0.93, BAD), (0.1, 0.999, BAD)]
    assert_has(
        evaluate_quality([scored_thread(*replies)], 0.9, 0.4, resamples=0)["all"],
        low_quality_precision=2 / 3,
        low_quality_recall=1,
        low_quality_at_5_percent_precision=1,
        low_quality_at_5_percent_recall=1 / 2,
    )


def test_kinds_count_from_twenty_replies():
    replies = [(0.9, 0.0, GOOD | {"kind": "good"})] * 20 + [(0.9, 0.0, BAD | {"kind": "spam"})] * 10
    assert_has(evaluate_quality([scored_thread(*replies)], 0.9, 0.4, resamples=0)["all"], kind_macro_f1=0.8)


def test_unlabelled_replies_measure_nothing():
    assert evaluate_quality([scored_thread((0.9, 0.0, {}))], 0.9, 0.4, resamples=0) is None


def test_risk_counts_only_timely_replies_by_others_to_settled_questions():
    def asked(day, risk, *replies):
        created = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=day)
        replies = tuple(
            Reply(id="r", author=author, created=created + timedelta(days=wait)) for author, wait in replies
        )
        thread = Thread(id=str(day), title="", author="asker", created=created, replies=replies)
        return thread, ThreadResult(id=thread.id, language="other" if risk is None else "en", risk=risk)

    forum = [
        asked(0, 0.1, ("helper", 1)),
        asked(1, 0.3, ("helper", 2)),
        asked(2, 0.2, ("helper", 9)),
        asked(3, 0.8, ("asker", 1)),
        asked(4, None),
        asked(30, 0.0),
    ]
    history = History.of(thread for thread, _ in forum)
    [group] = evaluate_risk(forum, history, resamples=5).values()
    assert group.counts == {"threads": 5, "not_scored": 1}
    assert_has(group, unanswered_share=0.5, auc=3 / 4, unanswered_f1=2 / 3, ece=(0.1 + 0.3 + 0.8 + 0.2) / 4)
    assert evaluate_risk(forum[:2], history, resamples=0) is None


def test_intent():
    def title(level1, *hidden, vague=False):
        return LabelledTitle(title="", level1=level1, level2=(level1, *hidden), answer_type=level1, vague=vague)

    section = evaluate_intent(
        [
            (title("reason", "procedure", vague=True), "en", intent("reason", ("reason",), vague=True)),
            (title("procedure"), "zh", intent("reason", ("reason", "procedure"), vague=True)),
            (title("reason"), "other", None),
            (LabelledTitle(title="", level1="reason"), "en", intent("reason", ("reason",))),
        ],
        resamples=5,
    )
    assert section["all"].counts == {"titles": 4, "not_scored": 1}
    assert_has(
        section["all"],
        level1_accuracy=2 / 4,
        answer_type_accuracy=1 / 3,
        level2_precision=2 / 3,
        level2_recall=2 / 4,
        level3_f1=None,
        vague_precision=1 / 2,
        vague_recall=1,
        multiple_f1=None,
    )
    assert_has(section["en"], level1_accuracy=1)
    assert_has(section["zh"], level1_accuracy=0)
