import pytest

from cqa_plugin.analysis.text.boilerplate import Boilerplate

TITLE = "Why does my export stop after ten rows?"
CODE = "import csv\nrows = load('a.csv')\nfor row in rows:\nprint(row)"
LOG = 'Traceback (most recent call last):\nFile "a.py", line 3, in main\nKeyError: 7'
STORY = "The export ran well for a year and then it began to stop early. " * 25
PICTURE = "![shot](https://example.org/a.png)"

# A hint, a title, a body that earns the hint, and the same body put right.
CASES = [
    ("unformatted_code", TITLE, CODE, f"```\n{CODE}\n```"),
    ("unformatted_code", "导出为什么中断", f"日志：\n{LOG}", f"日志：\n```\n{LOG}\n```"),
    ("wall_of_text", TITLE, STORY, STORY.replace("early. ", "early.\n\n")),
    (
        "wall_of_text",
        "导出为什么中断",
        "我的导出用了一年都正常，后来总是中断。" * 30,
        "导出总是中断。\n\n" * 70,
    ),
    ("screenshot_of_error", TITLE, f"I get this error: {PICTURE}", f"I get this error: {PICTURE} `No row`"),
    ("screenshot_of_error", "导出为什么中断", f"报错如下{PICTURE}", f"报错如下{PICTURE}提示找不到文件"),
    ("empty_template", TITLE, "Version:\nOS: Debian", "Version: 5.2\nOS: Debian"),
    (
        "empty_template",
        "导出为什么中断",
        "## 软件版本\n## 期望结果\n导出完成",
        "## 软件版本\n5.2\n## 期望结果\n导出完成",
    ),
    ("no_question", "I hate this useless editor", "It ate my work.", "It ate my work. Can I get it back?"),
    ("no_question", "这个软件太垃圾了", "越更新越难用，真是受够了。", "越更新越难用。怎么退回旧版？"),
    (
        "no_details",
        "Printer won't connect",
        "See title, thanks",
        "It has been offline since Monday's update.",
    ),
    ("no_details", "My wifi keeps dropping", "it doesnt work", "It drops each hour since Monday."),
    ("no_details", "打印机为什么无法连接", "如题，谢谢", "升级系统以后就一直显示离线。"),
    (
        "many_questions",
        "Life as a nurse in Norway",
        "How long are night shifts on large wards? " * 6,
        "How long are shifts?",
    ),
]


@pytest.mark.parametrize(("code", "title", "poor", "fixed"), CASES, ids=[case[0] for case in CASES])
def test_a_hint_goes_once_it_is_followed(hints, code, title, poor, fixed):
    hint = hints(title, poor)[code]
    assert hint.field == "body"
    assert hint.excerpt is None or hint.excerpt in f"{title}\n{poor}"
    assert code not in hints(title, fixed)


@pytest.mark.parametrize(
    "body",
    [
        "I read [the guide][1] twice;\nit never mentions proxies.\n\n[1]: https://example.org",
        "I need three things:\nspeed (mostly);\nsafety (always);\nand a low price (if possible);",
        "Let\n$$x = f(y)$$\n$$y = g(z)$$\n$$z = h(x)$$",
        "Budget:\nrent = 500\nfood = 200\nbooks = 50",
        f"The error bars look odd in this plot: {PICTURE}",
        "Here is what I see:",
        "Environment:\nOS: Debian",
        "Expected behavior:\nAll rows are written.",
        "# Background\n## The file\nIt has a million rows.",
        "0.5 " * 400,
    ],
)
def test_ordinary_bodies_get_no_fix(hints, body):
    assert "fix" not in [hint.severity for hint in hints(TITLE, body).values()]


def test_the_sites_own_template_counts(hints):
    template = Boilerplate(template_lines=("Printer model:", "Cable or wifi?"))
    body = "Printer model:\nCable or wifi? wifi"
    assert hints(TITLE, body, boilerplate=template)["empty_template"].excerpt == "Printer model"
    assert "empty_template" not in hints(TITLE, body)


def test_news_may_have_a_bland_title(hints):
    assert hints("My setup", "Finally finished my desk. Thought I would share it.") == {}
    assert hints("Some thoughts", "After ten years in academia I have learned that rest matters more than hours.") == {}
    assert hints("一点感想", "今天终于把论文投出去了，感谢大家。") == {}


def test_blank_fields_matter_only_under_a_question_that_is_unclear(hints):
    blank = "Operating system:\nProgram version:\nExpected behavior:\nActual behavior:"
    clear = "Is there a tutorial on translating the menus into Polish? I would like to contribute a translation."
    assert "empty_template" not in hints("Is there a tutorial on translating the menus?", f"{clear}\n\n{blank}")
    assert "only the template" in hints("Scans will not load", blank)["empty_template"].message


def test_a_full_report_may_skip_a_forms_optional_fields(hints):
    report = f"### What happened?\n\nOn 5.2 and Debian 12, any file stops at row ten.\n\n```\n{CODE}\n{LOG}\n```\n\n"
    assert hints(TITLE, f"{report}### Phone\n\n_No response_\n\n### Compiler\n\n_No response_") == {}


def test_news_gets_no_advice_on_asking(hints):
    assert hints("I PASSED MY DEFENCE!!!", "I am a doctor now, and so happy. " * 40) == {}
    assert hints("I passed my defence!!!", "Five years are over. Thanks to all of you who cheered me on.") == {}
