"""Headings to add to a draft and fill in. They follow its form: a fault, a how-to, a choice, an idea or any other."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cqa_plugin.analysis.translation import gettext_noop, translate

if TYPE_CHECKING:
    from .draft import Draft

HEADINGS = {
    "version": gettext_noop("Version:"),
    "platform": gettext_noop("System or set-up:"),
    "steps": gettext_noop("What I did:"),
    "error": gettext_noop("What happened, with the exact message:"),
    "sample": gettext_noop("My code or settings:"),
    "screenshot": gettext_noop("Screenshot:"),
    "goal": gettext_noop("What I want to achieve:"),
    "attempts": gettext_noop("What I have tried:"),
    "options": gettext_noop("My options:"),
    "criteria": gettext_noop("What matters to me:"),
    "place": gettext_noop("Country or city:"),
    "date": gettext_noop("Date:"),
    "circumstances": gettext_noop("My situation:"),
}
OUTLINES = {
    "fault": ("steps", "error", "version"),
    "how_to": ("goal", "attempts"),
    "choice": ("options", "criteria"),
    "idea": ("goal",),
    "other": ("circumstances", "goal"),
}
"""What any draft of each form should say."""


def outline(draft: "Draft", details: Sequence[str] = ()) -> str:
    return "\n\n".join(translate(HEADINGS[name], draft.question.language) for name in details or OUTLINES[draft.form])
