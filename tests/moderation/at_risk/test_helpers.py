from datetime import timedelta

from cqa_plugin.clock import now
from cqa_plugin.pipeline.batches import drain
from tests.posts import THANKS, TITLE, ask, category, reply, user


def helpers(client, question):
    drain()
    return client.get(f"/cqa/api/v1/at-risk/{question.pk}/helpers/").json()["helpers"]


def test_helpers_gave_good_answers_to_similar_questions_and_lately(moderator):
    earlier = ask(author=user("cy"))
    reply(earlier, author=user("veteran"), created=now() - timedelta(days=2000))
    answer = reply(earlier, author=user("ben"))
    reply(earlier, THANKS, author=user("grateful"))
    reply(earlier, author=None)
    reply(earlier, author=user("ada"))
    loaf = ask("How long should a sourdough loaf rise?", "It stays flat.", author=user("cy"))
    loaf.accepted_answer = reply(loaf, "Twelve hours, because wild yeast is slow.", author=user("baker"))
    loaf.save()
    found = helpers(moderator, ask(author=user("ada")))
    assert [helper["name"] for helper in found] == ["ben", "veteran"]
    assert found[0]["answers"] == [{"title": TITLE, "url": answer.get_absolute_url()}]


def test_scores_from_another_moderators_category_name_no_one(moderator):
    reply(ask(category=category("Other")))
    assert helpers(moderator, ask()) == []
