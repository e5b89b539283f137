"""Parts of speech in both languages, from a word, its ending and its neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cqa_plugin.analysis.weights import Ints

from .grams import hash_words

TAGS = ("noun", "verb", "adjective", "adverb", "auxiliary", "pronoun", "determiner", "number", "function", "sign")
NOUN, VERB, ADJECTIVE = range(3)
CLUE_BUCKETS = 1 << 16


def clues(tokens: Sequence[str]) -> Ints:
    """Feature numbers, with a column for each token."""
    words = hash_words(["^", *tokens, "$"])
    before, word, after = words[:-2], words[1:-1], words[2:]
    ending, last = hash_words([token[-3:] for token in tokens], 1), hash_words([token[-1] for token in tokens], 2)
    return np.array([word, before + 1, after + 2, ending, last]) % CLUE_BUCKETS


@dataclass(frozen=True)
class Tagger:
    weights: np.ndarray
    """int8, a row for each clue and a column for each of `TAGS`."""

    def tag(self, tokens: Sequence[str]) -> Ints:
        return np.add.reduce(self.weights.take(clues(tokens), axis=0), dtype=np.int16).argmax(axis=1)
