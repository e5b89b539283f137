import pytest
from django.contrib.auth.models import AnonymousUser
from django.db import connection
from django.test.utils import CaptureQueriesContext
from selectolax.lexbor import LexborHTMLParser

from cqa_plugin import wording
from cqa_plugin.analysis import labels
from cqa_plugin.demo.accounts import account
from cqa_plugin.demo.adapter import DemoAdapter
from cqa_plugin.demo.models import Answer, Category, Question, Tag
from cqa_plugin.demo.views.reading import PAGE_SIZE
from cqa_plugin.pipeline.batches import drain


def page(client, url, **options):
    response = client.get(url, **options)
    assert response.status_code == 200
    return LexborHTMLParser(response.content.decode())


def test_a_question_is_being_analysed_until_its_result_is_there(client, question):
    for url in ("/", question.get_absolute_url()):
        assert "Being analysed" in page(client, url).css_first("[data-analysis] [data-pending]").text()
    drain()
    assert "A reason" in page(client, "/").css_first("[data-analysis]").text()
    thread = page(client, question.get_absolute_url())
    assert not thread.css("[data-pending]")
    assert f"{Question.objects.get().cqa.risk:.0%}" in thread.css_first("#analysis").text()
    assert thread.css("#analysis .reasons li")


def test_a_page_waits_for_the_result_of_an_edit(client, question):
    drain()
    question.title = "How do I bake a lighter loaf?"
    question.save()
    assert page(client, question.get_absolute_url()).css("[data-pending]")


@pytest.mark.parametrize(
    ("mode", "title", "note"),
    [
        ("off", "Why is the sky blue?", "Not scored in this category"),
        ("qa", "Warum startet mein Drucker nicht?", "neither English nor Chinese"),
    ],
)
def test_a_question_that_gets_no_score_says_why(client, db, mode, title, note):
    question = Question.objects.create(title=title, category=Category.objects.create(name="Other", mode=mode))
    drain()
    thread = page(client, question.get_absolute_url())
    assert note in thread.css_first("#analysis").text()
    assert not thread.css("[data-pending]")


def test_scores_of_replies_show_only_to_moderators_of_the_category(client, signed_in, answer):
    drain()
    url = answer.question.get_absolute_url()
    Category.objects.create(name="Other").moderators.add(account("member"))
    for visitor in (client, signed_in("asker"), signed_in("member")):
        assert not page(visitor, url).css(".reply-analysis")
        assert page(visitor, url).css("button[value=moderator]")
        assert "Risk" not in page(visitor, "/").css_first("[data-analysis]").text()
    answer.question.category.moderators.add(account("member"))
    for visitor in (signed_in("moderator"), signed_in("member")):
        assert (
            f"Quality {Answer.objects.get().cqa.quality:.0%}" in page(visitor, url).css_first(".reply-analysis").text()
        )
        assert "Risk" in page(visitor, "/").css_first("[data-analysis]").text()


def test_replies_sort_by_quality_with_the_unscored_last(client, question, request):
    thanks = Answer.objects.create(question=question, body="Thanks a lot, works now!")
    good = request.getfixturevalue("answer")
    drain()
    unscored = Answer.objects.create(question=question, body="Use more yeast.")

    def order(query):
        return [reply.id for reply in page(client, question.get_absolute_url() + query).css("article[id]")]

    assert order("") == [f"answer-{reply.pk}" for reply in (thanks, good, unscored)]
    assert order("?sort=quality") == [f"answer-{reply.pk}" for reply in (good, thanks, unscored)]


def test_a_members_only_category_is_kept_from_guests(client, signed_in, question):
    Category.objects.update(members_only=True)
    assert client.get(question.get_absolute_url()).status_code == 404
    assert client.get(f"/categories/{question.category_id}/").status_code == 404
    listing = page(client, "/").text()
    assert question.title not in listing and "Baking" not in listing
    assert question.title in page(signed_in("member"), "/").text()


def test_hidden_posts_show_only_to_moderators(signed_in, answer):
    member, moderator, url = signed_in("member"), signed_in("moderator"), answer.question.get_absolute_url()
    Answer.objects.update(hidden=True)
    assert answer.body not in page(member, url).text()
    assert "0 replies" in page(member, "/").text()
    assert answer.body in page(moderator, url).text()
    Question.objects.update(hidden=True)
    assert member.get(url).status_code == 404
    assert "Not scored while hidden" in page(moderator, url).text()


def test_the_list_is_paged_and_filtered_by_category(client, question):
    other = Category.objects.create(name="Other")
    Question.objects.bulk_create(Question(title="Undated", category=other, created=None) for _ in range(PAGE_SIZE))

    def titles(url):
        return [title.text() for title in page(client, url).css(".listing h2")]

    assert titles("/")[0] == question.title
    assert titles("/?page=2") == titles("/?page=999") == ["Undated"]
    assert titles(f"/categories/{other.pk}/?page=x") == ["Undated"] * PAGE_SIZE


def test_more_posts_take_no_more_queries(signed_in, answer):
    moderator, question = signed_in("moderator"), answer.question

    def query_count():
        drain()
        with CaptureQueriesContext(connection) as queries:
            page(moderator, "/")
            page(moderator, question.get_absolute_url())
        return len(queries)

    few = query_count()
    for number in range(4):
        Answer.objects.create(question=question, author=account("asker"), body=f"Try {number} hours.")
        other = Question.objects.create(title="Why?", category=question.category, author=account("member"))
        other.tags.add(Tag.objects.create(name=str(number)))
    assert query_count() == few


def test_pages_follow_the_language_of_the_browser(client, question):
    drain()
    analysis = page(client, question.get_absolute_url(), HTTP_ACCEPT_LANGUAGE="zh-CN").css_first("#analysis")
    assert "无人回答的风险" in analysis.text()
    assert not analysis.css_first(".reasons li").text().strip(" \n↑↓")[0].isascii()


def test_every_intent_and_kind_has_words():
    level3 = [code for pair in labels.LEVEL3_PAIRS for code in pair]
    assert set(wording.INTENTS) == {*labels.LEVEL1, *labels.ANSWER_TYPES, *level3}
    assert set(wording.KINDS) == set(labels.KINDS)


def test_pages_keep_to_their_content_security_policy(signed_in, answer):
    client = signed_in("moderator")
    drain()
    for url in ("/", "/ask/", "/sign-in/", answer.question.get_absolute_url()):
        assert "default-src 'self'" in client.get(url)["Content-Security-Policy"]
        assert not page(client, url).css("script:not([src]), style, [style]")
    for node in page(client, "/ask/").css("link, script, img"):
        response = client.get(node.attributes.get("href") or node.attributes["src"])
        assert response.status_code == 200
        assert response.getvalue()


@pytest.mark.parametrize("number", ["7", "9" * 30])
def test_a_missing_thread_is_not_found(client, db, number):
    assert client.get(f"/questions/{number}/").status_code == 404


def test_a_title_stays_text(client, question):
    Question.objects.update(title="<b>Bold</b>?")
    for url in ("/", question.get_absolute_url()):
        content = client.get(url).content
        assert b"&lt;b&gt;Bold" in content and b"<b>" not in content


def is_offered_as_solved(question):
    return DemoAdapter().visible_questions(AnonymousUser(), [str(question.pk)])[str(question.pk)].solved


def test_a_hidden_answer_solves_nothing(client, answer):
    Question.objects.update(accepted_answer=answer)
    assert "Solved" in page(client, "/").css_first(".counts").text()
    assert is_offered_as_solved(answer.question)
    Answer.objects.update(hidden=True)
    assert page(client, "/").css_first(".counts").text().strip() == "0 replies"
    assert not is_offered_as_solved(answer.question)


def test_prose_about_tags_is_shown_whole(client, answer):
    prose = "My <script> tag gets a List<String> and then stops."
    Question.objects.update(body=prose)
    Answer.objects.update(body=prose)
    posts = page(client, answer.question.get_absolute_url()).css(".prose")
    assert [post.text().strip() for post in posts] == [prose, prose]


def test_the_list_gives_no_risk_for_a_thread_that_asks_for_nothing(signed_in, question):
    question.title, question.body = "Version 2.0 is released", "We are happy to announce our new release. Enjoy!"
    question.save()
    drain()
    assert Question.objects.get().cqa.risk is not None
    assert "Risk" not in page(signed_in("moderator"), "/").css_first("[data-analysis]").text()
