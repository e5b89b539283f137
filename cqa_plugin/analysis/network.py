"""The small convolutional network that reads titles and replies. `training/network.py` trains its twin."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .text.lexicon import VECTOR_SCALE, Lexicon
from .text.reader import Text
from .weights import Floats, Ints

HEAD_TOKENS, TAIL_TOKENS = 72, 23
PLACES_FROM_START, PLACES_FROM_END = 12, 4
# The rows of `Network.markers`: a tag, a place from each end, and whether the question has the word too.
_START_ROWS, _END_ROWS, _ECHO_ROWS = 10, 10 + PLACES_FROM_START, 10 + PLACES_FROM_START + PLACES_FROM_END
MARKER_ROWS = _ECHO_ROWS + 2


@dataclass(frozen=True)
class Passage:
    """A text as the network takes it: a start token, then the beginning and the end of its tokens."""

    ids: Ints
    markers: Ints

    @classmethod
    def of(cls, text: Text, echoes: frozenset[str] = frozenset()) -> "Passage":
        columns = np.zeros((len(text.tokens) + 1, 3), dtype=np.int32)
        columns[1:, 0], columns[1:, 1] = text.ids, text.tags
        if echoes:
            columns[1:, 2] = [token in echoes for token in text.tokens]
        if len(text.tokens) > HEAD_TOKENS + TAIL_TOKENS:
            columns = np.concatenate([columns[: HEAD_TOKENS + 1], columns[-TAIL_TOKENS:]])
        places = np.arange(len(columns))
        from_start = _START_ROWS + np.minimum(places, PLACES_FROM_START - 1)
        from_end = _END_ROWS + np.minimum(places[::-1], PLACES_FROM_END - 1)
        return cls(columns[:, 0], np.stack([columns[:, 1], from_start, from_end, _ECHO_ROWS + columns[:, 2]], axis=1))


@dataclass(frozen=True)
class Layer:
    weight: np.ndarray
    bias: np.ndarray

    @cached_property
    def _full_precision(self) -> tuple[Floats, Floats]:
        return self.weight.astype(np.float32), self.bias.astype(np.float32)

    def __call__(self, values: Floats) -> Floats:
        weight, bias = self._full_precision
        return values @ weight + bias


@dataclass(frozen=True)
class Block:
    """Each token looks `reach` places to either side, and at the whole text."""

    reach: int
    near: Layer
    whole: Layer
    out: Layer

    def __call__(self, states: Floats) -> Floats:
        normal = _normalised(states)
        length, width = normal.shape
        window = np.zeros((length, 3 * width), dtype=np.float32)
        window[self.reach :, :width] = normal[: -self.reach]
        window[:, width : 2 * width] = normal
        window[: -self.reach, 2 * width :] = normal[self.reach :]
        return states + self.out(np.maximum(self.near(window) + self.whole(normal.max(axis=0)), 0))


@dataclass(frozen=True)
class Network:
    project: Layer
    own_vectors: np.ndarray
    """int8 corrections to the vectors of the most frequent words; the last row serves all the others."""
    markers: np.ndarray
    blocks: tuple[Block, ...]
    hidden: Layer
    out: Layer

    def logits(self, passage: Passage, lexicon: Lexicon, context: Floats | None = None) -> Floats:
        own = self.own_vectors[np.minimum(passage.ids, len(self.own_vectors) - 1)].astype(np.float32)
        states = self.project(lexicon.embed(passage.ids)) + own / OWN_SCALE + self.markers[passage.markers].sum(axis=1)
        for block in self.blocks:
            states = block(states)
        states = _normalised(states)
        pooled = [states.max(axis=0), states.mean(axis=0), states[0], *(() if context is None else (context,))]
        return self.out(np.maximum(self.hidden(np.concatenate(pooled)), 0))


OWN_SCALE = 4 * VECTOR_SCALE


def _normalised(states: Floats) -> Floats:
    return states / np.sqrt(np.einsum("ij,ij->i", states, states) / states.shape[1] + 1e-5)[:, None]


def softmax(logits: Floats) -> Floats:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)
