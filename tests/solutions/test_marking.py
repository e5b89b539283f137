import pytest
from django.contrib.auth.models import AnonymousUser, User
from django.test import Client

from cqa_plugin.demo.adapter import DemoAdapter
from cqa_plugin.demo.models import Answer, Question
from cqa_plugin.models import QuestionResult, ReplyResult, SolutionMark
from cqa_plugin.pipeline.batches import drain
from cqa_plugin.templatetags.cqa import cqa_solution
from tests.posts import ask, reply, user

CONFIRMED = "Thank you, that fixed it! The connection no longer drops."


@pytest.fixture
def answer():
    answer = reply(ask())
    reply(answer.question, CONFIRMED, author=user("ada"))
    drain()
    return answer


@pytest.fixture
def kept(monkeypatch):
    monkeypatch.setattr(DemoAdapter, "has_accept", lambda adapter, category: False)


def put(client, answer, question=None, **more):
    url = f"/cqa/api/v1/questions/{question or answer.question_id}/solution/"
    return client.put(url, {"reply": answer.pk, **more}, content_type="application/json")


def undo(client, answer):
    return client.delete(f"/cqa/api/v1/questions/{answer.question_id}/solution/")


def offers(client, **query):
    return client.get("/cqa/api/v1/solutions/", query).json()["results"]


def page(client, answer):
    return client.get(answer.question.get_absolute_url()).content.decode()


def test_the_moderator_reads_the_fix_beside_the_askers_word(moderator, answer):
    reply(ask())
    drain()
    assert [offer["reply"]["id"] for offer in offers(moderator)] == [str(answer.pk)]
    shown = moderator.get("/cqa/solutions/").content.decode()
    assert shown.index("Your proxy closes") < shown.index(CONFIRMED)
    assert page(moderator, answer).count("cqa-solution") == 1


def test_a_kept_solution_counts_as_accepted_and_a_second_click_changes_nothing(moderator, answer, kept):
    for _ in range(2):
        assert put(moderator, answer).json() == {"reply": str(answer.pk), "how": "kept"}
    assert offers(moderator) == []
    QuestionResult.objects.update(predicted_state="waiting", predicted_solution="")
    drain()
    result = moderator.get(f"/cqa/api/v1/questions/{answer.question_id}/").json()
    assert (result["solved"], result["thread_state"], result["solution"]) == (True, "solved", str(answer.pk))
    assert ReplyResult.objects.get(pk=answer.pk).accepted
    assert Question.objects.get().accepted_answer is None
    assert "This solved it" in page(Client(), answer) and "<button name" not in page(Client(), answer)


def test_a_kept_solution_goes_with_its_reply(moderator, answer, kept):
    put(moderator, answer)
    Answer.objects.filter(pk=answer.pk).update(hidden=True)
    assert "cqa-solution" not in page(moderator, answer)
    for answer.hidden in (True, False):
        answer.save()
        drain()
        assert QuestionResult.objects.get().solved is not answer.hidden
    answer.delete()
    drain()
    assert (QuestionResult.objects.get().solved, SolutionMark.objects.count()) == (False, 0)


def test_a_declined_offer_stays_away_until_that_is_undone(moderator, answer):
    put(moderator, answer, worked=False)
    drain()
    assert (offers(moderator), QuestionResult.objects.get().solved) == ([], False)
    assert "cqa-solution" not in page(moderator, answer)
    assert [offer["how"] for offer in offers(moderator, marked="true")] == ["declined"]
    undo(moderator, answer)
    assert len(offers(moderator)) == 1


def test_what_the_asker_accepted_on_the_forum_is_neither_replaced_nor_undone(moderator, answer):
    other = reply(answer.question, author=user("cy"))
    drain()
    put(moderator, answer)
    Question.objects.update(accepted_answer=other)
    assert put(moderator, answer).status_code == 409
    undo(moderator, answer)
    assert Question.objects.get().accepted_answer == other


def test_a_hidden_reply_or_another_threads_cannot_be_marked(moderator, answer):
    other = ask()
    drain()
    assert put(moderator, answer, question=other.pk).status_code == 409
    Answer.objects.filter(pk=answer.pk).update(hidden=True)
    assert put(moderator, answer).status_code == 409
    assert not SolutionMark.objects.exists()


def test_a_deleted_moderators_mark_stays_unnamed(moderator, answer, kept):
    put(moderator, answer)
    User.objects.filter(username="mo").delete()
    assert SolutionMark.objects.get().person == ""


def test_the_tag_quotes_the_solution_and_names_no_account(moderator, answer, kept, rf):
    User.objects.filter(username="ben").update(username="ben@example.org")
    put(moderator, answer)
    request = rf.get("/")
    request.user = AnonymousUser()
    shown = cqa_solution({"request": request}, answer.question)
    assert "ben@example.org" not in shown
    assert f'<a href="{answer.get_absolute_url()}">“Your proxy closes idle connections' in shown


@pytest.mark.parametrize("url", ["/cqa/solutions/", "/cqa/api/v1/solutions/"])
def test_all_categories_can_be_chosen(moderator, answer, url):
    shown = moderator.get(url, {"category": "", "days": "30"})
    assert (shown.status_code, answer.question.title in shown.content.decode()) == (200, True)
