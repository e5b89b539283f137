import pytest

from cqa_plugin.analysis.text.boilerplate import Boilerplate

TITLE = "Why does my export stop after ten rows?"
CODE = "import csv\nrows = load('a.csv')\nfor row in rows:\nprint(row)"
LOG = 'Traceback (most recent call last):\nFile "a.py", line 3, in main\nKeyError: 7'
STORY = "The export ran well for a year and then it began to stop early. " * 25
PICTURE = "![shot](https://example.org/a.png)"

# A hint, the intent, a title, a body that earns the hint, and the same body put right.
CASES = [
    ("unformatted_code", "reason", TITLE, CODE, f"```\n{CODE}\n```"),
    ("unformatted_code", "reason", "导出为什么中断", f"日志：\n{LOG}", f"日志：\n```\n{LOG}\n```"),
    ("wall_of_text", "reason", TITLE, STORY, STORY.replace("early. ", "early.\n\n")),
    (
        "wall_of_text",
        "reason",
        "导出为什么中断",
        "我的导出用了一年都正常，后来总是中断。" * 30,
        "导出总是中断。\n\n" * 70,
    ),
    ("screenshot_of_error", "reason", TITLE, f"I get this error: {PICTURE}", f"I get this error: {PICTURE} `No row`"),
    ("screenshot_of_error", "reason", "导出为什么中断", f"报错如下{PICTURE}", f"报错如下{PICTURE}提示找不到文件"),
    ("empty_template", "reason", TITLE, "Operating system:\nVersion: 5.2", "Operating system: Debian\nVersion: 5.2"),
    (
        "empty_template",
        "reason",
        "导出为什么中断",
        "## 复现步骤\n## 期望结果\n导出完成",
        "## 复现步骤\n点击导出\n## 期望结果\n导出完成",
    ),
    ("no_question", "emotional", "This editor is useless", "It ate my work.", "It ate my work. Can I get it back?"),
    ("no_question", "emotional", "这个软件太垃圾了", "文件全丢了。", "文件全丢了。怎么找回？"),
    (
        "no_details",
        "procedure",
        "Printer won't connect",
        "See title, thanks",
        "It has been offline since Monday's update.",
    ),
    ("no_details", "procedure", "My wifi keeps dropping", "it doesnt work", "It drops each hour since Monday."),
    ("no_details", "reason", "打印机为什么无法连接", "如题，谢谢", "升级系统以后就一直显示离线。"),
    (
        "many_questions",
        "description",
        "Life as a nurse in Norway",
        "How long are night shifts on large wards? " * 6,
        "How long are shifts?",
    ),
    (
        "missing_attempts",
        "procedure",
        "Laptop won't boot",
        "The screen stays black.",
        "Black screen. I tried another charger.",
    ),
    ("missing_attempts", "procedure", "电脑蓝屏怎么解决", "昨天开始的。", "昨天开始的，重装过系统。"),
    ("missing_outcome", "reason", "Why is my macro not working?", "It sorts a sheet.", "It empties the sheet instead."),
    ("missing_outcome", "reason", "宏为什么不能用", "是排序用的宏。", "是排序用的宏，提示下标越界。"),
    ("missing_options", "choice", "Which one should I buy?", "A laptop for school.", "A ThinkPad or a MacBook."),
    ("missing_options", "choice", "选哪个比较好", "想买台笔记本。", "联想还是苹果。"),
    ("missing_criteria", "choice subjective", "Is Canon or Nikon better?", "", "It is for birds."),
    ("missing_criteria", "choice subjective", "佳能和尼康哪个好", "", "主要拍鸟。"),
    ("missing_place", "location", "Where is a good dentist near me?", "", "I live in Leeds."),
    ("missing_place", "yes_no", "Is it legal to record a call?", "", "I am in the UK."),
    ("missing_place", "location", "哪里可以办护照", "", "我在杭州。"),
    ("missing_version", "reason", TITLE, "It crashes in the latest version.", "It crashes in the latest version, 5.2."),
    ("missing_version", "reason", "导出为什么中断", "最新版总是闪退。", "最新版 5.2 总是闪退。"),
    ("missing_date", "quantity time_bound", "What will flights cost next summer?", "", "I fly in July."),
    ("missing_date", "description time_bound", "过几天东京天气怎么样", "", "5月3号出发。"),
    ("missing_circumstances", "yes_no specific subjective", "Should I quit my job?", "", STORY[:320]),
    (
        "missing_circumstances",
        "yes_no specific subjective",
        "我该辞职吗",
        "",
        "在这家公司做了五年，没有涨过工资，另一家给的待遇高三成，但是离家很远。",
    ),
]


@pytest.mark.parametrize(("code", "about", "title", "poor", "fixed"), CASES, ids=[case[0] for case in CASES])
def test_a_hint_goes_once_it_is_followed(hints, code, about, title, poor, fixed):
    hint = hints(title, poor, about=about)[code]
    assert hint.field == "body"
    assert hint.excerpt is None or hint.excerpt in f"{title}\n{poor}"
    assert code not in hints(title, fixed, about=about)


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
def test_ordinary_bodies_get_no_hint(hints, body):
    assert hints(TITLE, body, about="reason") == {}


@pytest.mark.parametrize(
    ("title", "body", "about"),
    [
        ("Forum search won't load", "Is anyone else seeing it?", "procedure"),
        ("教务处网站打不开", "昨天开始的。", "procedure"),
        ("三十七岁，想买疾病和养老方面的保险，什么险种适合我", "", "entity specific subjective"),
    ],
)
def test_no_tip_asks_for_what_would_not_help(hints, title, body, about):
    assert hints(title, body, about=about) == {}


def test_the_sites_own_template_counts(hints):
    template = Boilerplate(template_lines=("Printer model:", "Cable or wifi?"))
    body = "Printer model:\nCable or wifi? wifi"
    assert hints(TITLE, body, boilerplate=template)["empty_template"].excerpt == "Printer model"
    assert "empty_template" not in hints(TITLE, body)


def test_an_unwritten_body_is_not_blamed_for_what_it_lacks(hints):
    assert hints("Export to CSV is not working after moving the database to a new server", about="procedure") == {}


def test_an_outline_is_offered_and_must_then_be_filled_in(hints):
    body = "It sorts a sheet."
    outline = hints("Why is my macro not working?", body, about="reason")["missing_outcome"].rewrite
    assert list(hints("Why is my macro not working?", f"{body}\n\n{outline}", about="reason")) == ["empty_template"]


def test_news_gets_no_advice_on_asking(hints):
    assert hints("I PASSED MY DEFENCE!!!", STORY, about="emotional") == {}
    assert hints("I passed my defence!!!", "Thanks to anyone who gave advice.", about="emotional") == {}
