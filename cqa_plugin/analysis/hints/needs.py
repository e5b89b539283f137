"""Rules on what this kind of question needs and the draft lacks.

A phrase list cannot know every way to say a thing, so these speak only of short drafts, where little can be missed.
"""

import re

from . import cues
from .catalog import Finding
from .draft import Draft
from .wording import Wording

_SHORT = 30
_VERY_SHORT = 20
_ONE_CLAUSE = 10
_PROPER_NAME = re.compile(r"\b(?:in|near|from|at|around|of|to) (?:the )?[A-Z]")


def _found(words: Wording | None) -> Finding | None:
    return Finding(words.excerpt) if words else None


def _is_begun(draft: Draft, most: int) -> bool:
    """The asker has come to the body, and it is still short."""
    return not (draft.body_says_nothing or draft.shows_more or draft.empty_field) and draft.body.size <= most


def missing_attempts(draft: Draft) -> Finding | None:
    technical = draft.is_about("procedure") and draft.expects("objective")
    if not (technical and _is_begun(draft, _SHORT)) or draft.whole.has(cues.ATTEMPT):
        return None
    # Whoever asks if others have the fault too is not yet asking for a cure.
    if draft.whole.has(cues.OUTAGE):
        return None
    if draft.expects("expertise") and draft.title.has(cues.HOW_TO) and draft.body.size <= _VERY_SHORT:
        return Finding()
    # Of an error, readers first want the text.
    return (
        None
        if draft.whole.has(cues.ERROR) or draft.whole.has(cues.ERROR_IN_WORDS)
        else _found(draft.title.find(cues.TROUBLE))
    )


def missing_outcome(draft: Draft) -> Finding | None:
    told = draft.whole.has(cues.OUTCOME) or draft.whole.has(cues.ERROR_IN_WORDS)
    if draft.is_about("reason", "procedure") and _is_begun(draft, _SHORT) and not told:
        return _found(draft.whole.find(cues.FAILURE))
    return None


def missing_options(draft: Draft) -> Finding | None:
    named = draft.whole.has(cues.OPTIONS) or draft.question.body.document.list_items
    if draft.title.has(cues.CHOOSING) and _is_begun(draft, _VERY_SHORT) and not named:
        return _found(draft.title.find(cues.UNNAMED_OPTIONS))
    return None


def missing_criteria(draft: Draft) -> Finding | None:
    short = draft.whole.size <= _VERY_SHORT and not draft.shows_more
    if draft.is_about("choice") and draft.expects("subjective") and short and not draft.whole.has(cues.CRITERIA):
        return _found(draft.title.find(cues.CHOOSING))
    return None


def missing_place(draft: Draft) -> Finding | None:
    if draft.body.size > 3 * _SHORT or draft.whole.has(cues.PLACE) or _PROPER_NAME.search(draft.whole.written):
        return None
    if draft.is_about("location", "entity"):
        return _found(draft.title.find(cues.NEARBY) or draft.title.find(cues.ERRAND))
    return _found(draft.title.find(cues.LOCAL_LAW))


def missing_version(draft: Draft) -> Finding | None:
    if draft.has_machine_text or not draft.whole.has(cues.LATEST) or draft.whole.has(cues.VERSION):
        return None
    for text in [draft.whole] if draft.title.has(cues.TROUBLE) else draft.body.sentences:
        if text.has(cues.LATEST) and text.has(cues.TROUBLE):
            return _found(text.find(cues.LATEST))
    return None


def missing_date(draft: Draft) -> Finding | None:
    if draft.expects("time_bound") and draft.body.size <= _SHORT and not draft.whole.has(cues.DATE):
        return _found(draft.title.find(cues.SOME_DAY))
    return None


def missing_circumstances(draft: Draft) -> Finding | None:
    short = draft.whole.size <= _ONE_CLAUSE and not draft.shows_more
    if draft.expects("specific") and draft.expects("subjective") and short and not draft.is_about("choice"):
        return _found(draft.title.find(cues.ADVICE))
    return None
