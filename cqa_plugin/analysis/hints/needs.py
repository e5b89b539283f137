"""What helpers would have to ask for: a detail that matters to this kind of question, and that the draft lacks."""

import re
from collections.abc import Callable, Container
from math import inf
from typing import NamedTuple

from cqa_plugin.analysis.odds import sigmoid
from cqa_plugin.analysis.translation import gettext_noop, translate

from . import forms
from .catalog import Finding
from .draft import Draft
from .outlines import HEADINGS, outline

_SURELY_LACKING, _LIKELY_LACKING = 0.48, 0.35
_MOST_NAMED = 3
_OFTEN_HERE = 0.2  # in log odds
_HERE = gettext_noop("Helpers here often ask for this. {advice}")


class Need(NamedTuple):
    code: str
    asked_as: str
    """The one of `labels.DETAILS` that a request for it counts as."""
    name: str
    """As the message of another need goes on to ask for it."""
    sure: float
    """How surely thin a draft must be for this hint."""
    is_shown: Callable[[Draft], bool] = lambda draft: False
    """By its form, whatever the model makes of the words."""
    sure_of_a_title: float = inf
    """The same where it has no body. Most details may only be the next thing to write."""
    lead: float = 0
    """Over the broader needs that go with it."""


def _has(form: re.Pattern[str]) -> Callable[[Draft], bool]:
    return lambda draft: draft.has_anywhere(form)


def _has_picture(draft: Draft) -> bool:
    return draft.picture_at is not None


def _shows_an_error(draft: Draft) -> bool:
    return draft.has_machine_text or _has_picture(draft) or draft.whole.has(forms.ERROR_TEXT)


def _shows_text(draft: Draft) -> bool:
    return draft.has_machine_text


def _has_a_budget(draft: Draft) -> bool:
    return draft.whole.has(forms.AMOUNT)


def _names_a_place(draft: Draft) -> bool:
    return bool(forms.PLACE.search(draft.whole.written))


NEEDS = {
    "version": Need("missing_version", "version", gettext_noop("the version number"), 0.62, _has(forms.VERSION)),
    "error": Need("missing_outcome", "error", gettext_noop("exactly what happens"), 0.7, _shows_an_error),
    "platform": Need("missing_platform", "platform", gettext_noop("your system or set-up"), 0.57, _has(forms.SYSTEM)),
    "sample": Need("missing_sample", "sample", gettext_noop("the code, settings or data concerned"), 0.53, _shows_text),
    "steps": Need("missing_steps", "steps", gettext_noop("the steps that you took"), 0.58),
    "screenshot": Need("missing_screenshot", "screenshot", gettext_noop("a picture"), 0.55, _has_picture),
    "goal": Need("missing_goal", "goal", gettext_noop("what you want to achieve"), 0.7),
    "attempts": Need("missing_attempts", "attempts", gettext_noop("what you have tried"), 0.6),
    "options": Need("missing_options", "goal", gettext_noop("the options that you have in mind"), 0.6, lead=0.4),
    "criteria": Need("missing_criteria", "goal", gettext_noop("what matters most to you"), 0.62, _has_a_budget, 0.7),
    "place": Need("missing_place", "circumstances", gettext_noop("your country or city"), 0.5, _names_a_place, 0.5),
    "date": Need("missing_date", "circumstances", gettext_noop("the date"), 0.55, sure_of_a_title=0.55, lead=0.3),
    "circumstances": Need(
        "missing_circumstances", "circumstances", gettext_noop("the facts of your case"), 0.55, sure_of_a_title=0.75
    ),
}


def _shift(draft: Draft, name: str) -> float:
    return draft.site_shifts.get(NEEDS[name].asked_as, 0)


def lacking(draft: Draft) -> dict[str, float]:
    """The details that the draft needs if it is too thin, each with its chance. The first is the one to ask for."""
    chances = {
        name: sigmoid(draft.log_odds[f"lacks.{name}"] + _shift(draft, name))
        for name, need in NEEDS.items()
        if not need.is_shown(draft) and translate(HEADINGS[name], draft.question.language) not in draft.body.written
    }
    likely = ((name, chance) for name, chance in chances.items() if chance >= _LIKELY_LACKING)
    return dict(sorted(likely, key=lambda item: -item[1] - NEEDS[item[0]].lead))


def most_needed(draft: Draft, off: Container[str]) -> dict[str, Finding]:
    """One hint at most, under the code of the likeliest need. It names the others too, to spare a second round."""
    chances = {name: chance for name, chance in lacking(draft).items() if NEEDS[name].code not in off}
    if not chances:
        return {}
    first, *others = list(chances)[:_MOST_NAMED]
    least = NEEDS[first].sure_of_a_title if draft.body_says_nothing else NEEDS[first].sure
    if chances[first] < _SURELY_LACKING or sigmoid(draft.log_odds["thin"] + _shift(draft, first)) < least:
        return {}
    finding = Finding(
        rewrite=outline(draft, [first, *others]),
        more=tuple(NEEDS[name].name for name in others),
        frame=_HERE if _shift(draft, first) >= _OFTEN_HERE else "",
    )
    return {NEEDS[first].code: finding}
