import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cqa_plugin.analysis.labels import KINDS
from cqa_plugin.moderation.review.wording import MESSAGES
from cqa_plugin.pipeline.batches import drain
from tests.posts import THANKS, TITLE, ask, category, reply, scored, user


def test_an_item_shows_its_question_kind_and_reasons(desk, thanks):
    item = desk.page().css_first(".item")
    assert (item.css_first("h2").text(), item.css_first(".chip").text()) == (TITLE, "Thanks")
    assert item.css_first(".reply").text().strip() == THANKS
    assert item.css(".reasons .lowers")


def test_pages_are_refused_to_all_but_the_categorys_moderators(client, desk):
    for path in ("", "log/"):
        desk.page(f"{path}?category={category('Other').pk}", status=403)
        client.logout()
        assert "/sign-in/?next=%2Fcqa%2Freview" in client.get(f"/cqa/review/{path}").content.decode()
        client.force_login(user("ada"))
        assert client.get(f"/cqa/review/{path}").status_code == 403
    assert [option.text() for option in desk.page().css("[name=category] option")] == ["Any", "Help"]


def test_the_form_round_trips_through_the_address(desk, thanks):
    page = desk.page("?search=&kind=thanks&category=&period=all&min_quality=&max_quality=0.5&language=en&since=")
    assert page.css(".item")
    assert [option.attributes["value"] for option in page.css("option[selected]")] == ["thanks", "all", "en"]
    assert page.css_first("details[open] [name=max_quality]").attributes["value"] == "0.5"


@pytest.mark.parametrize("query", ["kind=nice", "show=<b>", "since=0", "min_quality=nan", "search=%00"])
def test_a_wrong_filter_is_named(desk, query):
    assert desk.page(f"?{query}", status=400).css_first("[role=alert] code").text() == query.split("=")[0]


def test_empty_lists_say_what_to_do_next(desk):
    assert "cqa_backfill" in desk.page().css_first(".empty").text()
    assert "Go to the queue" in desk.page("log/").css_first(".empty").text()
    scored(ask(), created=None)
    assert desk.page(desk.page().css_first(".empty a").attributes["href"]).css(".item")
    assert "Clear filters" in desk.page("?kind=spam").css_first(".empty").text()


def test_a_page_needs_nothing_of_the_hosts_and_follows_the_browsers_language(desk, thanks, settings):
    settings.TEMPLATES = []
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if "locale" not in name and "demo" not in name]
    page = desk.page(HTTP_ACCEPT_LANGUAGE="fr, zh-TW;q=0.8, en;q=0.5")
    assert (page.css_first("h1").text(), page.css_first(".item .chip").text()) == ("审核队列", "致谢")
    assert page.css_first("textarea").text().isascii(), "the author wrote English"
    assert desk.page().css_first("h1").text() == "Review queue"
    assert "default-src 'none'" in desk.client.get("/cqa/review/")["Content-Security-Policy"]
    for node in page.css("link[rel=stylesheet], script"):
        assert desk.client.get(node.attributes.get("href") or node.attributes["src"]).status_code == 200


def test_every_kind_but_good_has_a_message_in_its_authors_language(desk):
    assert set(MESSAGES) == set(KINDS) - {"good"}
    reply(ask("打印机为什么无法连接？", "升级系统以后就连不上了。"), "谢谢，解决了！")
    drain()
    assert not desk.items("show=all")[0]["message"].isascii()


@pytest.mark.parametrize("path", ["review/?show=all", "review/", "review/log/", "api/v1/review/", "api/v1/verdicts/"])
def test_queries_do_not_grow_with_the_list(desk, path):
    def queries_after(names):
        for name in names:
            scored(ask(), author=user(name))
            desk.judge(scored(ask(), author=user(name)), "not_answer")
        with CaptureQueriesContext(connection) as captured:
            assert desk.client.get(f"/cqa/{path}").status_code == 200
        return len(captured)

    assert queries_after("a") == queries_after("bcd")
