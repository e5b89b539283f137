"""A quality classifier for each type of answer, and the operators that combine them."""

from collections.abc import Callable

import numpy as np
from sklearn.linear_model import LogisticRegression

from .selection import every_column

Selector = Callable[[np.ndarray, np.ndarray], list[int]]
FEWEST_OF_A_CLASS = 20


def by_sum(types: np.ndarray, good: np.ndarray) -> np.ndarray:
    """Like the other operators, takes P(type | question) and P(good | type, reply), a column a type."""
    return (types * good).sum(axis=1)


def by_max(types: np.ndarray, good: np.ndarray) -> np.ndarray:
    """The paper sets the largest product for good against the largest for bad. This is the first one's share."""
    for_good, for_bad = (types * good).max(axis=1), (types * (1 - good)).max(axis=1)
    return for_good / (for_good + for_bad)


def by_two_steps(types: np.ndarray, good: np.ndarray) -> np.ndarray:
    return good[np.arange(len(good)), types.argmax(axis=1)]


OPERATORS = {"SUM": by_sum, "MAX": by_max, "2-STEP": by_two_steps}
FLAT = "flat"


class Classifier:
    def __init__(self, x: np.ndarray, good: np.ndarray, select: Selector = every_column) -> None:
        self.columns = select(x, good)
        self._model = LogisticRegression(max_iter=500).fit(x[:, self.columns], good)

    def chances(self, x: np.ndarray) -> np.ndarray:
        return self._model.predict_proba(x[:, self.columns])[:, 1]


class Hierarchy:
    """A reply teaches the classifier of its question's likeliest type. A type with too few takes the flat one."""

    def __init__(self, x: np.ndarray, types: np.ndarray, good: np.ndarray, select: Selector = every_column) -> None:
        self.flat = Classifier(x, good, select)
        self.by_type = []
        for number in range(types.shape[1]):
            rows = types.argmax(axis=1) == number
            enough = min(good[rows].sum(), (~good[rows]).sum()) >= FEWEST_OF_A_CLASS
            self.by_type.append(Classifier(x[rows], good[rows], select) if enough else self.flat)

    def chances(self, x: np.ndarray, types: np.ndarray) -> dict[str, np.ndarray]:
        """The probability of a good reply, by the flat classifier and by each operator."""
        good = np.column_stack([classifier.chances(x) for classifier in self.by_type])
        return {FLAT: self.flat.chances(x)} | {name: combine(types, good) for name, combine in OPERATORS.items()}
