"""Every built-in hint, most useful first, with its wording."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Severity = Literal["fix", "tip"]
Field = Literal["title", "body", "category", "tags"]


@dataclass(frozen=True)
class Finding:
    """What a rule saw in one draft, before it is ranked and worded."""

    excerpt: str | None = None
    rewrite: str | None = None
    words: str = ""
    """Stands for `{words}` in the message, where that is not the excerpt."""


class Entry(NamedTuple):
    severity: Severity
    field: Field
    message: dict[str, str]
    outline: dict[str, str]
    """Headings to add to the body, for the asker to fill in."""


def _entry(severity: Severity, field: Field, en: str, zh: str, outline: tuple[str, str] | None = None) -> Entry:
    return Entry(severity, field, {"en": en, "zh": zh}, {"en": outline[0], "zh": outline[1]} if outline else {})


CATALOG = {
    "no_question": _entry(
        "fix",
        "body",
        "Say what you would like to know. Readers can see that something is wrong, but not how to help.",
        "请写明你想问什么。读者看得出你遇到了麻烦，却不知道该怎么帮你。",
        ("My question:", "我的问题："),
    ),
    "vague_title": _entry(
        "fix",
        "title",
        "Put the actual question or problem in the title. People choose what to answer from the title alone.",
        "请把具体的问题写进标题。大家往往只看标题来决定是否回答。",
    ),
    "title_noise": _entry(
        "fix",
        "title",
        "Leave pleas, capitals and extra punctuation out of the title. They only hide the question.",
        "请去掉标题里的催促、恳求、全大写和多余的标点。它们会盖住问题，也换不来更快的回复。",
    ),
    "multiple_questions": _entry(
        "fix",
        "title",
        "The title asks more than one thing, and replies often answer only one. "
        "Keep the main question, and move the rest to the body or to a post of its own.",
        "标题里问了不止一件事，回答常常只顾得上其中一件。请保留最主要的问题，其余的写进正文或另外发帖。",
    ),
    "unformatted_code": _entry(
        "fix",
        "body",
        "Put the code or log in a code block. As plain text it loses its indentation and is hard to read or copy.",
        "请把代码或日志放进代码块。作为普通文字，它会丢失缩进，难以阅读和复制。",
    ),
    "empty_template": _entry(
        "fix",
        "body",
        "“{words}” is still empty. Fill it in, or remove it if it does not apply, so that nobody has to ask.",
        "“{words}”还没有填写。请补上，不适用就删掉，免得别人再追问。",
    ),
    "screenshot_of_error": _entry(
        "fix",
        "body",
        "Paste the error's text as well as the picture. Text can be searched for and copied.",
        "除了截图，也请贴出报错的文字。文字才能被搜索和复制。",
        ("Error message:", "报错信息："),
    ),
    "wall_of_text": _entry(
        "fix",
        "body",
        "Break this long paragraph into a few short ones. Readers skim, and may miss your question.",
        "请把这一大段分成几个小段。读者常常一扫而过，容易漏掉你的问题。",
    ),
    "no_details": _entry(
        "tip",
        "body",
        "Add some details below the title. Without them, people can only guess or ask back.",
        "请在正文里补充一些细节。否则别人只能猜测或反问。",
        ("My situation:\n\nWhat I have tried:\n\nMy question:", "我的情况：\n\n已经试过：\n\n我的问题："),
    ),
    "missing_outcome": _entry(
        "tip",
        "body",
        "Say exactly what happens, with any message, and what you expected. “{words}” can have many causes.",
        "请写明实际发生了什么（包括提示信息），以及你期望的结果。“{words}”可能有很多种原因。",
        ("What happened:\n\nWhat I expected:", "实际结果：\n\n期望结果："),
    ),
    "missing_options": _entry(
        "tip",
        "body",
        "Name the options that you are choosing between, so that people can compare them.",
        "请列出你正在考虑的选项，别人才能比较。",
        ("My options:", "可选方案："),
    ),
    "missing_place": _entry(
        "tip",
        "body",
        "Say which country or city this is about. The answer differs from place to place.",
        "请写明是哪个国家或城市。各地的答案并不相同。",
        ("Country or city:", "所在地区："),
    ),
    "missing_version": _entry(
        "tip",
        "body",
        "Give the version number. “{words}” may not be the same version for your readers.",
        "请写明版本号。你说的“{words}”和读者手里的未必是同一个版本。",
        ("Version:", "版本："),
    ),
    "missing_criteria": _entry(
        "tip",
        "body",
        "Say what it is for and what matters most to you. Which is better depends on that.",
        "请说明用途，以及你最看重什么。哪个更好取决于这些。",
        ("What matters to me:", "我最看重："),
    ),
    "missing_attempts": _entry(
        "tip",
        "body",
        "Say what you have tried and where you got stuck, so that nobody suggests it again.",
        "请说明你试过什么、卡在哪一步，免得别人重复建议。",
        ("What I have tried:", "已经试过："),
    ),
    "missing_circumstances": _entry(
        "tip",
        "body",
        "Tell people a little about your situation and goal. The right advice depends on them.",
        "请简单介绍你的情况和目标。合适的建议取决于这些。",
        ("My situation:", "我的情况："),
    ),
    "missing_date": _entry(
        "tip",
        "body",
        "Give the date that you mean by “{words}”. The answer changes with time.",
        "请写明“{words}”具体指什么时间。答案会随时间变化。",
        ("Date:", "时间："),
    ),
    "many_questions": _entry(
        "tip",
        "body",
        "This post asks {words} questions. Pick out the main one, or split the post: few people can answer them all.",
        "这个帖子问了 {words} 个问题。请突出最主要的一个，或分开发帖：很少有人能全部回答。",
    ),
    "better_category": _entry(
        "tip",
        "category",
        "Questions like this are usually asked in “{words}”. The people who can answer are more likely to look there.",
        "类似的问题通常发在“{words}”。能回答的人更可能在那里看到。",
    ),
    "better_tags": _entry(
        "tip",
        "tags",
        "Questions like this are usually tagged {words}. Tags bring a question to the people who follow them.",
        "类似的问题通常带有标签 {words}。标签能让关注它的人看到你的问题。",
    ),
}
