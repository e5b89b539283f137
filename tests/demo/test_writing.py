import pytest
from django.test import Client

from cqa_plugin.demo.forms import MAX_BODY_LENGTH
from cqa_plugin.demo.models import Answer, Question
from cqa_plugin.pipeline.batches import drain


def draft(question, **fields):
    return {"title": "为什么打印机无法连接？", "body": "", "category": question.category_id, **fields}


def test_a_question_and_its_answer_are_posted_and_scored(signed_in, question):
    response = signed_in("asker").post("/ask/", draft(question, tags="打印机，Wi-Fi, wi-fi"))
    signed_in("member").post(f"{response.url}answer/", {"body": "    print(1)\n"})
    drain()
    asked = Question.objects.latest("pk")
    assert response.url == asked.get_absolute_url()
    assert (asked.author.username, asked.cqa.language, asked.cqa.tags) == ("asker", "zh", ["wi-fi", "打印机"])
    assert asked.answers.get().body == "    print(1)"
    assert 0 <= asked.answers.get().cqa.quality <= 1


@pytest.mark.parametrize(
    "fault",
    [{"title": " "}, {"title": "a\0b"}, {"category": "x"}, {"tags": "t" * 101}, {"tags": "a b c d e f g h i j k"}],
)
def test_a_refused_question_keeps_its_draft(signed_in, question, fault):
    content = signed_in("asker").post("/ask/", draft(question, body="A long story", **fault)).content.decode()
    assert "errorlist" in content and "A long story" in content
    assert Question.objects.count() == 1


@pytest.mark.parametrize("body", ["", " \n", "x" * (MAX_BODY_LENGTH + 1)], ids=["empty", "blank", "long"])
def test_an_answer_must_have_a_body_within_the_limit(signed_in, question, body):
    assert b"errorlist" in signed_in("member").post(f"/questions/{question.pk}/answer/", {"body": body}).content
    assert not Answer.objects.exists()


def test_a_closed_question_takes_no_answer(signed_in, question):
    Question.objects.update(closed=True)
    assert signed_in("member").post(f"/questions/{question.pk}/answer/", {"body": "Wait."}).status_code == 404


def test_a_new_answer_to_an_imported_thread_is_still_written_in_markdown(signed_in, question):
    Question.objects.update(markup="html")
    signed_in("member").post(f"/questions/{question.pk}/answer/", {"body": "Use `a < b`."})
    assert Answer.objects.get().body.strip() == "<p>Use <code>a &lt; b</code>.</p>"


def test_only_its_author_edits_or_deletes_a_post(signed_in, question, answer):
    asker, member = signed_in("asker"), signed_in("member")
    for action in ("edit", "delete"):
        assert member.post(f"/questions/{question.pk}/{action}/", draft(question)).status_code == 403
        assert asker.post(f"/answers/{answer.pk}/{action}/", {"body": "Mine"}).status_code == 403

    asker.post(f"/questions/{question.pk}/edit/", draft(question, title="Retitled", tags="bread"))
    member.post(f"/answers/{answer.pk}/edit/", {"body": "Rewritten"})
    assert (Question.objects.get().title, Answer.objects.get().body) == ("Retitled", "Rewritten")
    assert b'value="bread"' in asker.get(f"/questions/{question.pk}/edit/").content

    assert b"Rewritten" in member.get(f"/answers/{answer.pk}/delete/").content
    assert Answer.objects.exists()
    member.post(f"/answers/{answer.pk}/delete/")
    assert not Answer.objects.exists()
    asker.post(f"/questions/{question.pk}/delete/")
    assert not Question.objects.exists()


def test_a_second_vote_takes_the_first_back(signed_in, answer):
    asker, url = signed_in("asker"), f"/answers/{answer.pk}/vote/"
    assert signed_in("member").post(url).status_code == 403
    assert b'aria-pressed="true"' in asker.post(url, follow=True).content
    assert Answer.objects.get().votes == 1
    assert b'aria-pressed="true"' not in asker.post(url, follow=True).content
    assert Answer.objects.get().votes == 0


def test_the_asker_accepts_an_answer_and_can_undo_it(signed_in, answer):
    asker, url = signed_in("asker"), f"/answers/{answer.pk}/accept/"
    assert signed_in("member").post(url).status_code == 403
    asker.post(url)
    drain()
    assert Question.objects.get().cqa.solved
    asker.post(url)
    assert Question.objects.get().accepted_answer is None


def test_the_sign_in_pages_own_link_keeps_the_destination(client, db):
    assert 'href="/sign-in/?next=/ask/"' in client.get("/sign-in/?next=/ask/").content.decode()


def test_a_guest_is_sent_to_sign_in_and_back(client, db):
    assert client.get("/ask/").url == "/sign-in/?next=/ask/"
    assert client.post("/sign-in/", {"role": "asker", "next": "/ask/"}).url == "/ask/"


@pytest.mark.parametrize("destination", ["https://example.org/", "//example.org/", "nowhere"])
def test_signing_in_never_leads_off_the_site(client, db, destination):
    assert client.post("/sign-in/", {"role": "asker", "next": destination}).url == "/"


def test_signing_in_needs_a_known_role_and_the_forms_token(client, db):
    assert client.post("/sign-in/", {"role": "user-1"}).status_code == 400
    assert Client(enforce_csrf_checks=True).post("/sign-in/", {"role": "moderator"}).status_code == 403


def test_the_ask_page_can_leave_the_panel_to_the_extension(signed_in):
    asker = signed_in("asker")
    assert b"/cqa/panel/" in asker.get("/ask/").content
    without = asker.get("/ask/?panel=off").content
    assert b"/cqa/panel/" not in without and b"<div data-cqa-panel></div>" in without
