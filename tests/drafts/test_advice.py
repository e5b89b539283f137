from datetime import timedelta

import pytest
from django.core import checks
from threadpoolctl import threadpool_info, threadpool_limits

from cqa_plugin.analysis.risk.model import RiskModel
from cqa_plugin.analysis.similar import comparing
from cqa_plugin.clock import now
from cqa_plugin.demo.models import Question, Tag
from cqa_plugin.drafts.risk_note import risk_note
from cqa_plugin.pipeline.batches import drain
from tests.posts import BODY, TITLE, ask, category, reply, user

CRISIS = "HELP!!! I failed my exams and I want to kill myself"


def hints(advice):
    return {hint["code"]: hint for hint in advice["hints"]}


@pytest.fixture
def databases(db):
    """A members' category with five tagged questions on one subject."""
    home, tag = category("Databases", members_only=True), Tag.objects.create(name="postgresql")
    for _ in range(5):
        ask(category=home).tags.add(tag)
    drain()
    return home


def test_the_neighbours_category_and_tags_are_offered_until_taken(advise, databases):
    found = hints(advise(TITLE, user("ben"), category=str(category().pk), tags=["django"]))
    assert found["better_category"]["rewrite"] == str(databases.pk)
    assert "“Databases”" in found["better_category"]["message"]
    assert found["better_tags"]["rewrite"] == "django, postgresql"
    assert hints(advise(TITLE, user("ben"), category=str(databases.pk), tags=["PostgreSQL"])) == {}


def test_no_category_is_offered_where_a_neighbour_shares_the_askers(advise, databases):
    ask()
    drain()
    assert "better_category" not in hints(advise(TITLE, user("ben"), category=str(category().pk)))


def test_questions_that_the_user_may_not_see_suggest_nothing(advise, databases):
    assert hints(advise(TITLE)) == {}
    Question.objects.update(hidden=True)
    assert hints(advise(TITLE, user("ben"))) == {}


def test_the_usual_rate_counts_settled_questions_that_the_user_may_read(advise, monkeypatch):
    monkeypatch.setattr(RiskModel, "score", lambda *_: (0.99, ()))
    then = now() - timedelta(days=30)
    assert advise(TITLE)["risk_note"] is None
    for _ in range(20):
        reply(ask(created=then), created=then + timedelta(hours=1))
        ask(created=then, category=category("Members", members_only=True))
    ask()
    drain()
    assert "About 100% of questions here get one within 8 days" in advise(TITLE, body=BODY)["risk_note"]
    assert "本站约 50% 的问题" in advise(TITLE, user("ben"), body=BODY, language="zh")["risk_note"]


def test_only_a_notable_difference_is_mentioned():
    assert "less likely" in risk_note(0.5, 0.2, "en")
    assert "more likely" in risk_note(0.1, 0.3, "en")
    assert risk_note(0.22, 0.2, "en") is risk_note(0.04, 0.01, "en") is None


def test_a_draft_that_needs_fixing_is_warned_but_never_praised(advise, monkeypatch):
    monkeypatch.setattr("cqa_plugin.drafts.advice.usual_rate", lambda scope: 0.95)
    assert "more likely" in advise(TITLE, body=BODY)["risk_note"]
    assert advise(f"URGENT!!! {TITLE}", body=BODY)["risk_note"] is None
    assert "less likely" in risk_note(0.5, 0.2, "en", needs_fixing=True)
    assert risk_note(0.2, 0.2, "en", needs_fixing=True) is None


def test_a_forum_of_plain_text_is_not_asked_for_code_blocks(advise, configure):
    log = 'It fails.\n\nTraceback (most recent call last):\nFile "a.py", line 1, in main\nFile "b.py", line 2, in run\n'
    assert "unformatted_code" in hints(advise(TITLE, body=log))
    configure(MARKUP="text")
    assert "unformatted_code" not in hints(advise(TITLE, body=log))


def test_a_hint_that_is_off_by_default_can_be_turned_on(advise, configure, monkeypatch):
    monkeypatch.setattr("cqa_plugin.drafts.site_rules.OFF_BY_DEFAULT", frozenset({"title_noise"}))
    assert "title_noise" not in hints(advise(f"URGENT!!! {TITLE}"))
    configure(HINTS_ON=["title_noise"])
    assert "title_noise" in hints(advise(f"URGENT!!! {TITLE}"))


def test_a_crisis_gets_only_the_admins_message(advise, configure):
    ask(CRISIS)
    drain()
    advice = advise(CRISIS)
    assert [advice[key] for key in ("risk", "risk_note", "support_message", "hints", "similar")] == [None] * 3 + [
        []
    ] * 2
    configure(SUPPORT_MESSAGE={"en": "Talk to us.", "zh": "请联系我们。"})
    assert advise(CRISIS)["support_message"] == "Talk to us."
    assert advise("我不想活了")["support_message"] == "请联系我们。"
    assert advise("How do I kill the process?")["support_message"] is None


def test_a_discussion_need_not_ask(advise, configure):
    configure(HINTS_ON=["no_question"])
    rant = {"title": "This editor is just garbage", "body": "It ate my work again. I hate it."}
    assert "no_question" in hints(advise(**rant))
    assert "no_question" not in hints(advise(**rant, category=str(category("Chat", mode="discussion").pk)))


def test_an_admin_switches_off_rewords_and_adds(advise, configure):
    bugs = category("Bugs")
    configure(
        HINTS_OFF=["title_noise", "no_details"],
        HINT_MESSAGES={"vague_title": "Say more."},
        EXTRA_HINTS={"build": {"message": {"en": "Which build?"}, "categories": [bugs.pk], "unless": ["build"]}},
    )
    messages = {code: hint["message"] for code, hint in hints(advise("Help!!!", category=str(bugs.pk))).items()}
    assert messages == {"vague_title": "Say more.", "build": "Which build?"}
    assert list(hints(advise("Help!!!"))) == ["vague_title"]
    assert list(hints(advise("Help!!!", category=str(bugs.pk), dismissed=["build"]))) == ["vague_title"]


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("HINTS_OFF", "vague_title"),
        ("HINTS_OFF", ["vague_titel"]),
        ("HINT_MESSAGES", {"vague_titel": "Say more."}),
        ("HINT_MESSAGES", {"vague_title": {"fr": "Précisez."}}),
        ("SUPPORT_MESSAGE", {}),
        ("EXTRA_HINTS", [{"message": "Which build?"}]),
        ("EXTRA_HINTS", {"vague_title": {"message": "Which build?"}}),
        ("EXTRA_HINTS", {"build": {}}),
        ("EXTRA_HINTS", {"build": {"message": "Which build?", "when": "crash"}}),
        ("EXTRA_HINTS", {"build": {"message": "Which build?", "if": ["crash"]}}),
        ("EXTRA_HINTS", {"build": {"message": "Which build?", "intents": ["why"]}}),
        ("EXTRA_HINTS", {"build": {"message": "Which build?", "severity": "error"}}),
    ],
)
def test_a_wrong_hint_setting_fails_the_system_check(db, configure, key, value):
    configure(**{key: value})
    assert [error.id for error in checks.run_checks() if key in error.msg] == ["cqa_plugin.E003"]


def test_a_draft_is_compared_on_one_thread_and_the_sites_own_number_is_put_back(advise, databases, monkeypatch):
    def threads():
        return {pool["num_threads"] for pool in threadpool_info() if "numpy" in pool["filepath"]}

    seen, nearness = [], comparing.nearness
    monkeypatch.setattr(comparing, "nearness", lambda *terms: seen.append(threads()) or nearness(*terms))
    with threadpool_limits(2, "blas"):
        if threads() != {2}:
            pytest.skip("This NumPy has no threads to limit.")
        advise(TITLE, user("newcomer"), body=BODY)
        assert (seen[0], threads()) == ({1}, {2})
