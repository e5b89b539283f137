"""Confidence intervals. Whole threads are resampled, since the replies of one thread are not independent."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import isclose
from typing import Any

import numpy as np
from numpy.typing import NDArray

DEFAULT_RESAMPLES = 200
FEWEST_THREADS = 20
"""Resampling fewer gives intervals that are far too narrow, so they get none."""
_MOST_WITNESSES = 200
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
    """Each value that `measure` can work out, from 0 to 1, with its interval. The same rows give the same figures."""
    threads, thread_of_row = np.unique(rows["thread"], return_inverse=True)
    random = np.random.default_rng(_SEED)
    draws = defaultdict(list)
    for _ in range(resamples if len(threads) >= FEWEST_THREADS else 0):
        copies = np.bincount(random.integers(len(threads), size=len(threads)), minlength=len(threads))
        for name, value in measure(np.repeat(rows, copies[thread_of_row])).items():
            if value is not None:
                draws[name].append(value)
    values = {name: value for name, value in measure(rows).items() if value is not None}
    ends = {name: np.percentile(draws[name], _PERCENTILES).tolist() for name in values if draws[name]}
    unvaried = {name: values[name] for name, (low, high) in ends.items() if isclose(low, high)}
    for name, count in _witnesses(rows, thread_of_row, measure, unvaried).items():
        ends[name] = _unanimous_interval(values[name], count)
    return {name: Figure(value, *ends.get(name, ())) for name, value in values.items()}


def _witnesses(
    rows: Rows, thread_of_row: NDArray[np.intp], measure: Callable[[Rows], Values], values: Mapping[str, float]
) -> dict[str, int]:
    """How many separate sets of threads each give a value: a recall rests only on those with something to find.

    Larger sets are tried too, as one thread alone may have no AUC.
    """
    counts = dict.fromkeys(values, 1)
    sets = min(int(thread_of_row.max(initial=0)) + 1, _MOST_WITNESSES)
    while counts and sets > min(counts.values()):
        found = [measure(rows[thread_of_row % sets == number]) for number in range(sets)]
        for name, value in values.items():
            agreeing = sum((own := each.get(name)) is not None and isclose(own, value) for each in found)
            counts[name] = max(counts[name], agreeing)
        sets //= 3
    return counts


def _unanimous_interval(value: float, witnesses: int) -> tuple[float, float]:
    """Resamples cannot show what the file lacks. Clopper and Pearson bound the share of threads that would differ."""
    differing = 1 - (_PERCENTILES[0] / 100) ** (1 / witnesses)
    return value * (1 - differing), value + (1 - value) * differing
