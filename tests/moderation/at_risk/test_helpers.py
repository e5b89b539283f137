from datetime import datetime, timedelta

from django.contrib.auth.models import User

from cqa_plugin.clock import now
from cqa_plugin.models import Invitation, InvitationChoice
from cqa_plugin.needs_help.helpers import candidates_for
from cqa_plugin.pipeline.batches import drain
from tests.posts import ADVERT, THANKS, TITLE, ask, category, reply, user

from .conftest import API

LOAF = "How long should a sourdough loaf rise?", "It stays flat."
RISE = "Give it twelve hours in a warm place, because wild yeast is slow."


def helpers(client, question):
    drain()
    return client.get(f"{API}{question.pk}/helpers/").json()["helpers"]


def names(client, question):
    return [helper["name"] for helper in helpers(client, question)]


def test_helpers_have_lately_answered_questions_like_it(moderator):
    earlier, yesterday = ask(author=user("cy")), now() - timedelta(days=1)
    answer = reply(earlier, author=user("ben"), created=yesterday)
    for _ in range(2):
        reply(ask(*LOAF, author=user("cy")), RISE, author=user(f"baker{_}"), created=yesterday)
    first, *others = helpers(moderator, question := ask(author=user("ada")))
    assert (first["id"], first["name"], len(others)) == (str(user("ben").pk), "ben", 2)
    assert first["answers"] == [{"title": TITLE, "url": answer.get_absolute_url()}]
    assert abs(datetime.fromisoformat(first["last_active"]) - yesterday) < timedelta(minutes=1)
    assert first["why"] == ["last replied 1\xa0day ago", "1 thread in 30 days"]
    assert candidates_for(str(question.pk))[0] == first["id"]


def test_no_one_is_named_who_will_not_come(moderator):
    earlier = ask(author=user("cy"))
    reply(earlier, author=user("veteran"), created=now() - timedelta(days=60))
    reply(earlier, THANKS, author=user("grateful"))
    reply(earlier, ADVERT, author=user("advertiser"))
    for author in (None, user("ada"), user("banned"), user("ben")):
        reply(earlier, author=author)
    User.objects.filter(username="banned").update(is_active=False)
    assert names(moderator, ask(author=user("ada"))) == ["ben"]


def test_a_spammer_is_not_named_for_a_reply_that_passed_but_a_regular_outlives_one_flag(moderator):
    for name, answers in (("advertiser", 1), ("ben", 5)):
        reply(ask(author=user("cy")), ADVERT, author=user(name))
        for _ in range(answers):
            reply(ask(author=user("cy")), author=user(name))
    assert names(moderator, ask(author=user("ada"))) == ["ben"]


def test_replies_in_another_moderators_category_name_no_one(moderator):
    reply(ask(category=category("Other")))
    assert helpers(moderator, ask()) == []


def test_the_load_is_spread(moderator):
    for number in range(2):
        earlier = ask(author=user(f"asker{number}"))
        for name in ("ben", "cy", "di"):
            reply(earlier, author=user(name))
    reply(earlier, author=user("newcomer"))
    question = ask()
    first, second, third = names(moderator, question)
    assert third == "newcomer"
    Invitation.objects.create(question_id=earlier.pk, person=user(first).pk)
    InvitationChoice.objects.create(person=user(second).pk, stopped=True)
    named = names(moderator, question)
    assert named[0] != first
    assert second not in named


def test_members_who_had_left_long_before_the_question_are_not_named(moderator):
    years_ago = now() - timedelta(days=5 * 365)
    reply(ask(author=user("cy"), created=years_ago), author=user("former"), created=years_ago)
    assert names(moderator, ask()) == []
    assert names(moderator, ask(created=years_ago + timedelta(days=40))) == ["former"]


def test_on_a_quiet_forum_someone_who_replied_this_season_is_named(moderator):
    reply(ask(author=user("cy")), author=user("veteran"), created=now() - timedelta(days=60))
    assert names(moderator, ask()) == ["veteran"]
