"""Groups the questions of a report by meaning, and says how well each fits its category."""

from collections.abc import Sequence

import numpy as np
from threadpoolctl import threadpool_limits

from cqa_plugin.analysis.weights import Floats

_FITTED = 2_000
_QUESTIONS_A_TOPIC, _MOST_TOPICS = 25, 16
_LEAST_FOR_A_CATEGORY = 5


def topics_of(vectors: Floats) -> list[int | None]:
    """Each unit vector's topic. The same questions always get the same ones."""
    known = np.abs(vectors).sum(axis=1) > 0
    sample = vectors[known][:: 1 + len(vectors) // _FITTED]
    wanted = min(len(sample) // _QUESTIONS_A_TOPIC, _MOST_TOPICS)
    if wanted < 2:
        return [None] * len(vectors)
    # SciPy's k-means, as importing scikit-learn's would add 90 MB to a web process. No draft waits for it.
    from scipy.cluster.vq import kmeans, vq

    with threadpool_limits(1, "blas"):  # on a busy machine, threads that share small products wait for each other
        centres, _ = kmeans(sample, wanted, seed=0)
    return [topic if placed else None for topic, placed in zip(vq(vectors, centres)[0].tolist(), known, strict=True)]


def category_fits(vectors: Floats, categories: Sequence[str]) -> list[tuple[int | None, int | None]]:
    """In hundredths: the cosine with its category's questions, and by how much the closest category beats that."""
    names, own, counts = np.unique(categories, return_inverse=True, return_counts=True)
    large = (counts >= _LEAST_FOR_A_CATEGORY) & (names != "")
    if not large.any():
        return [(None, None)] * len(vectors)
    centres = np.array([vectors[own == place].sum(axis=0) for place in np.flatnonzero(large)])
    centres /= np.maximum(np.linalg.norm(centres, axis=1, keepdims=True), 1e-6)
    matches = np.rint(100 * vectors @ centres.T).astype(int)
    match = matches[np.arange(len(vectors)), (large.cumsum() - 1)[own]]
    rows = zip(match.tolist(), matches.max(axis=1).tolist(), large[own] & vectors.any(axis=1), strict=True)
    return [(fit, best - fit if len(centres) > 1 else None) if placed else (None, None) for fit, best, placed in rows]
