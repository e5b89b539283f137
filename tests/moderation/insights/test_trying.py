from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.posts import GOOD, THANKS, TITLE, user

API, PAGE = "/cqa/api/v1/try/", "/cqa/insights/try/"


def tried(client, **text):
    return client.post(API, text, content_type="application/json")


def test_a_question_and_a_reply_are_analysed_and_never_reach_the_database(moderator):
    with CaptureQueriesContext(connection) as queries:
        good, thanks = (tried(moderator, title=TITLE, reply=text).json() for text in (GOOD, THANKS))
    assert good["intent"]["level1"] == "reason"
    assert (good["reply"]["kind"], thanks["reply"]["kind"], thanks["reply"]["low_quality"]) == ("good", "thanks", True)
    assert not any(word in query["sql"] for query in queries for word in ("proxy", "minutes"))
    assert tried(moderator, title=TITLE).json()["reply"] is None


def test_the_page_shows_hints_and_keeps_the_text_as_text(moderator):
    page = moderator.post(PAGE, {"title": "HELP ME PLEASE!!!", "body": "", "reply": "</textarea><b>x"}).content.decode()
    assert "risk of no reply" in page
    assert "notice middling" in page
    assert "&lt;/textarea&gt;&lt;b&gt;x" in page


def test_another_language_is_not_scored(moderator):
    assert "Not scored" in moderator.post(PAGE, {"title": "Warum startet mein Drucker nicht?"}).content.decode()


def test_bad_input_is_named_and_kept(moderator):
    assert "title" in tried(moderator, reply=GOOD).json()
    response = moderator.post(PAGE, {"title": "x" * 1001, "reply": THANKS})
    assert response.status_code == 400
    assert THANKS in response.content.decode()


def test_it_is_for_moderators(client):
    client.force_login(user("ben"))
    assert (tried(client, title=TITLE).status_code, client.post(PAGE, {"title": TITLE}).status_code) == (403, 403)
