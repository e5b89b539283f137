"""The sentence of a body that would make a good title. A bad one is worse than none."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cqa_plugin.analysis.secrets import BLANK
from cqa_plugin.analysis.text.markup import MARKS, Document
from cqa_plugin.analysis.text.pasted import pasted_runs
from cqa_plugin.analysis.text.reader import Text

from .draft import Draft, substance
from .pleas import runs_into_a_plea, without_noise
from .wording import Wording

_LEAD_IN = re.compile(
    r"(?:(?:hi|hello|hey|dear)(?: \w{1,10}){0,2} ?[,!] ?|(?:so|and|or|but|also|basically|however|anyways?|now|ok)[,:]? "
    r"|(?:my (?:main )?)?question(?: is)?[,:] |my question is |(?:expected|actual) behaviou?r: ?|tl;? ?dr[:,]? ?"
    r"|(?:大家好|你好|如题|rt|所以|但是|那么|然后|另外|现在)[,:]? ?"
    r"|(?:我?想问的是|我?想?请?问一?下|请问|请教一?下)(?:大家|各位)?[,:]? ?"
    r"|[\")]|\(?\d[).、] ?)*"
)
_CODE_OR_HALF_A_BRACKET = re.compile(r"[={}|\\]|\([^)]*$|^[^(]*\)|(?:^| )--?[a-z]")
_CHINESE_COMMA = re.compile(r"(?<=[^\x00-\x7f])[,;:] ?")
_LEAST_SIZE, _MOST_SIZE = 4, 26
_MOST_SENTENCES, _MOST_OFFERS = 60, 5
_FOR_A_QUESTION = 0.25
_SURELY_GOOD, _BETTER_THAN_NOTHING = 0.8, 0.45


class Offer(NamedTuple):
    words: Wording
    text: Text
    place: int
    """Of its sentence in the body."""
    is_whole: bool
    nearness: float
    """To the post's subject."""


def _endings(sentence: Wording) -> Iterator[Wording]:
    """Chinese runs on with commas where English starts a new sentence, and it asks last."""
    yield sentence
    yield from (sentence[comma.end() :] for comma in list(_CHINESE_COMMA.finditer(sentence.folded))[-3:])


def _sentences(draft: Draft) -> Iterator[Wording]:
    lines = list(islice(draft.body.lines, _MOST_SENTENCES))
    pasted = {place for run in pasted_runs([line.folded for line in lines]) for place in run}
    return (each for place, line in enumerate(lines) if place not in pasted for each in line.sentences)


def offers(draft: Draft) -> list[Offer]:
    """The few that are worth the model's time."""
    title, body = draft.question.title, draft.question.body
    topic, found = (title.meaning + body.meaning) / 2, {}
    for place, sentence in enumerate(islice(_sentences(draft), _MOST_SENTENCES)):
        for ending in _endings(sentence):
            lead_in = _LEAD_IN.match(ending.folded)
            words = ending[lead_in.end() if lead_in else 0 :].stripped(" .。!:,")
            if any(mark in words.written for mark in (*MARKS, BLANK)) or words.has(_CODE_OR_HALF_A_BRACKET):
                continue
            if _LEAST_SIZE <= words.size <= _MOST_SIZE and substance(words) >= 3 and not runs_into_a_plea(words):
                words = without_noise(words)
                text = Text(Document(marked=words.written), body.reader)
                found[words] = Offer(words, text, place, ending is sentence, float(text.meaning @ topic))
    ranked = sorted(found.values(), key=lambda offer: -offer.nearness - _FOR_A_QUESTION * ("?" in offer.words.folded))
    return [offer for offer in ranked if offer.words.size][:_MOST_OFFERS]


def better_title(draft: Draft) -> str | None:
    chances = {offer.words.written: draft.model.offer_chance(draft, offer) for offer in offers(draft)}
    best = max(chances, key=chances.__getitem__, default=None)
    least = _SURELY_GOOD if substance(draft.title) else _BETTER_THAN_NOTHING
    return draft.as_title(best) if best and chances[best] >= least else None
