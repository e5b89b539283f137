from datetime import timedelta

from django.contrib.auth.models import User

from cqa_plugin.clock import now
from cqa_plugin.demo.models import Question
from cqa_plugin.hosts import get_adapter
from cqa_plugin.needs_help.digest import send_due
from cqa_plugin.pipeline.batches import drain
from tests.posts import TITLE, ask, category, reply, user

from .conftest import ME_TOO, PAGE, correct, entries, triage

REPORTS = [
    ("Alert emails not arriving", "The alert state is TRIGGERED but nobody gets a message. What can I check?"),
    ("Why do my alerts send no notifications?", "The threshold was crossed, yet the inbox stays empty."),
    ("Mail destination silent", "Alerts used to send an email to our on-call list. Why did they stop on Monday?"),
    ("Triggered alert doesn't notify anyone", "Status changes correctly, but there is no mail. How do I fix it?"),
]


def groups(client, name, **query):
    drain()
    found = client.get(f"/cqa/api/v1/{name}/", query).json()
    cards = found["rising" if name == "rising" else "results"]
    return [(card["people"], {int(thread["id"]) for thread in card["threads"]}) for card in cards]


def burst(**fields):
    reports = []
    for number, report in enumerate(REPORTS):
        reports.append(ask(*report, **{"author": user(f"reporter{number}"), **fields}))
        drain()
    return reports


def test_differently_worded_reports_make_one_card_on_the_page_and_in_the_digest(moderator, configure, mailoutbox):
    ask()
    reports = burst()
    assert groups(moderator, "rising") == [(4, {each.pk for each in reports})]
    assert moderator.get(PAGE).content.decode().count("Rising: 4 people") == 1
    User.objects.filter(username="mo").update(email="mo@example.org")
    configure(DIGEST_TO=["mo"], SITE_URL="https://forum.example.org")
    send_due()
    card = mailoutbox[0].body.split("\n\n")[0]
    assert card.startswith("Rising: 4 people")
    assert all(f"https://forum.example.org{each.get_absolute_url()}" in card for each in reports)


def test_me_too_is_a_report_even_under_an_old_thread(moderator):
    old = ask(created=now() - timedelta(days=100))
    reply(old, ME_TOO, author=user("long ago"), created=now() - timedelta(days=90))
    for name in ("ben", "ben", "cy"):
        reply(old, ME_TOO, author=user(name))
    assert groups(moderator, "rising") == []
    new = ask(author=user("di"))
    assert groups(moderator, "rising") == [(3, {old.pk, new.pk})]


def test_a_card_with_more_people_than_threads_says_where_they_are(moderator, configure, mailoutbox):
    first, second = ask(author=user("ada")), ask(author=user("ben"))
    for name in ("cy", "di"):
        reply(first, ME_TOO, author=user(name))
    drain()
    (card,) = moderator.get("/cqa/api/v1/rising/").json()["rising"]
    assert {int(thread["id"]): thread["people"] for thread in card["threads"]} == {first.pk: 3, second.pk: 1}
    User.objects.filter(username="mo").update(email="mo@example.org")
    configure(DIGEST_TO=["mo"], SITE_URL="https://forum.example.org")
    send_due()
    for text in (moderator.get(PAGE).content.decode(), mailoutbox[0].body):
        assert "Rising: 4 people" in text and text.count("3 people, counting “me too”") == 1


def test_the_people_of_a_thread_that_the_forum_withholds_are_not_counted(moderator, monkeypatch):
    withheld, *shown = burst()
    adapter = type(get_adapter())
    visible = adapter.visible_questions
    monkeypatch.setattr(
        adapter, "visible_questions", lambda self, user, ids: visible(self, user, set(ids) - {str(withheld.pk)})
    )
    assert groups(moderator, "rising") == [(3, {each.pk for each in shown})]


def test_one_person_or_one_month_is_no_burst(moderator):
    burst(author=user("ada"))
    burst(created=now() - timedelta(days=30))
    assert groups(moderator, "rising") == []


def test_a_card_goes_when_its_threads_are_dealt_with(moderator):
    solved, *others = burst()
    correct(moderator, solved, state="solved")
    for question in others:
        assert groups(moderator, "rising")
        triage(moderator, question, "dismissed")
    assert groups(moderator, "rising") == []


def test_threads_that_the_moderator_may_not_see_count_for_nothing(moderator):
    _, _, hidden, moved = burst()
    Question.objects.filter(pk=hidden.pk).update(hidden=True)
    Question.objects.filter(pk=moved.pk).update(category=category("Other"))
    assert groups(moderator, "rising") == []


def test_a_trouble_that_others_share_comes_first(moderator):
    alone = ask("Why is my sourdough loaf flat?", "It does not rise. What am I doing wrong?")
    shared = ask()
    ask(author=user("cy"))
    ask(author=user("ed"), category=category("Other"))
    for name in ("ben", "cy", "di"):
        reply(shared, ME_TOO, author=user(name))
    first, *_, last = entries(moderator)
    assert (first["title"], first["others"], last["id"], last["others"]) == (TITLE, 3, str(alone.pk), 0)


def test_ideas_of_any_age_are_listed_by_demand(moderator):
    def propose(title, body, name, days):
        idea = ask(title, body, author=user(name), created=now() - timedelta(days=days))
        correct(moderator, idea, purpose="idea")
        return idea

    export = propose("Export dashboards as PDF", "Please add a button for it.", "ada", 1)
    dark = propose("Please add a dark mode", "A dark theme would be easier on the eyes at night.", "ben", 900)
    again = propose("Feature request: dark theme", "The white pages hurt my eyes. Please add a dark mode.", "cy", 30)
    reply(dark, "+1, me too!", author=user("di"))
    assert groups(moderator, "ideas") == [(3, {dark.pk, again.pk}), (1, {export.pk})]
    assert "Export dashboards as PDF" in moderator.get(f"{PAGE}ideas/").content.decode()
    assert moderator.get("/cqa/api/v1/ideas/", {"category": category("Other").pk}).status_code == 403
