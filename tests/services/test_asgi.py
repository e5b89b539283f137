"""The API and the embedded worker under an ASGI server, where each request has a thread of its own."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from cqa_plugin.api.parsing import MAX_REQUEST_BYTES
from tests.services.forum import ASGI, Forum, Visitor

DRAFTS = "/cqa/api/v1/drafts/"
TITLE = "升级系统后打印机为什么无法连接"


@pytest.fixture(scope="module")
def forum(tmp_path_factory, postgres):
    forum = Forum(tmp_path_factory.mktemp("asgi"), postgres)
    forum.manage("migrate")
    forum.add_category()
    with forum.serve(ASGI):
        yield forum


def test_a_saved_post_is_scored_and_then_found_by_drafts_at_once(forum):
    visitors = [Visitor(forum, "member") for _ in range(4)]
    visitors[0].reply(visitors[0].ask(TITLE))
    forum.assert_settles_correctly()
    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda visitor: visitor.post(DRAFTS, json.dumps({"title": TITLE})).json(), visitors)
    assert [reply["similar"][0]["title"] for reply in replies] == [TITLE] * 4


def test_a_request_that_is_too_large_is_refused(forum):
    assert Visitor(forum, "member").post(DRAFTS, " " * (MAX_REQUEST_BYTES + 1)).status_code == 413


def test_the_moderators_pages_are_served(forum):
    assert [Visitor(forum, role).get("/cqa/review/").status_code for role in ("moderator", "member")] == [200, 403]
