import pytest

from cqa_plugin.analysis.text.boilerplate import Boilerplate


@pytest.mark.parametrize(
    ("title", "excerpt", "rewrite"),
    [
        ("URGENT!!! Printer will not connect", "URGENT", "Printer will not connect"),
        ("[URGENT] .NET build fails", "URGENT", ".NET build fails"),
        ("URGENT my printer is offline", "URGENT", "My printer is offline"),
        ("Why is my printer offline? Please help!!", "Please help", "Why is my printer offline?"),
        ("Printer offline - need help asap", "need help asap", "Printer offline"),
        ("Why is my printer offline????", "????", "Why is my printer offline?"),
        ("Printer offline!!!What now", "!!!", "Printer offline!What now"),
        ("跪求大神！！！pip 安装总是超时怎么办？", "跪求大神", "pip 安装总是超时怎么办？"),
        ("HELP MY SITE IS DOWN", "HELP MY SITE IS DOWN", "My site is down"),
        ("WHY CAN'T I OPEN A PDF ON WIN11", "WHY CAN'T I OPEN A PDF ON WIN11", "Why can't I open a PDF on WIN11"),
        ("Help! https://example.org/a is blank", "Help", "https://example.org/a is blank"),
        ("跪求大神！打印机无法连接，在线等！！", "跪求大神", "打印机无法连接"),
        ("【急】印表機為什麼無法連線？謝謝", "急", "印表機為什麼無法連線？"),
        ("跪求2020年的考试真题", "跪", "求2020年的考试真题"),
        ("打印机为什么无法连接？？？", "？？？", "打印机为什么无法连接？"),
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
        "Why is my printer offline??",
    ],
)
def test_acronyms_and_custom_are_no_noise(hints, title):
    assert "title_noise" not in hints(title)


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
        ("Question", "My export stops. Why does it stop after ten thousand rows? Any ideas?", None),
        ("求助", "导出总是中断。这到底是什么原因造成的呢？", None),
    ],
)
def test_only_a_question_that_stands_alone_is_offered_as_the_title(hints, title, body, rewrite):
    assert hints(title, body)["vague_title"].rewrite == rewrite


@pytest.mark.parametrize(
    ("title", "second", "rewrite"),
    [
        (
            "How do I renew my passport? And where can I buy cheap flights?",
            "And where can I buy cheap flights?",
            "How do I renew my passport?",
        ),
        ("去日本需要什么签证？机票多少钱？哪里住宿便宜？", "机票多少钱？", "去日本需要什么签证？"),
        ("下月去日本，签证要多少钱，机票在哪里买？", "机票在哪里买？", "下月去日本，签证要多少钱？"),
    ],
)
def test_several_questions_are_cut_to_the_first(hints, title, second, rewrite):
    hint = hints(title)["multiple_questions"]
    assert (hint.excerpt, hint.rewrite) == (second, rewrite)
    assert "multiple_questions" not in hints(rewrite)


@pytest.mark.parametrize(
    ("title", "several"),
    [
        ("How do I install Python and why is pip so slow?", True),
        ("怎么安装显卡驱动？另外哪个编辑器好用？", True),
        ("Is tea better than coffee? Why?", False),
        ("How do I sort and filter a list?", False),
        ("Why is pip slow? Can anyone help?", False),
    ],
)
def test_the_form_of_a_title_can_show_two_questions(hints, title, several):
    assert ("multiple_questions" in hints(title, about="procedure")) == several


@pytest.mark.parametrize(
    ("title", "too_little", "enough"),
    [
        ("签证要多少钱，机票在哪里买", 0.05, 0.2),
        ("签证怎么办理？机票怎么改签？", 0.7, 0.9),
        ("这款耳机怎么样？适合跑步吗？", 0.7, 0.9),
        ("签证可以加急吗？要多少钱？", 0.4, 0.6),
        ("签证要多少钱？有人知道吗？", 0.7, 0.9),
        ("Are cofounders employees? Do they need a wage?", 0.5, 0.6),
    ],
)
def test_the_more_alike_two_questions_look_the_surer_the_model_must_be(hints, title, too_little, enough):
    assert "multiple_questions" not in hints(title, about="procedure", multiple_probability=too_little)
    assert "multiple_questions" in hints(title, about="procedure", multiple_probability=enough)


@pytest.mark.parametrize(
    ("title", "vague"),
    [
        ("Garden hose options", True),
        ("Is garden mulch safe?", False),
        ("Garden hose leaks near brass coupling", False),
        ("关于差旅费报销的问题", True),
        ("差旅费怎么报销，请教", False),
        ("差旅费报销被退回", False),
    ],
)
def test_a_doubtful_title_is_vague_if_it_only_names_a_topic(hints, title, vague):
    assert ("vague_title" in hints(title, about="procedure", vague_probability=0.55)) == vague
    assert "vague_title" not in hints(title, about="procedure", vague_probability=0.2)


def test_a_fault_in_something_named_is_not_vague(hints):
    assert "vague_title" not in hints("Why is pip not working?", about="reason")
