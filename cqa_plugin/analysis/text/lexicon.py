"""The words that the models know, each with a vector distilled from a multilingual encoder."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import sqrt

import numpy as np

from cqa_plugin.analysis.weights import Floats, Ints

from .tokens import is_han

START, UNKNOWN_WORD, UNKNOWN_NUMBER, UNKNOWN_OTHER = SPECIAL_WORDS = ("<start>", "<word>", "<number>", "<other>")
VECTOR_SCALE = 32


@dataclass(frozen=True)
class Lexicon:
    words: tuple[str, ...]
    """`SPECIAL_WORDS`, then the others, most frequent first."""
    vectors: np.ndarray
    """One int8 row a word, at `VECTOR_SCALE` times its value."""
    stop_words: tuple[str, ...]
    foreign_words: tuple[str, ...]
    """Function words of other languages in the Latin script."""

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def stop_set(self) -> frozenset[str]:
        return frozenset(self.stop_words)

    @cached_property
    def foreign_set(self) -> frozenset[str]:
        return frozenset(self.foreign_words)

    def spell_out(self, tokens: Sequence[str]) -> tuple[str, ...]:
        """A Chinese word that we do not know still has characters that we do."""
        index = self.index
        if all(map(index.__contains__, tokens)):
            return tuple(tokens)
        return tuple(part for token in tokens for part in ((token,) if token in index or not is_han(token) else token))

    def ids(self, tokens: Sequence[str]) -> Ints:
        index = self.index
        return np.array([index.get(token) or index[_shape(token)] for token in tokens], dtype=np.int32)

    def embed(self, ids: Ints) -> Floats:
        return self.vectors.take(ids, axis=0) * np.float32(1 / VECTOR_SCALE)

    def meaning(self, ids: Ints) -> Floats:
        """A text's unit vector, in which rarer words weigh more. Zero for a text with no known word."""
        total = self._weights.take(ids).dot(self.vectors.take(ids, axis=0))
        return total / max(sqrt(total.dot(total)), 1e-6)

    @cached_property
    def _weights(self) -> Floats:
        ids = np.arange(len(self.words))
        return np.where(ids < len(SPECIAL_WORDS), 0, ids / (ids + 300.0)).astype(np.float32)


def _shape(token: str) -> str:
    if token.isalpha():
        return UNKNOWN_WORD
    return UNKNOWN_NUMBER if token[0].isdigit() else UNKNOWN_OTHER
