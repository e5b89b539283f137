"""Logistic models over named measures, a meaning vector and hashed words. `fitting` trains them."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from .text.grams import BUCKETS, hash_words
from .weights import Floats, Ints

PRIOR = "prior"
"""The measure that holds the starter model's log odds, in a model that learned a site."""


@dataclass(frozen=True, slots=True)
class Example:
    measures: dict[str, float]
    """Named `group` or `group.detail`: a reason is given for a group as a whole. A missing measure is 0."""
    vector: Floats
    grams: Ints
    words: tuple[str, ...] = ()
    """Those that a reason may quote."""

    def with_prior(self, log_odds: float) -> "Example":
        return replace(self, measures={**self.measures, PRIOR: log_odds})


@dataclass(frozen=True)
class Linear:
    """Each array of weights has a column for each output."""

    names: tuple[str, ...]
    means: np.ndarray
    measure_weights: np.ndarray
    vector_weights: np.ndarray
    gram_weights: np.ndarray
    bias: np.ndarray

    def centred(self, example: Example) -> Floats:
        measures = example.measures
        return np.array([measures.get(name, 0.0) for name in self.names], dtype=np.float32) - self.means

    def logits(self, example: Example) -> Floats:
        of_measures = self.centred(example) @ self.measure_weights
        return self.bias + of_measures + example.vector @ self.vector_weights + self._of_grams(example)

    def log_odds(self, example: Example) -> float:
        return float(self.logits(example)[0])

    def scaled(self, factor: float, shift: Floats | float = 0.0) -> "Linear":
        """The model whose logits are `factor` times these, plus `shift`."""
        return replace(
            self,
            measure_weights=self.measure_weights * np.float32(factor),
            vector_weights=self.vector_weights * np.float32(factor),
            gram_weights=self.gram_weights * np.float16(factor),
            bias=(self.bias * factor + shift).astype(np.float32),
        )

    @property
    def prior_weight(self) -> float:
        return float(self.measure_weights[self.names.index(PRIOR), 0])

    def with_prior_weight(self, weight: float) -> "Linear":
        weights = self.measure_weights.copy()
        weights[self.names.index(PRIOR)] = weight
        return replace(self, measure_weights=weights)

    def explain(self, example: Example, outputs: Floats | None = None) -> "Explanation":
        """The parts of the first output, or of this blend of the outputs."""
        blend = np.ones(1, dtype=np.float32) if outputs is None else outputs
        centred = self.centred(example)
        shares = np.bincount(self._group_numbers, centred * (self.measure_weights @ blend))
        groups = dict(zip(self._groups, shares.tolist(), strict=True))
        groups["wording"] = groups.get("wording", 0.0) + float(self._of_grams(example) @ blend)
        groups["topic"] = float(example.vector @ self.vector_weights @ blend)
        word_weights = self.gram_weights[hash_words(example.words) % BUCKETS] @ blend
        above_usual = {name for name, value in zip(self.names, centred.tolist(), strict=True) if value > 0}
        return Explanation(groups, dict(zip(example.words, word_weights.tolist(), strict=True)), above_usual)

    def explain_over(self, example: Example, prior: "Explanation") -> "Explanation":
        """For a site's model: its own parts, with those of its prior at the weight that it gives them."""
        own = self.explain(example)
        trust = self.prior_weight
        groups, words = Counter(own.groups), Counter(own.words)
        del groups[PRIOR]
        groups.update({group: trust * share for group, share in prior.groups.items()})
        words.update({word: trust * weight for word, weight in prior.words.items()})
        return Explanation(dict(groups), dict(words), own.above_usual)

    def _of_grams(self, example: Example) -> Floats:
        return self.gram_weights[example.grams].sum(axis=0, dtype=np.float32) * gram_value(len(example.grams))

    @cached_property
    def _groups(self) -> list[str]:
        return sorted({name.partition(".")[0] for name in self.names})

    @cached_property
    def _group_numbers(self) -> Ints:
        return np.array([self._groups.index(name.partition(".")[0]) for name in self.names])


@dataclass(frozen=True)
class Explanation:
    groups: dict[str, float]
    """Each group's share of the log odds, against a usual post."""
    words: dict[str, float]
    above_usual: set[str]

    def by_reason(self, codes: dict[str, tuple[str | None, str | None]]) -> dict[str, float]:
        """`codes` words a group whose own measure is above the usual, and below it; None where nothing can be said."""
        worded = {group: codes.get(group, (group, group))[group not in self.above_usual] for group in self.groups}
        return {code: self.groups[group] for group, code in worded.items() if code}


def gram_value(count: int) -> float:
    return (count + 4) ** -0.5
