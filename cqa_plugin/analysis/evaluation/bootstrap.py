"""Confidence intervals. Whole threads are resampled, since the replies of one thread are not independent."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

DEFAULT_RESAMPLES = 200
FEWEST_THREADS = 20
"""Resampling fewer gives intervals that are far too narrow, so they get none."""
_SEED = 0
_PERCENTILES = (2.5, 97.5)

Rows = NDArray[Any]
"""A structured array with a row an item, and a `thread` column."""
Values = Mapping[str, float | None]


@dataclass(frozen=True)
class Figure:
    value: float
    low: float | None = None
    high: float | None = None
    """The ends of the 95% interval."""


def bootstrap(rows: Rows, measure: Callable[[Rows], Values], resamples: int = DEFAULT_RESAMPLES) -> dict[str, Figure]:
    """Each value that `measure` can work out, with its percentile interval. The same rows give the same figures."""
    threads, thread_of_row = np.unique(rows["thread"], return_inverse=True)
    random = np.random.default_rng(_SEED)
    draws = defaultdict(list)
    for _ in range(resamples if len(threads) >= FEWEST_THREADS else 0):
        copies = np.bincount(random.integers(len(threads), size=len(threads)), minlength=len(threads))
        for name, value in measure(np.repeat(rows, copies[thread_of_row])).items():
            if value is not None:
                draws[name].append(value)
    return {
        name: Figure(value, *(np.percentile(draws[name], _PERCENTILES).tolist() if draws[name] else ()))
        for name, value in measure(rows).items()
        if value is not None
    }
