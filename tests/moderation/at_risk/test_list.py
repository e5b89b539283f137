from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cqa_plugin.clock import now
from cqa_plugin.demo.models import Question
from cqa_plugin.models import QuestionResult, Triage
from cqa_plugin.pipeline.batches import drain
from tests.posts import GOOD, THANKS, ask, category, reply, user

from .conftest import API, ME_TOO, PAGE, entries, listed, triage


@pytest.mark.parametrize(
    ("replies", "waits"),
    [
        ([], True),
        ([("ben", ME_TOO), ("cy", THANKS)], True),
        ([("ada", "Anyone?")], True),
        ([("ben", ME_TOO), ("cy", GOOD)], False),
        ([("ada", "Never mind, I fixed it: the proxy was to blame.")], False),
        ([("ben", "Der Proxy schließt die Verbindung, wenn sie zu lange nicht benutzt wird.")], True),
    ],
)
def test_a_question_waits_until_it_has_a_real_answer(moderator, replies, waits):
    question = ask()
    assert listed(moderator) == [question.pk]
    for name, body in replies:
        reply(question, body, author=user(name))
    assert listed(moderator) == [question.pk] * waits


def test_a_verdict_on_the_askers_own_answer_decides_whether_they_solved_it(moderator):
    answer = reply(ask(), "Set CONN_MAX_AGE to 0 in the settings.", author=user("ada"))
    drain()
    for verdict, waiting in [("fine", []), ("not_answer", [answer.question_id])]:
        (seen,) = moderator.get("/cqa/api/v1/replies/").json()["results"]
        decision = {"verdict": verdict, "revision": seen["revision"]}
        moderator.post(f"/cqa/api/v1/replies/{answer.pk}/verdict/", decision, "application/json")
        assert listed(moderator) == waiting


def test_a_hidden_answer_is_none(moderator):
    answer = reply(ask())
    assert listed(moderator) == []
    answer.hidden = True
    answer.save()
    assert listed(moderator) == [answer.question_id]


def test_what_is_closed_solved_or_no_question_stays_out(moderator):
    ask(closed=True)
    ask("Version 3 released", "It is twice as fast. Enjoy!")
    solved = ask()
    solved.accepted_answer = reply(solved, THANKS)
    solved.save()
    assert listed(moderator) == []


def test_order_is_by_risk_and_time_waited_and_the_askers_turn_comes_last(moderator):
    def waiting(hours, risk):
        question = ask(created=now() - timedelta(hours=hours))
        drain()
        QuestionResult.objects.filter(pk=question.pk).update(risk=risk, predicted_need=1)
        return question

    fresh, waited, risky, asked_back = waiting(0, 0.3), waiting(30, 0.2), waiting(30, 0.4), waiting(100, 0.9)
    reply(asked_back, "Which version are you using? Can you post your settings?")
    assert listed(moderator) == [risky.pk, waited.pk, fresh.pk, asked_back.pk]


def test_an_old_question_is_back_when_its_answer_has_failed(moderator):
    question = ask(created=now() - timedelta(days=40))
    reply(question, created=now() - timedelta(days=39))
    assert listed(moderator, days=0) == []
    reply(
        question, "I set `CONN_MAX_AGE` to 0, but it did not help. It still drops. Any other idea?", author=user("ada")
    )
    [entry] = entries(moderator)
    assert entry["waiting_since"] > entry["posted_at"]
    assert entry["last_reply"]["by_asker"]
    assert entry["last_reply"]["excerpt"].startswith("I set CONN_MAX_AGE to 0")


def test_an_excerpt_keeps_code_and_the_words_of_links(moderator):
    ask(body="Why does `pip install` fail when I follow [the guide](https://example.org/guide)?")
    assert entries(moderator)[0]["excerpt"] == "Why does pip install fail when I follow the guide?"


def test_history_is_a_filter(moderator):
    old, undated = ask(created=now() - timedelta(days=40)), ask(created=None)
    assert listed(moderator) == []
    assert "?days=0" in moderator.get(PAGE).content.decode()
    assert listed(moderator, days=60) == [old.pk]
    assert set(listed(moderator, days=0)) == {old.pk, undated.pk}
    assert moderator.get(PAGE, {"days": 0}).status_code == 200


def test_an_entry_says_why_and_what_is_asked(moderator):
    reply(ask(), ME_TOO)
    drain()
    [entry] = moderator.get(API).json()["results"]
    assert entry["replies"] == {"me_too": 1}
    assert entry["intent"]["level1"] == "reason"
    assert entry["excerpt"].startswith("My Django site")
    assert entry["risk_reasons"][0]["message"] in moderator.get(PAGE).content.decode().replace("&#x27;", "'")


def test_a_claim_is_one_moderators_until_it_lapses(moderator, colleague):
    question = ask()
    assert triage(moderator, question, "claimed").json()["mine"]
    assert (listed(moderator), listed(colleague)) == ([question.pk], [])
    assert "Claimed by mo until" in colleague.get(PAGE, {"state": "claimed"}).content.decode()
    assert {triage(colleague, question, state).status_code for state in Triage.State.values} == {409}
    Triage.objects.update(until=now())
    assert listed(colleague) == [question.pk]
    assert triage(colleague, question, "claimed").json()["moderator"] == "nia"


def test_a_snooze_ends_and_a_dismissal_can_be_undone(moderator, colleague):
    question = ask()
    triage(moderator, question, "snoozed", days=7)
    assert Triage.objects.get().until - now() > timedelta(days=6)
    assert (listed(colleague), listed(colleague, state="snoozed")) == ([], [question.pk])
    Triage.objects.update(until=now())
    assert listed(colleague) == [question.pk]
    triage(moderator, question, "dismissed")
    reply(question, ME_TOO)
    assert (listed(colleague), listed(colleague, state="dismissed")) == ([], [question.pk])
    assert triage(colleague, question, "open").json()["state"] == "open"
    assert listed(moderator) == [question.pk]


@pytest.mark.parametrize("first", ["snoozed", "dismissed"])
def test_no_moderators_word_silently_replaces_anothers(moderator, colleague, first):
    question = ask()
    message = triage(moderator, question, first, days=7).json()["message"]
    assert message.startswith(f"{first.title()} by mo until ")
    for second in ("claimed", "snoozed", "dismissed"):
        refusal = triage(colleague, question, second)
        assert (refusal.status_code, refusal.json()["detail"]) == (409, message)
    assert message in colleague.get(PAGE, {"state": first}).content.decode()
    assert [triage(colleague, question, state).status_code for state in ("open", "snoozed")] == [200, 200]


def test_an_answered_question_cannot_be_claimed(moderator):
    refusal = triage(moderator, reply(ask()).question, "claimed")
    assert (refusal.status_code, refusal.json()["detail"]) == (409, "This question no longer waits for an answer.")
    assert not Triage.objects.exists()


def test_a_deleted_moderator_leaves_no_trace_and_no_claim(moderator, colleague):
    claimed, dismissed = ask(), ask()
    triage(moderator, claimed, "claimed")
    triage(moderator, dismissed, "dismissed")
    user("mo").delete()
    assert listed(colleague) == [claimed.pk]
    assert Triage.objects.get().moderator == ""


def test_a_moderator_keeps_to_their_categories_and_to_what_the_host_shows(moderator):
    elsewhere, hidden = ask(category=category("Other")), ask()
    drain()
    Question.objects.filter(pk=hidden.pk).update(hidden=True)
    assert listed(moderator) == []
    for question in (elsewhere, hidden):
        assert triage(moderator, question, "dismissed").status_code == 404
        assert moderator.get(f"{API}{question.pk}/helpers/").status_code == 404
    assert {moderator.get(url, {"category": elsewhere.category_id}).status_code for url in (API, PAGE)} == {403}


def test_members_and_guests_are_refused(client):
    question = ask()
    for _ in ("guest", "member"):
        assert {client.get(url).status_code for url in (API, PAGE, f"{API}{question.pk}/helpers/")} == {403}
        assert triage(client, question, "dismissed").status_code == 403
        client.force_login(user("ben"))


def test_bad_input_is_named(moderator):
    assert "days" in moderator.get(API, {"days": "-1"}).json()
    assert moderator.get(PAGE, {"state": "lost"}).status_code == 400
    assert "days" in triage(moderator, ask(), "snoozed", days=10**9).json()


def test_a_title_stays_text(moderator):
    ask("Why does <script>alert(1)</script> run on my page?")
    drain()
    assert "&lt;script&gt;alert(1)" in moderator.get(PAGE).content.decode()


@pytest.mark.parametrize("url", [API, PAGE])
def test_queries_do_not_grow_with_the_list(moderator, url):
    counts = []
    for more in (4, 6):
        for number in range(more):
            question = ask(author=user(f"asker{number}"))
            reply(question, ME_TOO)
            triage(moderator, question, "claimed")
        with CaptureQueriesContext(connection) as queries:
            assert moderator.get(url).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_an_empty_list_says_how_many_older_questions_wait(moderator):
    assert "No question is waiting" in moderator.get(PAGE).content.decode()
    for days in (30, 400):
        ask(created=now() - timedelta(days=days))
    drain()
    page = moderator.get(PAGE).content.decode()
    assert "See 2 older questions that still wait" in page and "No question is waiting" not in page
