"""Rules on the title."""

import re

from cqa_plugin.analysis.text.markup import Document

from . import cues, several
from .catalog import Finding
from .draft import Draft, substance
from .pleas import first_noise, is_loud, without_noise
from .shouting import lowered, shouts
from .wording import Wording

_WORTH_READING = 0.01  # by the intent model, which is quicker
_SURELY_VAGUE = {"en": 0.5, "zh": 0.41, "idea": 0.7}
_FEW_WORDS = 3
_STILL_NOISY = re.compile(r"[.!?]{3}")
_UNRELATED, _UNRELATED_IF_ANNOUNCED = 0.09, 0.28  # as cosines


def is_vague(draft: Draft) -> bool:
    if draft.title.size and not substance(draft.title):
        return True
    is_worth_reading = draft.intent.vague_probability >= _WORTH_READING
    # A bare name of the feature is how ideas are titled.
    least = _SURELY_VAGUE["idea" if draft.purpose == "idea" else draft.question.language]
    return is_worth_reading and draft.vagueness >= least


def vague_title(draft: Draft) -> Finding | None:
    if not is_vague(draft):
        return None
    from .better_title import better_title  # spares every start-up NumPy

    return Finding(draft.title.excerpt, better_title(draft))


def title_noise(draft: Draft) -> Finding | None:
    lexicon = draft.question.title.reader.lexicon
    in_capitals = shouts(draft.title, lexicon)
    noise = draft.title if in_capitals else first_noise(draft.title)
    if noise is None or not (in_capitals or is_loud(draft.title)):
        return None
    rest = without_noise(draft.title)
    calm = lowered(rest, draft.body, lexicon) if in_capitals and rest.size else rest.written
    return Finding(noise.excerpt, draft.as_title(calm) if _is_worth_offering(draft, Wording.of(calm)) else None)


def _is_worth_offering(draft: Draft, title: Wording) -> bool:
    """What is left without the noise may be a mere topic, or still plead."""
    if not substance(title) or first_noise(title) or title.has(_STILL_NOISY):
        return False
    text = draft.question.title.rewritten(Document(marked=title.written))
    return title.size > _FEW_WORDS or draft.model.vagueness(draft, text) < _SURELY_VAGUE[draft.question.language]


def multiple_questions(draft: Draft) -> Finding | None:
    """A second question is mostly the first one's sequel, and belongs with it. Only one on another subject does not."""
    title, language = without_noise(draft.title), draft.question.language
    first, second, *_ = [*several.questions_in(title, language), None, None]
    if not (first and second) or min(substance(first), substance(second)) < 2 or second.has(cues.LEANING_ON_FIRST):
        return None
    # A sequel often names no subject at all, and so is unlike the first too.
    is_announced, is_whole = several.is_announced(first, second), first.folded.endswith("?") and substance(second) >= 4
    most = _UNRELATED_IF_ANNOUNCED if is_announced else _UNRELATED
    if not (is_announced or is_whole) or draft.model.likeness(first, second, language) >= most:
        return None
    mark = "" if first.folded.endswith("?") else "？" if language == "zh" else "?"
    stands_alone = title.folded.startswith(first.folded)
    return Finding(second.excerpt, draft.as_title(first.written + mark) if stands_alone else None)
