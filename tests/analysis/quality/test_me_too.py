import pytest

from cqa_plugin.analysis.quality.me_too import is_bare

TITLE = "Why does the exporter crash in version 4.2?"


@pytest.fixture
def bare(reader):
    return lambda body, title=TITLE: is_bare(reader.read(body, "markdown"), reader.read_question(title))


@pytest.mark.parametrize(
    "body",
    [
        "+1",
        "Same problem here. Did you find a solution?",
        "Hi Robin, were you able to fix this? I am facing the exact same issue.",
        "The exporter does crash for me too, in version 4.2",
        "> Why does it crash on Fedora 39?\n\nAny news?",
        "Have you solved it",
        "同问，楼主解决了吗",
        "幫頂一下",
    ],
)
def test_stock_words_a_name_and_the_questions_own_words_add_nothing(bare, body):
    assert bare(body)


@pytest.mark.parametrize(
    "body",
    [
        "Same problem, 4.3 too",
        "Same problem on my Mac",
        "Same here, but only when the file name holds a space",
        "Same error: `KeyError`",
        "Same error:\n\n```\nKeyError\n```",
        "Same here ![](crash.png)",
        "Same here https://example.org/log",
        "Same here, rebooting fixed it",
        "同样的问题，重启解决了",
        "debian 同样的问题",
        "同样的问题，重装驱动以后就正常了",
    ],
)
def test_a_fact_or_evidence_is_something(bare, body):
    assert not bare(body)


@pytest.mark.parametrize(
    ("title", "is_poll"),
    [
        ("Anyone else unable to sign in?", True),
        ("Is the package mirror down?", True),
        ("大家有没有遇到登录失败", True),
        ("镜像站挂了吗", True),
        ("Can anyone help me sign in?", False),
        ("How do I shut the server down?", False),
        ("有没有好用的镜像站", False),
    ],
)
def test_it_is_the_answer_where_the_title_asks_who_else(bare, title, is_poll):
    assert bare("Same here", title) != is_poll
