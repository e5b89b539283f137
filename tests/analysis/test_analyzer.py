import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cqa_plugin.analysis.fingerprints import NEIGHBOURS, reply_fingerprints
from cqa_plugin.analysis.quality import features as quality_features
from cqa_plugin.analysis.reasons import MESSAGES
from cqa_plugin.analysis.risk import features as risk_features
from cqa_plugin.analysis.threads import Reply, Thread

BODIES = ["Restart the service.", "Which version?", "Thanks!", "Clear the cache, since it holds the old path."]
THREAD = Thread(
    id="1",
    title="Why does the service use the old path?",
    author="asker",
    replies=tuple(Reply(id=str(n), body=BODIES[n % 4], author=f"member{n % 3}") for n in range(NEIGHBOURS + 5)),
)


@pytest.mark.parametrize(
    ("title", "level1", "answer_type"),
    [
        ("How do I renew my passport online?", "procedure", "procedure"),
        ("Why does bread go stale in the fridge?", "reason", "reason"),
        ("What is the difference between a stout and a porter?", "contrast", None),
        ("Where can I buy a used piano?", "location", None),
        ("升级系统后打印机为什么无法连接", "reason", "reason"),
        ("什么是通货膨胀", "definition", "definition"),
        ("换一块电池要多少钱", "quantity", "factoid"),
    ],
)
def test_intent(analyzer, title, level1, answer_type):
    intent = analyzer.analyze(Thread(id="1", title=title)).intent
    assert intent.level1 == intent.level2[0] == level1
    assert len(intent.level3) == 4
    assert answer_type in (None, intent.answer_type)


def test_a_remark_has_no_lower_levels(analyzer):
    intent = analyzer.analyze(Thread(id="1", title="I finally passed my exams today!")).intent
    assert (intent.level1, intent.level2, intent.level3) == ("emotional", (), ())


def test_another_language_gets_no_score(analyzer):
    result = analyzer.analyze(Thread(id="1", title="Warum startet mein Drucker nicht?")).as_json(0.9)
    assert (result["language"], result["intent"], result["risk"], result["hints"]) == ("other", None, None, [])


@pytest.mark.parametrize(
    "body",
    [
        "",
        "Run kubectl on node_7",
        "![](a.png)",
        "😂" * 5_000,
        "ERROR 2024 worker-3 timed out\n" * 35_000,
        "[" * 50_000,
        "汉" * 60_000,
    ],
    ids=["blank", "jargon", "image", "emoji", "log", "brackets", "one character"],
)
@pytest.mark.parametrize("markup", ["html", "markdown"])
def test_awkward_bodies_get_a_finite_score(analyzer, body, markup):
    result = analyzer.analyze(
        Thread(id="1", title="Why does it fail?", body=body, markup=markup, replies=(Reply(id="2", body=body),))
    )
    assert 0 <= result.risk <= 1 and 0 <= result.replies[0].quality <= 1
    assert result.truncated == result.replies[0].truncated == (len(body) > 1_000_000)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(*[st.text(st.characters(exclude_categories=()))] * 3)
def test_any_text_gives_valid_json(analyzer, title, body, reply):
    thread = Thread(
        id="1", title=f"How do I {title}", body=body, tags=(body,), category=title, replies=(Reply(id="2", body=reply),)
    )
    result = analyzer.analyze(thread).as_json(0.9)
    assert json.loads(json.dumps(result, allow_nan=False, ensure_ascii=False).encode()) == result


def test_labels_and_votes_do_not_reach_a_score(analyzer):
    marked = tuple(replace(reply, label="bad", kind="spam", score=-9, accepted=True) for reply in THREAD.replies)
    assert analyzer.analyze(replace(THREAD, replies=marked, score=50, closed=True)) == analyzer.analyze(THREAD)


def test_one_reply_alone_scores_as_in_its_thread(analyzer):
    assert analyzer.analyze(THREAD, only={"11"}).replies == (analyzer.analyze(THREAD).replies[11],)


@pytest.mark.parametrize("change", [{"body": "Is the disk full?"}, {"author": "asker"}, {"author": "member1"}])
@pytest.mark.parametrize("place", [0, 6, NEIGHBOURS + 4])
def test_a_score_changes_only_with_its_fingerprint(analyzer, place, change):
    replies = list(THREAD.replies)
    replies[place] = replace(replies[place], **change)
    edited = replace(THREAD, replies=tuple(replies))
    before, after = reply_fingerprints(THREAD), reply_fingerprints(edited)
    same = {reply_id for reply_id in before if before[reply_id] == after[reply_id]}
    assert {str(earlier) for earlier in range(place)} <= same
    assert analyzer.analyze(edited, only=same).replies == analyzer.analyze(THREAD, only=same).replies


def test_every_group_of_measures_can_be_put_in_words(analyzer):
    models = analyzer.models
    for linear, codes in (
        (models.quality.linear, quality_features.REASON_CODES),
        (models.risk.starter, risk_features.REASON_CODES),
    ):
        groups = {name.partition(".")[0] for name in linear.names}
        assert {code for group in groups for code in codes.get(group, [group]) if code} <= set(MESSAGES)
