import pytest
from django.contrib.auth.models import AnonymousUser, Permission
from django.core.management import call_command

from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import EVERYWHERE, Misconfigured, Refused, keys_of
from cqa_plugin.models import QuestionResult, ReplyResult
from cqa_plugin.needs_help.waiting import unanswered
from tests.plainsite.models import ANSWERS, QUESTIONS, Problem, Remedy
from tests.posts import GOOD, THANKS, TITLE, user

GUEST = AnonymousUser()


@pytest.fixture
def problem(plainsite):
    return Problem.objects.create(headline=TITLE, writer=user("ada"), board="db", keywords="django, postgres")


@pytest.fixture
def moderator(db):
    user("mo").user_permissions.add(Permission.objects.get(codename="moderate"))
    return user("mo")


def remedy(problem, text=GOOD, **fields):
    return str(Remedy.objects.create(problem=problem, text=text, writer=user("ben"), **fields).pk)


def test_settings_alone_get_a_site_scored(problem):
    remedy(problem, THANKS)
    Problem.objects.create(headline="A private message", private=True)
    call_command("cqa_backfill", verbosity=0)
    assert (problem.cqa.level1, problem.cqa.category, problem.cqa.tags) == ("reason", "db", ["django", "postgres"])
    assert Remedy.objects.get(cqa__low_quality=True).cqa.kind == "thanks"
    assert QuestionResult.objects.count() == 1


def test_threads_load_in_two_queries_without_hidden_replies(problem, django_assert_num_queries):
    first, hidden, chosen = remedy(problem), remedy(problem, removed=True), remedy(problem, chosen=True)
    ids = [str(problem.pk), str(Problem.objects.create(headline="Gone", removed=True).pk), "no uuid"]
    with django_assert_num_queries(2):
        (thread,) = get_adapter().threads(ids)
    assert [(reply.id, reply.accepted) for reply in thread.replies] == [(first, False), (chosen, True)]
    assert [reply.id for reply in get_adapter().threads(ids, [hidden])[0].replies] == [first, hidden, chosen]


def test_paging_visits_each_thread_once(plainsite):
    ids = {str(Problem.objects.create(headline=TITLE).pk) for _ in range(5)}
    first = get_adapter().thread_ids(None, 3)
    assert sorted([*first, *get_adapter().thread_ids(first[-1], 3)]) == sorted(ids)


def test_what_is_shown_names_no_anonymous_author(problem):
    signed, unsigned = remedy(problem, chosen=True), remedy(problem, unsigned=True)
    (question,) = get_adapter().visible_questions(GUEST, [str(problem.pk)]).values()
    assert (question.title, question.url, question.solved) == (TITLE, problem.get_absolute_url(), True)
    replies = get_adapter().visible_replies(GUEST, [signed, unsigned])
    assert {id: post.author for id, post in replies.items()} == {signed: "ben", unsigned: None}


@pytest.mark.parametrize(("question", "reply"), [(True, False), (False, True)], ids=["question", "reply"])
def test_an_anonymous_post_is_never_tied_to_a_signed_one(problem, question, reply):
    Problem.objects.update(unsigned=question)
    own = Remedy.objects.create(problem=problem, text=THANKS, writer=problem.writer, unsigned=reply)
    call_command("cqa_backfill", verbosity=0)
    assert not own.cqa.by_asker
    assert "by_asker" not in [reason["code"] for reason in own.cqa.reasons]


@pytest.mark.parametrize(("question", "reply"), [(True, False), (False, True), (True, True)])
def test_an_askers_own_reply_is_no_answer_though_either_post_is_anonymous(problem, question, reply):
    Problem.objects.update(unsigned=question)
    own = Remedy.objects.create(problem=problem, text=THANKS, writer=problem.writer, unsigned=reply)
    call_command("cqa_backfill", verbosity=0)
    assert (problem.cqa.answered_at, own.cqa.by_asker) == (None, question and reply)
    ReplyResult.objects.update(predicted_kind="thin")
    assert unanswered(EVERYWHERE).count() == 1


def test_two_deleted_authors_are_not_one_person(problem):
    Problem.objects.update(writer=None)
    Remedy.objects.create(problem=problem, text=GOOD)
    call_command("cqa_backfill", verbosity=0)
    assert problem.cqa.answered_at


def test_private_threads_are_shown_to_nobody(problem, moderator):
    reply = remedy(problem)
    Problem.objects.update(private=True)
    assert get_adapter().visible_questions(moderator, [str(problem.pk)]) == {}
    assert get_adapter().visible_replies(moderator, [reply]) == {}


@pytest.mark.parametrize("model", ["Remedy", "KeptRemedy"], ids=["plain", "left out by the default manager"])
def test_a_hidden_reply_is_shown_to_moderators_only_and_can_be_restored(problem, moderator, rf, configure, model):
    configure(ANSWERS={**ANSWERS, "model": f"plainsite.{model}"})
    adapter, reply = get_adapter(), remedy(problem)
    adapter.hide(rf.post("/"), reply)
    assert [bool(adapter.visible_replies(who, [reply])) for who in (GUEST, user("ben"), moderator)] == [0, 0, 1]
    assert [judged.id for judged in adapter.threads([str(problem.pk)], [reply])[0].replies] == [reply]
    adapter.restore(rf.post("/"), reply)
    assert adapter.visible_replies(GUEST, [reply])


def test_without_a_hidden_field_hiding_is_refused(problem, configure, rf):
    configure(ANSWERS={**ANSWERS, "hidden": None})
    with pytest.raises(Refused):
        get_adapter().hide(rf.post("/"), remedy(problem))


def test_a_site_that_requires_login_is_members_only(problem, settings):
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, "django.contrib.auth.middleware.LoginRequiredMiddleware"]
    assert [bool(get_adapter().visible_questions(who, [str(problem.pk)])) for who in (GUEST, user("ada"))] == [0, 1]


@pytest.mark.parametrize(
    ("markup", "body"),
    [
        ("markdown", "**We've closed** this topic."),
        ("html", "<p>We&#39;ve <b>closed</b> this topic.</p>"),
        ("text", " We've closed this topic."),
    ],
)
def test_a_notice_is_known_by_the_words_that_readers_see(problem, configure, markup, body):
    configure(MARKUP=markup, NOTICES=["We've closed"])
    remedy(problem, body)
    answer = remedy(problem, "Why do you think we've closed it?")
    assert [reply.id for reply in get_adapter().threads([str(problem.pk)])[0].replies] == [answer]


@pytest.mark.parametrize("field", ["writer", "written"])
def test_a_field_that_cannot_hold_tags_is_refused(plainsite, configure, field):
    configure(QUESTIONS={**QUESTIONS, "tags": field})
    with pytest.raises(Misconfigured, match="'keywords' or None"):
        get_adapter()


def test_categories_are_named(problem):
    assert get_adapter().category_names() == {"db": "db"}


def test_an_id_that_no_database_could_hold_is_a_miss():
    assert keys_of(ReplyResult, ["a", "a\0", "a" * 300]) == ["a"]
