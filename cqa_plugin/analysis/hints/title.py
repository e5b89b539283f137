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
# The model's probability from which a title that only names a topic is vague. Any other needs the model's own flag.
_VAGUE_TOPIC = {"en": 0.33, "zh": 0.5}


def _only_names_a_topic(title: Wording, language: str) -> bool:
    if language == "zh":
        return title.has(cues.UNSTATED_QUESTION) and not several.questions_in(title, language)
    return substance(title) <= 3 and not title.has(cues.QUESTION_OPENING)


def is_vague(draft: Draft) -> bool:
    title, language = draft.title, draft.question.language
    if draft.intent.vague:
        return True
    if draft.intent.vague_probability >= _VAGUE_TOPIC[language] and _only_names_a_topic(title, language):
        return True
    if title.has(cues.TROUBLE):
        title = Wording.of(cues.ANY_PROGRAM.sub(" ", cues.TROUBLE.sub(" ", title.folded)))
    return bool(draft.title.size) and not substance(title)


def vague_title(draft: Draft) -> Finding | None:
    if not is_vague(draft):
        return None
    clear = _clear_question(draft)
    return Finding(draft.title.excerpt, clear and draft.as_title(clear))


def _clear_question(draft: Draft) -> str | None:
    """A question from the body that can be understood on its own, and is about the title's subject if it has one."""
    subject = {word for word in draft.question.title.content_words if not cues.EMPTY_WORDS.fullmatch(word)}
    least = max(4, substance(draft.title) + 1)
    for sentence in draft.body.questions:
        lead_in = _LEAD_IN.match(sentence.folded)
        question = sentence[lead_in.end() if lead_in else 0 :]
        if (
            5 <= question.size <= 22
            and question.folded.count(",") <= 1
            and question.has(cues.QUESTION_OPENING)
            and not question.has(cues.LEANING_ON_CONTEXT)
            and not any(mark in question.written for mark in MARKS)
            and substance(question) >= least
            and (not subject or any(word in question.folded for word in subject))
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


def multiple_questions(draft: Draft) -> Finding | None:
    title, language = without_noise(draft.title), draft.question.language
    questions = several.questions_in(title, language)
    if draft.intent.multiple_probability < several.least_probability(questions, language):
        return None
    if len(questions) < 2:
        return Finding(draft.title.excerpt)
    first, second = questions[0].words, questions[1].words
    mark = "" if first.folded.endswith("?") else "？" if language == "zh" else "?"
    stands_alone = title.folded.startswith(first.folded) and substance(first) >= 2
    return Finding(second.excerpt, draft.as_title(first.written + mark) if stands_alone else None)
