"""The measures of a question and a reply, each named `family.measure`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from math import log1p

from cqa_plugin.analysis.labels import Language
from cqa_plugin.analysis.quality.features import set_similarities
from cqa_plugin.analysis.text.readability import readability
from cqa_plugin.analysis.text.reader import Question, Text
from cqa_plugin.analysis.text.tagger import NOUN, VERB
from cqa_plugin.analysis.text.tokens import HAN
from training.papers.questions import ngrams
from training.papers.sentiment import STRONG

SURFACE_FAMILIES = ("similarity", "statistics", "ratio", "density")
NOVEL_FAMILIES = ("readability", "translation", "links", "sentiment")

# All Chinese is outside ASCII, so there the measure leaves its characters and punctuation out.
_UNUSUAL = {"en": re.compile(r"[^\x00-\x7f]"), "zh": re.compile(rf"[^\x00-\x7f{HAN}\u3000-\u303f\uff00-\uff5e“”‘’…—]")}
_SIGN = re.compile(r"[^\w\s]")


class Side:
    """What is counted alike in a question (its title and body) and in a reply."""

    def __init__(self, language: Language, *texts: Text) -> None:
        prose = "".join(text.document.prose for text in texts)
        self.words = [word for text in texts for word in text.words]
        self.vocabulary = frozenset(self.words)
        self.grams = {size: {gram for text in texts for gram in ngrams(text.words, size)} for size in (1, 2, 3)}
        self.tags = Counter(tag for text in texts for tag in text.tags.tolist())
        self.characters = len(prose)
        self.signs = {
            "punctuation": sum(unicodedata.category(sign)[0] == "P" for sign in _SIGN.findall(prose)),
            "non_ascii": len(_UNUSUAL[language].findall(prose)),
        }

    @classmethod
    def of_question(cls, question: Question, language: Language) -> "Side":
        return cls(language, question.title, question.body)


def measure(question: Side, text: Text, language: Language, polarities: Mapping[str, float]) -> dict[str, float]:
    """All but word translation, which has to be fitted. A count is given as its logarithm."""
    reply = Side(language, text)
    families = {
        "similarity": _similarities(question, reply),
        "statistics": {name: log1p(count) for name, count in _statistics(question, reply, text).items()},
        "ratio": {"length": log1p(len(reply.words) / max(len(question.words), 1))},
        "density": _densities(question, reply),
        "readability": readability(text, language),
        "links": {"count": log1p(len(text.document.links))},
        "sentiment": {name: log1p(count) for name, count in _sentiments(reply, polarities).items()},
    }
    return {f"{family}.{name}": value for family, values in families.items() for name, value in values.items()}


def _similarities(question: Side, reply: Side) -> dict[str, float]:
    values = {}
    for size, asked in question.grams.items():
        given = reply.grams[size]
        of_size = set_similarities(asked, given) | {"overlap": log1p(len(given) / max(len(asked), 1))}
        values |= {f"{name}_{size}": value for name, value in of_size.items()}
    return values


def _statistics(question: Side, reply: Side, text: Text) -> dict[str, int]:
    counts = {}
    for name, side in (("question", question), ("reply", reply)):
        counts |= {f"{name}_words": len(side.words), f"{name}_nouns": side.tags[NOUN], f"{name}_verbs": side.tags[VERB]}
    return counts | {
        "sentences": text.sentence_count,
        "stop_words": len(text.words) - len(text.content_words),
        "content_words": len(text.content_words),
    }


def _densities(question: Side, reply: Side) -> dict[str, float]:
    return {
        f"{name}_{kind}": sum(side.signs[kind] for side in sides) / max(sum(side.characters for side in sides), 1)
        for name, sides in (("question", [question]), ("reply", [reply]), ("pair", [question, reply]))
        for kind in reply.signs
    }


def _sentiments(reply: Side, polarities: Mapping[str, float]) -> dict[str, int]:
    values = [polarities[word] for word in reply.words if word in polarities]
    return {
        "strong_negative": sum(value <= -STRONG for value in values),
        "weak_negative": sum(-STRONG < value < 0 for value in values),
        "weak_positive": sum(0 < value < STRONG for value in values),
        "strong_positive": sum(value >= STRONG for value in values),
    }
