import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.api.base import MAX_REQUEST_BYTES
from cqa_plugin.api.drafts import MAX_BODY, MAX_LIST, MAX_TITLE
from cqa_plugin.pipeline.batches import drain
from tests.posts import BODY, TITLE, ask, category

URL = "/cqa/api/v1/drafts/"


def post(client, **draft):
    return client.post(URL, json.dumps(draft), "application/json")


def codes(response):
    return {hint["code"] for hint in response.json()["hints"]}


def test_a_guest_gets_an_analysis_and_nothing_is_stored(client):
    with CaptureQueriesContext(connection) as queries:
        response = post(client, title=TITLE, body=BODY, category=7, tags=["django"])
    draft = response.json()
    assert (draft["language"], draft["intent"]["level1"]) == ("en", "reason")
    assert 0 < draft["risk"] < 1
    assert {"hints", "similar", "risk_note", "support_message"} < draft.keys()
    assert all(query["sql"].startswith("SELECT") for query in queries)
    assert "no-store" in response["Cache-Control"]


def test_a_draft_has_the_risk_that_it_gets_once_posted(client):
    for _ in range(3):
        ask(author=None)
    drain()
    risk = post(client, title=TITLE, body=BODY, category=category().pk).json()["risk"]
    question = ask(author=None)
    drain()
    assert question.cqa.risk == pytest.approx(risk, abs=0.005)


def test_hints_can_be_dismissed_and_translated(client):
    title = "HELP MY SITE IS DOWN"
    assert "title_noise" in codes(post(client, title=title))
    assert "title_noise" not in codes(post(client, title=title, dismissed=["title_noise"]))
    assert not post(client, title=title, language="zh").json()["hints"][0]["message"].isascii()


def test_another_language_and_a_category_that_is_off_get_no_advice(client):
    off = category("Off", mode="off")
    for draft in ({"title": "プリンターが動かないのはなぜですか"}, {"title": "HELP!!!", "category": off.pk}):
        found = post(client, **draft).json()
        assert (found["intent"], found["risk"], found["hints"]) == (None, None, [])


def test_a_category_that_the_user_may_not_read_is_like_one_that_does_not_exist(client):
    secret = category("Secret", mode="off", members_only=True)
    seen, missing = (post(client, title=TITLE, category=key).json() for key in (secret.pk, 999))
    assert seen["intent"] == missing["intent"] is not None


@pytest.mark.parametrize(
    ("draft", "field"),
    [
        ({}, "title"),
        ({"title": ["a"]}, "title"),
        ({"title": "a\x00"}, "title"),
        ({"title": "a" * (MAX_TITLE + 1)}, "title"),
        ({"title": "a", "body": "a" * (MAX_BODY + 1)}, "body"),
        ({"title": "a", "body": "\ud800"}, "body"),
        ({"title": "a", "tags": "django"}, "tags"),
        ({"title": "a", "tags": [None] * (MAX_LIST + 1)}, "tags"),
        ({"title": "a", "category": {}}, "category"),
        ({"title": "a", "language": "\ud800"}, "language"),
    ],
)
def test_a_wrong_field_is_named(client, draft, field):
    response = post(client, **draft)
    assert (response.status_code, list(response.json())) == (400, [field])


@pytest.mark.parametrize(
    ("data", "content_type", "status"),
    [
        (b"[]", "application/json", 400),
        (b"null", "application/json", 400),
        (b'{"title": ', "application/json", 400),
        (b'{"title": "\xff"}', "application/json", 400),
        (b"[" * 100_000, "application/json", 400),
        (b'{"title": ' + b"9" * 5000 + b"}", "application/json", 400),
        (b" " * (MAX_REQUEST_BYTES + 1), "application/json", 413),
        (b"title=a", "application/x-www-form-urlencoded", 415),
    ],
    ids=range(8),
)
def test_a_wrong_request_is_refused(client, data, content_type, status):
    response = client.post(URL, data, content_type)
    assert (response.status_code, response["Content-Type"]) == (status, "application/json")


def test_the_longest_draft_is_analysed(client):
    assert post(client, title="a " * (MAX_TITLE // 2), body="😂" * MAX_BODY).status_code == 200


_TEXT = st.text(st.characters(exclude_categories=()), max_size=30)
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | _TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_TEXT, inner, max_size=2),
    max_leaves=4,
)
_FIELDS = dict.fromkeys(["body", "category", "tags", "language", "dismissed"], _JSON)


@settings(max_examples=100, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.fixed_dictionaries({"title": _TEXT | _JSON}, optional=_FIELDS))
def test_any_json_gets_a_result_or_a_clear_refusal(client, draft):
    response = post(client, **draft)
    assert response.status_code in (200, 400)
    assert "hints" in response.json() or response.json().keys() <= draft.keys()


def test_a_failure_does_not_put_the_draft_in_the_log(client, monkeypatch, caplog):
    post(client, title=TITLE)
    monkeypatch.setattr(Analyzer, "understand", lambda self, thread: int(thread.title))
    assert post(client, title=TITLE).status_code == 503
    assert "ValueError" in caplog.text and TITLE not in caplog.text


def test_chinese_is_readable_in_the_raw_reply(client):
    assert '"excerpt":"跪求大神"' in post(client, title="跪求大神！！！急").content.decode()
