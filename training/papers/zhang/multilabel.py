"""Two ways for a classifier of one label to give several. Labels are a matrix of titles by types."""

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, clone

RAREST_COMBINATION = 10


def combinations(labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The sets of types that occur, and each title's number among them."""
    sets, numbers = np.unique(labels, axis=0, return_inverse=True)
    return sets, numbers.ravel()


def type_combine(
    learner: BaseEstimator, x: sparse.csr_matrix, labels: np.ndarray, new: sparse.csr_matrix
) -> np.ndarray:
    """Each set of types is one class. With one type a title, this is plain classification."""
    sets, numbers = combinations(labels)
    rows = np.bincount(numbers)[numbers] >= RAREST_COMBINATION
    return sets[clone(learner).fit(x[rows], numbers[rows]).predict(new)]


def binary_c(learner: BaseEstimator, x: sparse.csr_matrix, labels: np.ndarray, new: sparse.csr_matrix) -> np.ndarray:
    """Each type has a classifier of its own."""
    return np.column_stack([clone(learner).fit(x, column).predict(new) for column in labels.T])


TRANSFORMATIONS = {"TypeCombine": type_combine, "BinaryC": binary_c}
