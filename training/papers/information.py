"""Entropy and mutual information, in nats, from counts."""

import numpy as np
from scipy.special import entr


def entropy(counts: np.ndarray) -> np.ndarray:
    """Along the last axis."""
    return entr(counts / counts.sum(axis=-1, keepdims=True)).sum(axis=-1)


def mutual_information(tables: np.ndarray) -> np.ndarray:
    """The last two axes hold a contingency table."""
    cells = tables.reshape(*tables.shape[:-2], tables.shape[-2] * tables.shape[-1])
    return np.maximum(entropy(tables.sum(axis=-1)) + entropy(tables.sum(axis=-2)) - entropy(cells), 0)
