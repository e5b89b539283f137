"""The list of those who wait, on the demo forum."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.browser.demo import running_demo
from tests.browser.test_insights import faults_in_both_schemes, open_as_moderator


@pytest.fixture(scope="module")
def demo_url(tmp_path_factory):
    """A forum of its own, since what other tests post would change the list and its order."""
    with running_demo(tmp_path_factory.mktemp("needs-help")) as url:
        yield url


def press(browser, keys):
    ActionChains(browser).send_keys(keys).perform()


def card_of(browser, words):
    card = browser.find_element(By.XPATH, f"//article[contains(.//h2, '{words}')]")
    browser.execute_script("arguments[0].focus()", card)
    return card


def test_a_question_is_claimed_dismissed_and_put_back_by_keyboard(browser, demo_url):
    open_as_moderator(browser, demo_url, "at-risk/?days=0")
    card = browser.find(".waiting")
    title = card.find_element(By.TAG_NAME, "h2").text
    browser.until(lambda: "…" not in card.find_element(By.CLASS_NAME, "helpers").text)
    card.find_element(By.CSS_SELECTOR, "[value=claimed]").send_keys(Keys.ENTER)
    browser.until(lambda: browser.switch_to.active_element.text == "Release U")
    assert faults_in_both_schemes(browser) == []

    card.find_element(By.CSS_SELECTOR, "[value=dismissed]").send_keys(Keys.ENTER)
    browser.until(lambda: browser.switch_to.active_element.text == "Put back U")
    browser.get(f"{demo_url}/cqa/at-risk/?days=0&state=dismissed")
    assert browser.find(".waiting h2").text == title
    browser.find(".waiting [data-when~=dismissed][value=open]").send_keys(Keys.ENTER)
    browser.find(".waiting[data-state=open]")
    browser.refresh()
    assert browser.find(".empty h2").text == "Nothing here"


def test_the_seed_shows_a_rising_trouble_a_failed_answer_an_earlier_one_and_ideas(browser, demo_url, screenshot):
    open_as_moderator(browser, demo_url, "at-risk/")
    assert "VPN" in browser.find(".rising").text
    browser.until(lambda: "last replied" in browser.find(".helpers").text)
    browser.set_window_size(1200, 1200)
    screenshot("needs-help")
    assert "The asker came back" in card_of(browser, "cron job").text
    card = card_of(browser, "take back a Git commit")
    browser.until(lambda: "How do I undo my last Git commit" in card.text)
    press(browser, "r")
    assert f"{demo_url}/questions/" in card.find_element(By.TAG_NAME, "textarea").get_property("value")
    assert "Copied" in card.text
    assert faults_in_both_schemes(browser) == []
    screenshot("earlier-answer")
    browser.get(f"{demo_url}/cqa/at-risk/ideas/")
    assert len(browser.find(".idea").find_elements(By.TAG_NAME, "a")) == 2
    screenshot("ideas")


def test_one_key_corrects_a_thread_and_another_undoes_it(browser, demo_url):
    open_as_moderator(browser, demo_url, "at-risk/")
    browser.find(".waiting.current")
    press(browser, "j")
    card = browser.find_elements(By.CLASS_NAME, "waiting")[1]
    press(browser, "i")
    browser.until(lambda: "Corrected by moderator: An idea" in card.text)
    press(browser, "u")
    browser.until(lambda: "Claim" in card.text and "Corrected" not in card.text)


def test_a_name_typed_after_opening_the_invitation_is_not_taken_for_keys(browser, demo_url):
    open_as_moderator(browser, demo_url, "at-risk/")
    card = browser.find(".waiting")
    card.find_element(By.CSS_SELECTOR, ".invitations summary").send_keys(Keys.ENTER)
    press(browser, "david")
    assert card.find_element(By.NAME, "username").get_attribute("value") == "david"
    assert card.get_attribute("data-state") == "open"


def test_a_moderator_who_was_signed_out_gets_a_link_to_sign_in(browser, demo_url):
    open_as_moderator(browser, demo_url, "at-risk/")
    browser.find(".waiting.current")
    browser.delete_cookie("cqa_demo_session")
    press(browser, "d")
    assert "/sign-in/" in browser.find(".current [role=alert] a[target=_blank]").get_attribute("href")
