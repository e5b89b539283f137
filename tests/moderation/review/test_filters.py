from datetime import timedelta

import pytest
from django.contrib.auth.models import Group, User

from cqa_plugin.clock import now
from cqa_plugin.demo.models import Answer
from cqa_plugin.hosts.base import EVERYWHERE
from cqa_plugin.models import PostWords
from cqa_plugin.moderation.review.filters import SAMPLE_SIZE, ReplyFilters
from cqa_plugin.moderation.review.policy import HELPER_ANSWERS
from cqa_plugin.pipeline.batches import drain
from cqa_plugin.search import post_words
from tests.plainsite.models import Problem, Remedy
from tests.posts import GOOD, THANKS, TITLE, ask, category, reply, scored, user

pytestmark = pytest.mark.usefixtures("strict")

BUMP = "Same problem here. Did you find a solution?"


@pytest.fixture
def talk(desk):
    category("Talk", mode="discussion").moderators.add(desk.user)
    return ask(category=category("Talk"))


def test_the_queue_holds_non_answers_even_without_an_author(desk):
    question = ask()
    reply(question)
    orphan = reply(question, THANKS, author=None)
    drain()
    (item,) = desk.items()
    assert (item["id"], item["kind"], item["author"], item["body"]) == (str(orphan.pk), "thanks", None, THANKS)
    assert item["reasons"] and "vote" in item["message"]
    assert desk.judge(orphan, "not_answer").status_code == 201
    assert desk.queue() == []


def test_spam_comes_first_and_then_the_surest(desk):
    likely, sure, spam = scored(ask(), 0.9991), scored(ask(), 1), scored(ask(), 0.999, "spam")
    assert desk.queue() == [spam, sure, likely]


def test_history_is_a_filter(desk, configure):
    old, undated = scored(ask(), created=now() - timedelta(days=20)), scored(ask(), created=None)
    assert desk.queue() == []
    assert set(desk.queue("period=all")) == {old, undated}
    assert desk.queue("since=2001-01-01") == desk.queue(f"reply={old.pk}") == [old]
    configure(REVIEW_DAYS=30)
    assert desk.queue() == [old]


def test_normal_talk_stays_out_of_the_queue_but_can_be_listed(desk, talk, configure):
    chat = [scored(talk, kind=kind) for kind in ("thanks", "question", "off_topic", "link_only")]
    bump = scored(talk, kind="me_too", body=BUMP, author=talk.author)
    spam = scored(talk, kind="spam", author=talk.author)
    assert desk.queue() == [spam]
    assert set(desk.queue("show=flagged")) == {*chat, bump, spam}
    configure(REVIEW_KINDS={"discussion": ["link_only"]})
    assert desk.queue() == chat[-1:]


def test_an_accepted_answer_is_left_alone(desk, thanks):
    thanks.question.accepted_answer = thanks
    thanks.question.save()
    drain()
    assert (desk.queue(), desk.queue("show=flagged")) == ([], [thanks])


def test_staff_and_proven_helpers_are_exempt_in_discussions(desk, talk, configure):
    configure(REVIEW_KINDS={"discussion": ["link_only"]})
    staff = User.objects.create(username="sam", is_staff=True)
    for _ in range(HELPER_ANSWERS - 1):
        scored(ask(), 0, "good", GOOD, author=user("hal"))
    _, by_helper = (scored(talk, kind="link_only", author=author) for author in (staff, user("hal")))
    assert desk.queue() == [by_helper]
    scored(ask(), 0, "good", GOOD, author=user("hal"))
    assert desk.queue() == []
    configure(REVIEW_EXEMPT={"discussion": []})
    assert len(desk.queue()) == 2


def test_a_group_can_be_exempt(desk, thanks, configure):
    anonymous = scored(ask(), author=None)
    thanks.author.groups.add(Group.objects.create(name="Trusted"))
    configure(REVIEW_EXEMPT={"qa": ["Trusted"]})
    assert desk.queue() == [anonymous]


def test_search_goes_word_by_word_through_the_text_as_it_reads(desk):
    page = ask(markup="html")
    first = scored(page, body='<p>Thanks, 100% right: <code>make &amp;&amp; run</code>, as <a href="/x">here</a></p>')
    second = scored(ask("打印机为什么无法连接？"), body="谢谢")
    cases = {"THANKS": [first], "%25": [first], "%26%26": [first], "right+connections+make": [first]}
    cases |= {"href": [], "amp": [], "_": [], "right+wrong": [], "打印机+谢": [second], "印打": []}
    for words, found in cases.items():
        assert desk.queue(f"search={words}") == desk.queue(f"show=all&period=all&search={words}") == found, words


def test_a_word_too_common_to_list_its_posts_finds_the_same(desk, monkeypatch):
    wanted, _ = [scored(ask()), scored(ask())], scored(ask(), body="Much obliged")
    monkeypatch.setattr(post_words, "_FEW", 1)
    assert desk.queue("show=all&period=all&search=lot&ordering=written_at") == wanted


def test_search_follows_an_edit_and_keeps_nothing_of_a_hidden_reply(desk, thanks):
    thanks.body = "Much obliged"
    thanks.save()
    drain()
    assert (desk.queue("show=all&search=lot"), desk.queue("show=all&search=obliged")) == ([], [thanks])
    assert "obliged" not in PostWords.objects.get(reply=thanks.pk).hashes.lower()
    desk.judge(thanks, "not_answer", hide=True)
    drain()
    assert not PostWords.objects.filter(reply=thanks.pk)


def test_search_finds_replies_whose_keys_are_uuids(plainsite):
    problem = Problem.objects.create(headline=TITLE)
    wanted, _ = (Remedy.objects.create(problem=problem, text=text) for text in (GOOD, THANKS))
    drain()
    found = ReplyFilters(data={"search": "proxy"}).replies(EVERYWHERE)
    assert [row.pk for row in found] == [str(wanted.pk)]


def test_a_spot_check_is_a_small_steady_draw_that_no_filter_biases(desk, thanks):
    for number in range(SAMPLE_SIZE + 2):
        reply(ask(f"Why does connection {number} drop after a few minutes?"))
    drain()
    drawn = desk.queue("show=sample")
    assert len(drawn) == SAMPLE_SIZE and thanks not in drawn
    assert desk.queue("show=sample&kind=spam&ordering=quality") == drawn


def test_a_moderator_keeps_to_their_categories(desk):
    elsewhere = scored(ask(category=category("Other")))
    assert desk.queue() == desk.queue(f"show=all&reply={elsewhere.pk}") == []
    for path in ("review/", "replies/", "verdicts/"):
        assert desk.get(f"{path}?category={category('Other').pk}").status_code == 403
    assert desk.judge(elsewhere, "fine").status_code == 403
    assert not Answer.objects.get(pk=elsewhere.pk).cqa.verdict


@pytest.mark.parametrize(("use_tz", "zone"), [(True, "UTC"), (False, "Asia/Shanghai"), (False, "America/Chicago")])
def test_a_period_may_reach_the_calendars_ends(db, settings, use_tz, zone):
    settings.USE_TZ, settings.TIME_ZONE = use_tz, zone
    scored(ask())
    always = ReplyFilters(data={"since": "0001-01-01T00:00:00Z", "until": "9999-12-31T23:59:59Z"})
    assert always.replies(EVERYWHERE).count() == 1
