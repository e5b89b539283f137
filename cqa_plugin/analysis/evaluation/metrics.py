"""Measures of a classifier. `truth` and `predicted` are booleans. What the data cannot define is None."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike
from sklearn import metrics

ECE_BINS = 10
FEWEST_OF_A_CLASS = 20


def mean(values: ArrayLike) -> float | None:
    """Of booleans, the share that is true: an accuracy, a precision or a recall."""
    return float(np.asarray(values).mean()) if np.size(values) else None


def auc(truth: ArrayLike, scores: ArrayLike) -> float | None:
    return float(metrics.roc_auc_score(truth, scores)) if np.any(truth) and not np.all(truth) else None


def average_precision(truth: ArrayLike, scores: ArrayLike) -> float:
    """Of one thread's ranking; MAP is its mean. A thread with no good reply counts as 0, as in SemEval."""
    return float(metrics.average_precision_score(truth, scores)) if np.any(truth) else 0.0


def calibration_error(truth: ArrayLike, probabilities: ArrayLike) -> float | None:
    """ECE: the gap between promised and observed rates in bins of equal width, weighted by their size."""
    promised = np.asarray(probabilities, dtype=float)
    if not promised.size:
        return None
    bins = np.minimum((promised * ECE_BINS).astype(int), ECE_BINS - 1)
    return float(np.abs(np.bincount(bins, weights=np.asarray(truth) - promised)).sum() / promised.size)


def recall_at_precision(truth: ArrayLike, scores: ArrayLike, precision: float = 0.9) -> float | None:
    """The most that any threshold catches while it is right this often."""
    if not np.any(truth):
        return None
    precisions, recalls, _ = metrics.precision_recall_curve(truth, scores)
    return float(recalls[precisions >= precision].max())


def precision_recall_f1(truth: ArrayLike, predicted: ArrayLike) -> dict[str, float | None]:
    """Given a matrix of items by labels, these are the micro averages."""
    true, chosen = np.asarray(truth, dtype=bool), np.asarray(predicted, dtype=bool)
    both = int(true.sum() + chosen.sum())
    return {
        "precision": mean(true[chosen]),
        "recall": mean(chosen[true]),
        "f1": 2 * int((true & chosen).sum()) / both if both else None,
    }


def precision_at_base_rate(truth: ArrayLike, predicted: ArrayLike, rate: float) -> float | None:
    """The precision of the same decisions where this share of the items is positive."""
    true, chosen = np.asarray(truth, dtype=bool), np.asarray(predicted, dtype=bool)
    if true.all() or not true.any() or not chosen.any():
        return None
    right, wrong = rate * chosen[true].mean(), (1 - rate) * chosen[~true].mean()
    return float(right / (right + wrong))


def common_classes(names: Iterable[str]) -> list[str]:
    """The classes with enough items for their F1 to mean something."""
    return sorted(name for name, count in Counter(names).items() if count >= FEWEST_OF_A_CLASS)


def macro_f1(true_names: ArrayLike, predicted_names: ArrayLike, classes: Sequence[str]) -> float | None:
    if not (np.isin(true_names, classes).any() or np.isin(predicted_names, classes).any()):
        return None
    return float(metrics.f1_score(true_names, predicted_names, labels=classes, average="macro", zero_division=0))
