"""Word translation by mutual information (Karimzadehgan and Zhai, 2010): which words answer which."""

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from training.papers.information import mutual_information

FOLDS = 5
_FLOOR = 1e-5


def translation_table(questions: sparse.csr_matrix, replies: sparse.csr_matrix) -> np.ndarray:
    """P(reply word | question word), from rows of 0 and 1. Words that avoid each other get nothing."""
    together, total = (questions.T @ replies).tocoo(), questions.shape[0]
    both = together.data
    asked, given = questions.sum(axis=0).A1[together.row], replies.sum(axis=0).A1[together.col]
    tables = np.stack([both, asked - both, given - both, total - asked - given + both], axis=1).reshape(-1, 2, 2)
    table = np.zeros(together.shape)
    table[together.row, together.col] = mutual_information(tables) * (both * total > asked * given)
    return normalize(table, "l1")


def relatedness(table: np.ndarray, questions: sparse.csr_matrix, replies: sparse.csr_matrix) -> np.ndarray:
    """The logarithm of the mean probability, over every word of a question and every word of its reply."""
    return np.log(normalize(replies, "l1").multiply(normalize(questions, "l1") @ table).sum(axis=1).A1 + _FLOOR)


def cross_fitted(
    questions: sparse.csr_matrix, replies: sparse.csr_matrix, teaches: np.ndarray, threads: np.ndarray
) -> np.ndarray:
    """Each row's relatedness, by a table fitted on the rows that `teaches` marks in the other folds of threads."""
    values = np.zeros(len(threads))
    for fold in np.unique(threads % FOLDS):
        scored = threads % FOLDS == fold
        table = translation_table(questions[teaches & ~scored], replies[teaches & ~scored])
        values[scored] = relatedness(table, questions[scored], replies[scored])
    return values
