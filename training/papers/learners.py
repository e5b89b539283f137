"""What the three comparisons do alike with scikit-learn's classifiers and their training rows."""

import numpy as np
from sklearn.base import BaseEstimator


def scores(learner: BaseEstimator, x: np.ndarray) -> np.ndarray:
    """How far a fitted binary classifier leans to yes: its margin, or its probability where it has no margin."""
    return learner.decision_function(x) if hasattr(learner, "decision_function") else learner.predict_proba(x)[:, 1]


def at_most(count: int, rows: np.ndarray) -> np.ndarray:
    """A seeded sample of row numbers, in order."""
    return np.sort(np.random.default_rng(0).permutation(rows)[:count])


def training_rows(truth: np.ndarray, balanced: bool) -> np.ndarray:
    """All the row numbers; or, if `balanced`, those of the smaller class and as many of the larger."""
    classes = np.flatnonzero(truth), np.flatnonzero(~truth)
    count = min(map(len, classes)) if balanced else len(truth)
    return np.sort(np.concatenate([at_most(count, rows) for rows in classes]))
