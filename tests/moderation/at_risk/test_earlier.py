from cqa_plugin.demo.adapter import DemoAdapter
from cqa_plugin.demo.models import Question
from cqa_plugin.pipeline.batches import drain
from tests.posts import ask, reply, user

from .conftest import API, ME_TOO


def earlier(client, question):
    drain()
    return client.get(f"{API}{question.pk}/answer/").json()


def test_the_best_earlier_answer_comes_with_a_reply_that_links_to_it(moderator):
    reply(ask(author=user("di")), ME_TOO)
    answer = reply(ask(author=user("cy")))
    found = earlier(moderator, ask())
    assert found["thread"]["answer"]["excerpt"].startswith("Your proxy closes idle connections")
    assert f"\nhttp://testserver{answer.get_absolute_url()}\n" in found["reply"]


def test_there_is_none_where_no_like_question_has_an_answer(moderator):
    ask(author=user("cy"))
    reply(ask("How long should a sourdough loaf rise?", "It stays flat."), "Twelve hours, because wild yeast is slow.")
    assert earlier(moderator, ask()) == {"thread": None, "reply": None}


def test_an_answer_that_the_thread_already_links_to_is_not_offered_again(moderator):
    answer, question = reply(ask(author=user("cy"))), ask()
    reply(question, f"See [this thread]({answer.question.get_absolute_url()}).")
    assert earlier(moderator, question)["thread"] is None


def test_the_reply_is_in_the_askers_language(moderator):
    asked = "pip 安装依赖时总是超时，应该怎么解决？", "每次运行 pip install 都会超时。"
    reply(
        ask(*asked, author=user("cy")), "这是因为默认源在国外。换成国内的镜像源，再把超时时间调大，就可以正常安装了。"
    )
    assert "有人问过" in earlier(moderator, ask(*asked))["reply"]


def test_a_thread_that_the_asker_may_not_read_is_not_offered(moderator, monkeypatch):
    def own_only(adapter, reader):
        return Question.objects.all() if reader == user("mo") else Question.objects.filter(author=reader)

    reply(ask(author=user("cy")))
    monkeypatch.setattr(DemoAdapter, "questions_for", own_only)
    assert earlier(moderator, ask())["thread"] is None
