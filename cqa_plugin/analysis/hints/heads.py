"""Several small logistic models over the same example. Only the words that have a weight are kept."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from cqa_plugin.analysis.linear import Example, Linear, gram_value, measure_matrix

_LEAST_WEIGHT = 0.03


@dataclass(frozen=True)
class Heads:
    """Each array of weights has a column for each output."""

    outputs: tuple[str, ...]
    names: tuple[str, ...]
    dense_weights: np.ndarray
    """For the measures, then for the vector."""
    buckets: np.ndarray
    gram_weights: np.ndarray
    bias: np.ndarray

    @classmethod
    def of(cls, models: Mapping[str, Linear]) -> "Heads":
        parts = list(models.values())
        dense = np.hstack([np.vstack([part.measure_weights, part.vector_weights]) for part in parts])
        grams = np.hstack([part.gram_weights for part in parts])
        grams[abs(grams) < _LEAST_WEIGHT] = 0
        buckets = np.flatnonzero(grams.any(axis=1)).astype(np.int32)
        bias = np.concatenate([part.bias - part.means @ part.measure_weights for part in parts])
        return cls(tuple(models), parts[0].names, dense.astype(np.float16), buckets, grams[buckets], bias)

    def log_odds(self, example: Example) -> dict[str, float]:
        dense = np.concatenate([measure_matrix([example], self.names)[0], example.vector])
        places = np.minimum(self.buckets.searchsorted(example.grams), len(self.buckets) - 1)
        of_grams = self.gram_weights[places[self.buckets[places] == example.grams]].sum(axis=0, dtype=np.float32)
        logits = self.bias + dense @ self.dense_weights + of_grams * gram_value(np.array([len(example.grams)]))
        return dict(zip(self.outputs, logits.tolist(), strict=True))
