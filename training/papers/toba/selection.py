"""Feature selection: chi-square ranking and correlation-based subsets (CFS; Hall, 1998), over deciles."""

import numpy as np
from scipy.stats import chi2_contingency

from training.papers.information import entropy, mutual_information

BINS = 10
CHI_SQUARE_KEPT = 10


def _binned(x: np.ndarray) -> list[np.ndarray]:
    edges = np.quantile(x, np.arange(1, BINS) / BINS, axis=0, method="lower")
    return [np.searchsorted(cuts, column) for cuts, column in zip(edges.T, x.T, strict=True)]


def _contingency(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    table = np.bincount(first * BINS + second, minlength=BINS * BINS).reshape(BINS, BINS)
    return table[table.any(axis=1)][:, table.any(axis=0)]


def symmetrical_uncertainty(first: np.ndarray, second: np.ndarray) -> float:
    table = _contingency(first, second)
    entropies = entropy(table.sum(axis=0)) + entropy(table.sum(axis=1))
    return float(2 * mutual_information(table) / entropies) if entropies else 0.0


def every_column(x: np.ndarray, truth: np.ndarray) -> list[int]:
    return list(range(x.shape[1]))


def chi_square(x: np.ndarray, truth: np.ndarray) -> list[int]:
    """The columns that depend most on the class, the strongest first."""
    statistics = [chi2_contingency(_contingency(column, truth), correction=False).statistic for column in _binned(x)]
    return np.argsort(np.negative(statistics), kind="stable")[:CHI_SQUARE_KEPT].tolist()


def cfs(x: np.ndarray, truth: np.ndarray) -> list[int]:
    """Adds columns while the merit grows: their correlation with the class, against that with each other."""
    columns = _binned(x)
    relevance = np.array([symmetrical_uncertainty(column, truth) for column in columns])
    with_chosen = np.zeros(len(columns))
    chosen: list[int] = []
    merit, among_chosen = -1.0, 0.0
    while True:
        merits = (relevance[chosen].sum() + relevance) / np.sqrt(len(chosen) + 1 + 2 * (among_chosen + with_chosen))
        merits[chosen] = -np.inf
        best = int(merits.argmax())
        if merits[best] <= merit + 1e-12:
            return chosen
        chosen.append(best)
        merit, among_chosen = merits[best], among_chosen + with_chosen[best]
        with_chosen += [symmetrical_uncertainty(column, columns[best]) for column in columns]
