"""Cuts a title into the questions that it asks."""

import re
from itertools import pairwise

from . import cues
from .wording import Wording

_BETWEEN = re.compile(
    r"\?+ ?|,? (?=and (?:also |if so,? )?(?:how|what|why|where|when|who|which"
    r"|(?:is|are|do|does|can|should|will|would) (?:i|it|they|there|you|we|the|this|that))\b)|,(?=另外|还有,)"
)
_JOINING_WORD = re.compile(r"(?:(?:and|also|if so|if yes|if not),? |& |另外,?|还有,)+")


def clauses(title: Wording) -> list[Wording]:
    """Each keeps its own question mark."""
    cuts = [0, *(between.end() for between in _BETWEEN.finditer(title.folded)), len(title.folded)]
    return [clause for start, end in pairwise(cuts) if (clause := title[start:end].stripped(" ,")).size]


def is_announced(clause: Wording) -> bool:
    """The author says that this is one more question."""
    return clause.folded.startswith(("and ", "also", "& ", "另外", "还有,"))


def is_question(clause: Wording) -> bool:
    joining = _JOINING_WORD.match(clause.folded)
    return clause.size >= 3 and clause[joining.end() if joining else 0 :].has(cues.QUESTION_OPENING)


def ask_different_things(first: Wording, second: Wording) -> bool:
    """One asks how and the other why, say."""
    words = [found.folded.split()[-1] for each in (first, second) if (found := each.find(cues.OPEN_QUESTION))]
    return len(set(words)) == 2
