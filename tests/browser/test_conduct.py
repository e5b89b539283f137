"""Rewrites and a failing forum. The stage scripts the forum's answers."""

import threading

import pytest
from selenium.webdriver import ActionChains

from tests.browser.panel import outwait_pause, press, press_control, retype, sign_in, value
from tests.browser.stage import advice

FORM = """<form data-cqa-form>
  <input id=title data-cqa-field=title>
  <textarea id=body data-cqa-field=body></textarea>
  <select id=category data-cqa-field=category><option value=1>General<option value=2>Printers</select>
  <input id=tags data-cqa-field=tags>
</form><div data-cqa-panel></div>"""


@pytest.fixture
def form(browser, stage, panel):
    stage.add_page("/own/", FORM)
    browser.get(f"{stage.url}/own/")
    panel.find(".notice")


@pytest.mark.parametrize(
    ("field", "before", "rewrite", "after"),
    [
        ("title", "Why?", "Why so?", "Why so?"),
        ("body", "It fails.", "Tried:\n\nSaw:\n", "It fails.\n\nTried:\n\nSaw:\n"),
        ("category", "1", "2", "2"),
        ("tags", "a b", "a, c d", "a, c d"),
    ],
    ids=["title", "body", "category", "tags"],
)
def test_a_rewrite_needs_a_click_and_one_undo_takes_it_back(browser, stage, panel, form, field, before, rewrite, after):
    stage.advise({"field": field, "rewrite": rewrite})
    retype(browser, "#tags", "a b")
    retype(browser, "#body", "It fails.")
    retype(browser, "#title", "Why?")
    browser.until(lambda: stage.drafts and stage.drafts[-1]["title"] == "Why?")
    offer = panel.find(".apply")
    assert value(browser, f"#{field}") == before
    offer.click()
    assert value(browser, f"#{field}") == after
    press_control(browser, "z")
    assert value(browser, f"#{field}") == before


def test_a_double_click_adds_an_outline_once(browser, stage, panel, form):
    stage.advise({"field": "body", "rewrite": "Tried:"})
    retype(browser, "#title", "Why?")
    ActionChains(browser).double_click(panel.find(".apply")).perform()
    assert value(browser, "#body") == "Tried:"


def test_an_excerpt_is_text_and_a_click_selects_its_words(browser, stage, panel, form):
    stage.advise({"message": "Drop <b>this</b>.", "field": "title", "excerpt": "<b>x</b>", "rewrite": "<b>y</b>"})
    retype(browser, "#title", "a <b>x</b> c")
    panel.find(".excerpt").click()
    assert panel.texts("b") == []
    press(browser, "b")
    assert value(browser, "#title") == "a b c"


def test_a_late_reply_to_an_older_draft_is_never_shown(browser, stage, panel, form):
    gates = {"1": threading.Event(), "12": threading.Event()}
    stage.answer = lambda draft: gates[draft["title"]].wait(30) and advice({"code": f"for-{draft['title']}"})
    retype(browser, "#title", "1")
    browser.until(lambda: stage.drafts)
    press(browser, "2")
    gates["1"].set()
    browser.until(lambda: len(stage.drafts) == 2)
    assert panel.codes() == []
    gates["12"].set()
    panel.find("[data-code=for-12]")


@pytest.mark.parametrize(("status", "headers"), [(429, {"Retry-After": "60"}), (502, {})], ids=["throttled", "down"])
def test_it_goes_quiet_when_the_forum_refuses(browser, stage, panel, form, status, headers):
    stage.advise({})
    retype(browser, "#title", "1")
    panel.find(".hint")
    stage.answer = lambda draft: (status, headers, {})
    press(browser, "2")
    panel.wait_for(".notice", "paused")
    press(browser, "3")
    outwait_pause()
    assert (panel.codes(), len(stage.drafts)) == ([], 2)


def test_a_forum_that_never_answers_does_not_block_posting(browser, stage, panel):
    over = threading.Event()
    stage.answer = lambda draft: over.wait(60) and advice()
    sign_in(browser, stage.url, "asker", "/ask/?panel=off")
    retype(browser, "#id_title", "Is anyone there?")
    panel.wait_for(".notice", "paused")
    browser.follow("#ask-form button")
    over.set()
    assert "Is anyone there?" in browser.find("h1").text


def test_a_folded_panel_sends_nothing(browser, stage, panel, form):
    panel.find("#fold").click()
    retype(browser, "#title", "Need help")
    outwait_pause()
    assert stage.drafts == []
    panel.find("#fold").click()
    panel.find("[data-code=vague_title]")
