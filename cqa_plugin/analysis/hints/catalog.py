"""Every built-in hint, most useful first, with its wording."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from cqa_plugin.analysis.results import Edit
from cqa_plugin.analysis.translation import gettext_noop

Severity = Literal["fix", "tip"]
Field = Literal["title", "body", "category", "tags"]


@dataclass(frozen=True)
class Finding:
    """What a rule saw in one draft, before it is ranked and worded."""

    excerpt: str | None = None
    rewrite: str | None = None
    words: str = ""
    """Stands for `{words}` in the message, where that is not the excerpt."""
    edits: tuple[Edit, ...] = ()
    message: str = ""
    """In place of the catalog's, where this draft calls for other words."""
    more: tuple[str, ...] = ()
    """What else to add, which the message goes on to name."""
    frame: str = ""
    """Words around the message, for which `{advice}` stands."""


class Entry(NamedTuple):
    severity: Severity
    field: Field
    message: str
    outline: str = ""
    """Headings to add to the body, for the asker to fill in."""


def _detail(message: str) -> Entry:
    return Entry("tip", "body", message)


SECRET = "secret"
OFF_BY_DEFAULT = frozenset({"no_question", "many_questions", "missing_date"})
"""On real drafts these were too seldom worth acting on."""
CATALOG = {
    SECRET: Entry(
        "fix",
        "body",
        gettext_noop(
            "This seems to hold a password, a key or a personal number. Mask it before you post: anyone could read "
            "and use it."
        ),
    ),
    "no_question": Entry(
        "fix",
        "body",
        gettext_noop("Say what you would like to know. Readers can see that something is wrong, but not how to help."),
        gettext_noop("My question:"),
    ),
    "vague_title": Entry(
        "fix",
        "title",
        gettext_noop(
            "Put the actual question or problem in the title. People choose what to answer from the title alone."
        ),
    ),
    "title_noise": Entry(
        "fix",
        "title",
        gettext_noop("Leave pleas, capitals and extra punctuation out of the title. They only hide the question."),
    ),
    "multiple_questions": Entry(
        "fix",
        "title",
        gettext_noop(
            "The title asks about two unrelated things, and replies often answer only one. Give the second a post "
            "of its own."
        ),
    ),
    "unformatted_code": Entry(
        "fix",
        "body",
        gettext_noop(
            "Put the code or log in a code block. As plain text it loses its indentation and is hard to read or copy."
        ),
    ),
    "empty_template": Entry(
        "fix",
        "body",
        gettext_noop(
            "“{words}” is not filled in yet. Fill it in, or remove it if it does not apply, so that nobody has to ask."
        ),
    ),
    "screenshot_of_error": Entry(
        "fix",
        "body",
        gettext_noop("Paste the error's text as well as the picture. Text can be searched for and copied."),
        gettext_noop("Error message:"),
    ),
    "wall_of_text": Entry(
        "fix",
        "body",
        gettext_noop("Break this long paragraph into a few short ones. Readers skim, and may miss your question."),
    ),
    "no_details": Entry(
        "tip",
        "body",
        gettext_noop("Add some details below the title. Without them, people can only guess or ask back."),
    ),
    "missing_version": _detail(
        gettext_noop(
            "Give the version number. For a problem like this, it is among the first things that helpers need."
        )
    ),
    "missing_outcome": _detail(
        gettext_noop("Say exactly what happens, and paste any error message. Helpers need that to find the cause.")
    ),
    "missing_platform": _detail(
        gettext_noop("Say which system or device this is on, and how it is set up. The cause often lies there.")
    ),
    "missing_sample": _detail(
        gettext_noop("Show the code, settings or data concerned. Without them, helpers can only guess.")
    ),
    "missing_steps": _detail(gettext_noop("Say what you did, step by step, so that helpers can try it themselves.")),
    "missing_screenshot": _detail(gettext_noop("Add a screenshot or a photo, so that helpers can see what you see.")),
    "missing_goal": _detail(
        gettext_noop("Say more exactly what you want to achieve, with an example. The best way depends on that.")
    ),
    "missing_attempts": _detail(
        gettext_noop("Say what you have tried and where you got stuck, so that nobody suggests it again.")
    ),
    "missing_options": _detail(
        gettext_noop("Name the options that you are choosing between, so that people can compare them.")
    ),
    "missing_criteria": _detail(
        gettext_noop("Say what it is for and what matters most to you. Which is better depends on that.")
    ),
    "missing_place": _detail(
        gettext_noop("Say which country or city this is about. The answer differs from place to place.")
    ),
    "missing_date": _detail(gettext_noop("Give the date that you mean. The answer changes with time.")),
    "missing_circumstances": _detail(
        gettext_noop("Give the facts of your own case, and what you hope for. The right advice depends on them.")
    ),
    "many_questions": Entry(
        "tip",
        "body",
        gettext_noop(
            "This post asks {words} questions. Pick out the main one, or split the post: few people can answer "
            "them all."
        ),
    ),
    "better_category": Entry(
        "tip",
        "category",
        gettext_noop(
            "Questions like this are usually asked in “{words}”. The people who can answer are more likely to "
            "look there."
        ),
    ),
    "better_tags": Entry(
        "tip",
        "tags",
        gettext_noop(
            "Questions like this are usually tagged {words}. Tags bring a question to the people who follow them."
        ),
    ),
    "only_thanks": Entry("tip", "body", gettext_noop("Say what worked for you, too. That helps the next reader.")),
    "only_me_too": Entry(
        "tip", "body", gettext_noop("Same problem? Add your set-up or what you have tried, which may help to solve it.")
    ),
}
