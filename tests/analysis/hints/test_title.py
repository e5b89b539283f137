import pytest

from cqa_plugin.analysis.text.boilerplate import Boilerplate


@pytest.mark.parametrize(
    ("title", "excerpt", "rewrite"),
    [
        ("URGENT!!! Printer will not connect", "URGENT", "Printer will not connect"),
        ("[URGENT] .NET build fails", "URGENT", ".NET build fails"),
        ("URGENT my printer is offline", "URGENT", "My printer is offline"),
        ("Why is my printer offline? Please help!!", "Please help", "Why is my printer offline?"),
        ("跪求大神！！！pip 安装总是超时怎么办？", "跪求大神", "pip 安装总是超时怎么办？"),
        ("HELP!! https://example.org/a is blank", "HELP", "https://example.org/a is blank"),
        ("【急】印表機為什麼無法連線？？？謝謝", "急", "印表機為什麼無法連線？"),
        ("HELP MY SITE IS DOWN", "HELP MY SITE IS DOWN", "My site is down"),
        ("WHY CAN'T I OPEN A PDF ON WIN11", "WHY CAN'T I OPEN A PDF ON WIN11", "Why can't I open a PDF on WIN11"),
        ("跪求大神！打印机无法连接，在线等！！", "跪求大神", "打印机无法连接"),
        ("跪求2020年的考试真题！！！", "跪", "求2020年的考试真题"),
        ("HELP!!! Hamster!!!", "HELP", None),
        ("URGENT!!! PLEASE HELP!!!", "URGENT!!! PLEASE HELP!!!", None),
    ],
)
def test_noise_is_pointed_at_and_left_out(hints, title, excerpt, rewrite):
    hint = hints(title)["title_noise"]
    assert (hint.severity, hint.field, hint.excerpt, hint.rewrite) == ("fix", "title", excerpt, rewrite)
    assert rewrite is None or "title_noise" not in hints(rewrite)


@pytest.mark.parametrize(
    "title",
    [
        "如何用 SQL 导出 CSV？",
        "AWS EC2 VPC NAT DNS",
        "LEFT JOIN WHERE ID IS NULL",
        "ERR_SSL_PROTOCOL_ERROR ON IOS",
        "Why is the URGENT flag set in TCP?",
        "求助：打印机无法连接",
        "Why is my printer offline????",
        "Why is my printer offline? Please help",
        "打印机为什么无法连接？急！",
        "跪求2020年的考试真题",
        "HELP: Why is my printer offline?",
    ],
)
def test_acronyms_custom_and_one_mild_plea_are_no_noise(hints, title):
    assert "title_noise" not in hints(title)


def test_a_rewrite_takes_no_shouting_from_the_body(hints):
    found = hints("WHICH BAKERIES DELIVER CAKES", "I mean BAKERIES that DELIVER on a Sunday, not shops that post them.")
    assert found["title_noise"].rewrite == "Which bakeries deliver cakes"


def test_no_title_is_cut_from_a_sentence_that_runs_into_a_plea(hints):
    body = "I want to print a scale model of our town hall any one can help me please"
    assert hints("Question", body)["vague_title"].rewrite is None


def test_a_rewrite_keeps_the_sites_prefix_and_the_bodys_spelling(hints):
    prefix = Boilerplate(title_prefixes=("[Bug]",))
    found = hints("[Bug] MY API CALL FAILS IN CHROME", "The API works, but not in Chrome.", boilerplate=prefix)
    assert found["title_noise"].rewrite == "[Bug] My API call fails in Chrome"


@pytest.mark.parametrize(
    "title", ["求助", "Help", "A quick question", "请教一个问题", "My code doesn't work", "代码报错"]
)
def test_a_title_that_names_nothing_is_vague(hints, title):
    assert hints(title)["vague_title"].severity == "fix"


@pytest.mark.parametrize(
    "title",
    ["升级系统后打印机为什么无法连接", "How do I reverse a list in Python?", "Why is the sky blue?", "什么是复利"],
)
def test_a_clear_title_alone_gets_no_hint(hints, title):
    assert hints(title) == {}


@pytest.mark.parametrize(
    ("title", "body", "rewrite"),
    [
        (
            "Question",
            "Hi. So how do I export a table to CSV in PostgreSQL? Thanks",
            "How do I export a table to CSV in PostgreSQL?",
        ),
        ("求助", "大家好。请问如何把数据库的表格导出为文本文件？谢谢", "如何把数据库的表格导出为文本文件？"),
        (
            "Question",
            "Hi. My nightly export stops after ten thousand rows. Why is that?",
            "My nightly export stops after ten thousand rows",
        ),
        ("求助", "导出表格的时候总是中途报错退出。这到底是什么原因造成的呢？", "导出表格的时候总是中途报错退出"),
        ("Question", "Any ideas? Thanks in advance.", None),
        ("Question", "I started here last spring with two colleagues. If so, would that be the same for them?", None),
        ("求助", "去年刚换了一个新单位。这种情况大家觉得可以吗？", None),
    ],
)
def test_the_sentence_that_says_most_is_offered_as_the_title(hints, title, body, rewrite):
    assert hints(title, body)["vague_title"].rewrite == rewrite


@pytest.mark.parametrize(
    ("title", "second", "rewrite"),
    [
        (
            "How do I renew my passport? And where can I buy cheap flights?",
            "And where can I buy cheap flights?",
            "How do I renew my passport?",
        ),
        (
            "How do I install Python and why is my cat sneezing?",
            "and why is my cat sneezing?",
            "How do I install Python?",
        ),
        ("怎么安装显卡驱动？另外哪个编辑器好用？", "另外哪个编辑器好用？", "怎么安装显卡驱动？"),
        ("怎么重置路由器？哪款笔记本适合打游戏？", "哪款笔记本适合打游戏？", "怎么重置路由器？"),
    ],
)
def test_unrelated_questions_are_cut_to_the_first(hints, title, second, rewrite):
    hint = hints(title)["multiple_questions"]
    assert (hint.excerpt, hint.rewrite) == (second, rewrite)
    assert "multiple_questions" not in hints(rewrite)


@pytest.mark.parametrize(
    "title",
    [
        "Is tea better than coffee? Why?",
        "How do I sort and filter a list?",
        "Why is pip slow? Can anyone help?",
        "How do I get a visa for Japan? And how long does a visa take?",
        "Are cofounders employees? Do they need a wage?",
        "住院能报销吗？需要什么资料？",
        "签证可以加急吗？要多少钱？",
    ],
)
def test_a_question_and_its_sequel_are_one(hints, title):
    assert "multiple_questions" not in hints(title)


@pytest.mark.parametrize(
    ("title", "vague"),
    [
        ("Garden hose question", True),
        ("Is garden mulch safe?", False),
        ("Garden hose leaks near brass coupling", False),
        ("关于报销的问题", True),
        ("差旅费怎么报销，请教", False),
    ],
)
def test_a_title_that_only_names_a_topic_is_vague(hints, title, vague):
    assert ("vague_title" in hints(title)) == vague


def test_a_fault_in_something_named_is_not_vague(hints):
    assert "vague_title" not in hints("Why is pip not working?")
