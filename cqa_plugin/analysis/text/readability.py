"""How hard a text is to read. Grade formulas count syllables, so Chinese has measures of its own."""

import numpy as np
from textstat.textstat import textstatistics

from cqa_plugin.analysis.labels import Language

from .reader import Text

_ENGLISH = textstatistics()
_SAMPLE_WORDS = 200
_COMMON_WORDS = 4_000
_MOST_REMEMBERED_WORDS = 15_000


def readability(text: Text, language: Language) -> dict[str, float]:
    """Fog, Flesch and Kincaid for English; clause length, word length and the share of rare words for Chinese."""
    if not text.words:
        return {}
    if language == "zh":
        characters = sum(map(len, text.words))
        clauses = text.sentence_count + text.tokens.count(",")
        return {
            "clause_length": min(characters / clauses, 60),
            "word_length": min(characters / len(text.words), 5),
            "rare_words": np.count_nonzero(text.ids > _COMMON_WORDS) / len(text.ids),
        }
    if len(hyphenated := _ENGLISH.pyphen.hd.cache) > _MOST_REMEMBERED_WORDS:
        hyphenated.clear()  # textstat's syllable counter never forgets a word
    sample = " ".join(text.tokens[:_SAMPLE_WORDS])
    return {
        "fog": min(_ENGLISH.gunning_fog(sample), 30),
        "flesch": max(_ENGLISH.flesch_reading_ease(sample), -30),
        "kincaid": min(_ENGLISH.flesch_kincaid_grade(sample), 30),
    }
