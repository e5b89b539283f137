"""Classification based on predictive association rules (Yin and Han, 2003), with their parameters."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, ClassifierMixin

LEAST_GAIN = 0.7
DECAY = 2 / 3
LEAST_WEIGHT_LEFT = 0.05
SIMILAR_GAIN = 0.99
BEST_RULES = 5
# Ours: features that always come together tie, and following every tie takes exponential time.
MOST_BRANCHES = 2
LONGEST_RULE = 4

Rule = tuple[int, ...]
"""The columns that must all be present."""


def foil_gain(positive: np.ndarray, negative: np.ndarray, all_positive: float, all_negative: float) -> np.ndarray:
    """Of narrowing a rule that covers the `all_` weights to one that covers the others."""
    precision = np.maximum(positive, 1e-9) / np.maximum(positive + negative, 1e-9)
    return positive * np.log(precision * (all_positive + all_negative) / all_positive)


class _Search:
    """One class's rules. A row that a rule covers weighs less in the search for the next."""

    def __init__(self, x: np.ndarray, positive: np.ndarray) -> None:
        self.x, self.positive = x, positive
        self.by_column = np.asfortranarray(x, dtype=bool)
        self.weights = np.array([positive, ~positive], dtype=np.float32)
        self.column_weights = self.weights.astype(float) @ x

    def rules(self) -> dict[Rule, tuple[int, int]]:
        """Each with how many rows of the class it covers, and how many in all."""
        found = {}
        while self.weights[0].sum() > LEAST_WEIGHT_LEFT * self.positive.sum():
            grown = {tuple(sorted(rule)): rows for rule, rows in self._grow((), np.arange(len(self.x))) if rule}
            if not grown:
                break
            for rule, rows in grown.items():
                covered = rows[self.positive[rows]]
                found[rule] = len(covered), len(rows)
                self.column_weights[0] -= (1 - DECAY) * (self.weights[0, covered] @ self.x[covered])
                self.weights[0, covered] *= DECAY
        return found

    def _grow(self, rule: Rule, rows: np.ndarray) -> Iterator[tuple[Rule, np.ndarray]]:
        weights = self.weights[:, rows]
        totals = weights.sum(axis=1)
        if len(rule) < LONGEST_RULE and totals[1]:
            gains = foil_gain(*(weights @ self.x[rows] if rule else self.column_weights), *totals)
            if (best := gains.max()) >= LEAST_GAIN:
                similar = np.flatnonzero(gains >= SIMILAR_GAIN * best)
                for column in similar[np.argsort(-gains[similar], kind="stable")[:MOST_BRANCHES]].tolist():
                    yield from self._grow((*rule, column), rows[self.by_column[rows, column]])
                return
        yield rule, rows


class CPAR(ClassifierMixin, BaseEstimator):
    """Takes sparse rows of 0 and 1. The class wins whose best matching rules are the most accurate on average."""

    def fit(self, x: sparse.csr_matrix, y: np.ndarray) -> "CPAR":
        self.classes_, self.sizes_ = np.unique(y, return_counts=True)
        dense = x.astype(np.float32).toarray()
        self.rules_ = [
            {rule: (right + 1) / (total + len(self.classes_)) for rule, (right, total) in rules.items()}
            for rules in (_Search(dense, y == name).rules() for name in self.classes_)
        ]
        return self

    def predict(self, x: sparse.csr_matrix) -> np.ndarray:
        """A row that matches no rule gets the largest class."""
        scores = np.column_stack([_best_accuracy(x, rules) for rules in self.rules_])
        return self.classes_[np.where(scores.any(axis=1), scores.argmax(axis=1), self.sizes_.argmax())]


def _best_accuracy(x: sparse.csr_matrix, rules: dict[Rule, float]) -> np.ndarray:
    literals = np.zeros((x.shape[1], len(rules)), np.float32)
    for number, rule in enumerate(rules):
        literals[rule, number] = 1
    accuracies = (x @ literals == literals.sum(axis=0)) * np.fromiter(rules.values(), np.float32)
    best = np.sort(accuracies, axis=1)[:, -BEST_RULES:]
    return best.sum(axis=1) / np.maximum(np.count_nonzero(best, axis=1), 1)
