"""Rules on the form of the body."""

import re

from cqa_plugin.analysis.translation import gettext_noop

from . import cues, forms
from .catalog import Finding
from .draft import Draft, substance
from .lines import removal
from .outlines import outline
from .pasted import fences
from .title import is_vague
from .wording import Wording

_WALL_SIZE = 185
_LONG_LINE = re.compile(f"(?m)^.{{{_WALL_SIZE},}}")
_OF_A_VERSION = re.compile("version|版本", re.IGNORECASE)
_NEARLY_ALL = 0.8
_MANY_QUESTIONS = 6
_ESSAY_SIZE = 400  # whose questions are mostly rhetorical
_SURELY_A_COMPLAINT, _SURELY_AN_ERROR, _RATHER_THIN = 0.4, 0.78, 0.55
_ONLY_A_TEMPLATE = gettext_noop(
    "The text is still only the template. Describe your question or problem, and remove the lines that do not apply."
)


def no_question(draft: Draft) -> Finding | None:
    rants = draft.body.size and "?" not in draft.whole.folded and draft.chance("complains") >= _SURELY_A_COMPLAINT
    return Finding() if rants else None


def no_details(draft: Draft) -> Finding | None:
    """A title may be a whole question, and an empty body may only be the next thing to write."""
    if not draft.body_says_nothing:
        return None
    if is_vague(draft) or (draft.form == "fault" and (draft.body.size or substance(draft.title) <= 3)):
        return Finding(draft.body.excerpt, outline(draft))
    return None


def wall_of_text(draft: Draft) -> Finding | None:
    for line in draft.body.find_all(_LONG_LINE):
        # A log or data on one line has none of the small words that prose is made of.
        if line.size >= _WALL_SIZE and substance(line) < 0.92 * line.size and not draft.pasted:
            return Finding(line.excerpt)
    return None


def unformatted_code(draft: Draft) -> Finding | None:
    return Finding(draft.pasted.excerpt, edits=fences(draft.question.source, draft.lines)) if draft.pasted else None


def screenshot_of_error(draft: Draft) -> Finding | None:
    if draft.picture_at is None or draft.has_machine_text:
        return None
    return Finding() if draft.model.pictured_error_chance(draft) >= _SURELY_AN_ERROR else None


def empty_template(draft: Draft) -> Finding | None:
    """Blank fields bother nobody under a question that is clear without them. A template's own words do."""
    if not draft.unfilled:
        return None
    lines = [line for part in draft.unfilled for line in part.lines]
    share = sum(len(line.text) for line in lines) / sum(len(line.text) for line in draft.lines)
    is_much = share >= 0.5
    versions = [part for part in draft.unfilled if _OF_A_VERSION.search(part.label)]
    versions = [] if draft.has_anywhere(forms.VERSION) else versions
    is_skipped = any(part.is_skipped for part in draft.unfilled)
    is_untouched = sum(part.weight for part in draft.unfilled if part.weight > 1) >= (2 if is_much else 3)
    is_untouched = is_untouched or (is_skipped and share >= _NEARLY_ALL)
    if not (is_untouched or ((versions or is_much or is_skipped) and draft.chance("thin") >= _RATHER_THIN)):
        return None
    return Finding(
        Wording.of((versions or draft.unfilled)[0].label).excerpt,
        edits=tuple(removal(draft.question.source, lines)),
        message=_ONLY_A_TEMPLATE if share == 1 else "",
    )


def many_questions(draft: Draft) -> Finding | None:
    if draft.body.folded.count("?") < _MANY_QUESTIONS:
        return None
    if draft.body.size > _ESSAY_SIZE or draft.pasted:
        return None
    questions = [each for each in draft.body.questions if each.has(cues.QUESTION_OPENING) and substance(each) >= 3]
    if len(questions) < _MANY_QUESTIONS:
        return None
    return Finding(questions[1].excerpt, words=str(len(questions)))
