from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from selectolax.lexbor import LexborHTMLParser

from cqa_plugin.demo.forms import MAX_BODY_LENGTH
from cqa_plugin.demo.models import Answer, Category, Question, Tag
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


def test_a_post_that_is_sent_twice_is_stored_once(signed_in, question):
    asker, url = signed_in("asker"), f"/questions/{question.pk}/answer/"
    assert asker.post("/ask/", draft(question)).url == asker.post("/ask/", draft(question)).url
    assert asker.post(url, {"body": "Wait.\r\nBake."}).url == asker.post(url, {"body": "Wait.\r\nBake."}).url
    assert (Question.objects.count(), Answer.objects.count()) == (2, 1)


def test_the_same_words_from_another_member_or_later_are_a_new_post(signed_in, question):
    url = f"/questions/{question.pk}/answer/"
    for role in ("asker", "member"):
        signed_in(role).post(url, {"body": "Any news?"})
    Answer.objects.update(created=timezone.now() - timedelta(hours=1))
    signed_in("asker").post(url, {"body": "Any news?"})
    assert Answer.objects.count() == 3


def test_a_button_that_is_pressed_twice_acts_once(signed_in, answer):
    asker = signed_in("asker")
    for undo, votes, accepted in [("", 1, answer), ("1", 0, None)]:
        for action in ("vote", "vote", "accept", "accept"):
            asker.post(f"/answers/{answer.pk}/{action}/", {"undo": undo})
        assert (Answer.objects.get().votes, Question.objects.get().accepted_answer) == (votes, accepted)
    assert [asker.post(f"/questions/{answer.question_id}/delete/").url for _ in range(2)] == ["/", "/"]


@pytest.mark.parametrize("action", ["vote", "accept"])
def test_signing_in_after_a_buttons_press_leads_back_to_the_post(signed_in, answer, action):
    assert signed_in("asker").get(f"/answers/{answer.pk}/{action}/").url == answer.get_absolute_url()
    assert (Answer.objects.get().votes, Question.objects.get().accepted_answer) == (0, None)


@pytest.mark.parametrize("names", [["sourdough starter"], ["sourdough starter", "rye"], ["rye"], []], ids=str)
def test_an_edit_keeps_the_tags(signed_in, question, names):
    question.tags.set(Tag.objects.create(name=name) for name in names)
    asker, url = signed_in("asker"), f"/questions/{question.pk}/edit/"
    shown = LexborHTMLParser(asker.get(url).content).css_first("#id_tags").attributes.get("value") or ""
    for typed, added in [(shown, []), (shown.rstrip(", "), []), (f"{shown}, oven", ["oven"])]:
        asker.post(url, draft(question, tags=typed))
        assert [tag.name for tag in question.tags.all()] == sorted(names + added)


@pytest.mark.parametrize("page", ["/categories/{category}/", "/questions/{question}/"])
def test_asking_from_a_category_stays_in_it(signed_in, question, page):
    question.category = Category.objects.create(name="Members only", members_only=True)
    question.save()
    member = signed_in("member")
    content = member.get(page.format(category=question.category_id, question=question.pk)).content
    form = member.get(LexborHTMLParser(content).css_first("a.button").attributes["href"]).content
    assert LexborHTMLParser(form).css_first("option[selected]").text() == "Members only"


def test_line_ends_count_towards_the_limit_as_in_the_browser(signed_in, question):
    signed_in("member").post(f"/questions/{question.pk}/answer/", {"body": "a\r\n" * (MAX_BODY_LENGTH // 2)})
    assert Answer.objects.get().body.startswith("a\na\n")


def test_a_new_question_starts_in_the_busiest_category(signed_in, question):
    busiest = Category.objects.create(name="Support")
    for title in ("Why?", "How?"):
        Question.objects.create(category=busiest, title=title)
    form = LexborHTMLParser(signed_in("asker").get("/ask/").content)
    assert form.css_first("[name=category] [selected]").text() == "Support"
