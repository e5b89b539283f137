from django.contrib.auth.models import AnonymousUser

from cqa_plugin.demo.accounts import account
from cqa_plugin.demo.adapter import DemoAdapter
from cqa_plugin.demo.models import Category, Question


def test_a_thread_is_read_with_its_markup_votes_and_accepted_answer(question, answer):
    Question.objects.update(markup="html", votes=3, accepted_answer=answer)
    [thread] = DemoAdapter().threads([str(question.pk)])
    assert (thread.title, thread.markup, thread.score) == (question.title, "html", 3)
    assert [(reply.body, reply.accepted) for reply in thread.replies] == [(answer.body, True)]


def test_each_category_has_its_own_mode(db):
    modes = {str(Category.objects.create(name=mode, mode=mode).pk): mode for mode in Category.Mode.values}
    assert {category: DemoAdapter().mode(category) for category in modes} == modes
    assert DemoAdapter().mode(None) == DemoAdapter().mode("no such id") == "qa"


def test_guests_cannot_read_a_members_only_category(question):
    Category.objects.update(members_only=True)
    assert not DemoAdapter().visible_questions(AnonymousUser(), [str(question.pk)])
    assert DemoAdapter().visible_questions(account("member"), [str(question.pk)])


def test_staff_moderate_every_category_and_others_only_their_own(question):
    own = Category.objects.create(name="Own")
    own.moderators.add(account("member"))
    moderated = DemoAdapter().moderated
    assert moderated(account("member")).categories == {str(own.pk)}
    assert str(own.pk) in moderated(account("moderator")) and str(question.category_id) in moderated(
        account("moderator")
    )
    assert not moderated(account("asker")) and not moderated(AnonymousUser())
