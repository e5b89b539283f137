"""Rules on the title."""

import re

from cqa_plugin.analysis.labels import EMOTIONAL
from cqa_plugin.analysis.text.markup import MARKS

from . import cues, several
from .catalog import Finding
from .draft import Draft, substance
from .pleas import first_noise, pleads, without_noise
from .shouting import lowered, shouts
from .wording import Wording

_LEAD_IN = re.compile(
    r"(?:(?:so|and|but|also|basically|my question is|question)[,:]? "
    r"|(?:我?想问的是|我?想?请?问一?下|请问|请教一?下)[,:]?|[\")]|\(?\d[).、] ?)*"
)
# The model's probability from which a title counts as two questions: where its form shows two, and where it does not.
_LIKELY_MULTIPLE = {"en": 0.45, "zh": 0.6}
_SURELY_MULTIPLE = 0.7


def is_vague(draft: Draft) -> bool:
    title = draft.title
    if title.has(cues.TROUBLE):
        title = Wording.of(cues.ANY_PROGRAM.sub(" ", cues.TROUBLE.sub(" ", title.folded)))
    return draft.intent.vague or (bool(draft.title.size) and not substance(title))


def vague_title(draft: Draft) -> Finding | None:
    if not is_vague(draft):
        return None
    clear = _clear_question(draft)
    return Finding(draft.title.excerpt, clear and draft.as_title(clear))


def _clear_question(draft: Draft) -> str | None:
    """A question from the body that can be understood on its own, and is about the title's subject if it has one."""
    subject = [word for word in draft.question.title.content_words if not cues.EMPTY_WORDS.fullmatch(word)]
    for sentence in draft.body.sentences:
        lead_in = _LEAD_IN.match(sentence.folded)
        question = sentence[lead_in.end() if lead_in else 0 :]
        if (
            question.folded.endswith("?")
            and 5 <= question.size <= 22
            and (not subject or any(word in question.folded for word in subject))
            and question.folded.count(",") <= 1
            and question.has(cues.QUESTION_OPENING)
            and not question.has(cues.LEANING_ON_CONTEXT)
            and not any(mark in question.written for mark in MARKS)
            and substance(question) >= max(4, substance(draft.title) + 1)
        ):
            return without_noise(question).written
    return None


def _celebrates(draft: Draft) -> bool:
    """As in "I passed!!!", where the marks are the message."""
    unhappy = pleads(draft.title) or any(map(draft.title.has, (cues.ASKING, cues.COMPLAINT, cues.TROUBLE)))
    return draft.is_about(EMOTIONAL) and bool(draft.body.size) and not unhappy


def title_noise(draft: Draft) -> Finding | None:
    lexicon = draft.question.title.reader.lexicon
    in_capitals = shouts(draft.title, lexicon)
    noise = draft.title if in_capitals else first_noise(draft.title)
    if noise is None or _celebrates(draft):
        return None
    rest = without_noise(draft.title)
    if not substance(rest):
        return Finding(noise.excerpt)
    return Finding(noise.excerpt, draft.as_title(lowered(rest, draft.body, lexicon) if in_capitals else rest.written))


def _are_two(draft: Draft, first: Wording, second: Wording) -> bool:
    """A second question is as often the first one reworded, so the title's form alone is not enough."""
    if first.folded.endswith("?") and several.is_announced(second):
        return True
    if several.ask_different_things(first, second) and substance(second) >= 2:
        return True
    return draft.intent.multiple_probability >= _LIKELY_MULTIPLE[draft.question.language]


def multiple_questions(draft: Draft) -> Finding | None:
    clauses = several.clauses(without_noise(draft.title))
    questions = [clause for clause in clauses if several.is_question(clause) and substance(clause)]
    if len(questions) < 2:
        sure = draft.intent.multiple and draft.intent.multiple_probability >= _SURELY_MULTIPLE
        return Finding(draft.title.excerpt) if sure else None
    if len(questions) == 2 and not _are_two(draft, *questions):
        return None
    mark = "" if clauses[0].folded.endswith("?") else "？" if draft.question.language == "zh" else "?"
    stands_alone = questions[0] == clauses[0] and substance(clauses[0]) >= 2
    return Finding(questions[1].excerpt, draft.as_title(clauses[0].written + mark) if stands_alone else None)
