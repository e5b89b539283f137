import json

import pytest

from tests.posts import ask, category, user
from tests.secrets import token

THANKS, ME_TOO = "Thanks a lot, works now!", "Same problem here, any news?"


def hints(client, body, question=None, **more):
    address = client.get("/cqa/api/v1/").json()["reply_drafts"]
    request = {"body": body, "question": question and question.pk, **more}
    return {
        hint["code"]: hint for hint in client.post(address, json.dumps(request), "application/json").json()["hints"]
    }


@pytest.mark.parametrize(
    ("body", "codes"),
    [
        (THANKS, ["only_thanks"]),
        ("谢谢，解决了！", ["only_thanks"]),
        (ME_TOO, ["only_me_too"]),
        ("同问，楼主解决了吗", ["only_me_too"]),
        ("Thanks for the log. Set `CONN_MAX_AGE = 0`, because your proxy drops idle connections.", []),
        ("I had this too; deleting the lock file fixed it.", []),
        ("", []),
    ],
)
def test_only_a_reply_that_adds_nothing_gets_a_line(client, body, codes):
    assert list(hints(client, body, ask())) == list(hints(client, body)) == codes


def test_the_line_names_what_this_writer_can_do_here(client):
    question = ask(author=user("ben"))
    assert "vote" in hints(client, THANKS, question)["only_thanks"]["message"]
    assert "follow" not in hints(client, ME_TOO, question)["only_me_too"]["message"].lower()
    client.force_login(user("ben"))
    assert "accept" in hints(client, THANKS, question)["only_thanks"]["message"]
    assert "采纳" in hints(client, THANKS, question, language="zh")["only_thanks"]["message"]
    assert hints(client, ME_TOO, question) == {}


@pytest.mark.parametrize("where", [{"mode": "discussion"}, {"mode": "off"}, {"members_only": True}])
def test_outside_a_readable_qa_category_only_secrets_are_named(client, where):
    question = ask(category=category("Elsewhere", **where))
    assert hints(client, THANKS, question) == {}
    assert list(hints(client, f"Nimm doch diesen Schlüssel: {token()}", question)) == ["secret"]


@pytest.mark.parametrize("body", ["Thanks! 🙏", "Thanks, José!", "Perfect — thanks!"])
def test_a_short_english_reply_is_advised_in_english_where_its_thread_is_not_known(client, body):
    assert "vote" in hints(client, body)["only_thanks"]["message"]
