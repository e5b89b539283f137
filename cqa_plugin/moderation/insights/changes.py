"""Where a rate last changed by more than chance."""

from collections.abc import Sequence
from math import log
from statistics import NormalDist
from typing import NamedTuple

_FALSE_ALARMS = 0.05

Counts = Sequence[tuple[int, int]]
"""The hits and the total of each step, the oldest first."""


class Change(NamedTuple):
    place: int
    before: float
    since: float
    clear: bool


def last_change(steps: Counts) -> Change:
    """Splits two steps or more where the sides differ most, by a G-test, and then looks for a later change."""
    place = max(range(1, len(steps)), key=lambda cut: _fit(steps[:cut]) + _fit(steps[cut:]))
    before, since = steps[:place], steps[place:]
    # Each place that was tried is one more chance of a false alarm.
    least = NormalDist().inv_cdf(_FALSE_ALARMS / 2 / (len(steps) - 1)) ** 2
    clear = 2 * (_fit(before) + _fit(since) - _fit(steps)) > least
    if clear and len(since) > 1 and (later := last_change(since)).clear:
        return later._replace(place=place + later.place)
    return Change(place, _rate(before), _rate(since), clear)


def _rate(steps: Counts) -> float:
    return sum(hits for hits, _ in steps) / sum(total for _, total in steps)


def _fit(steps: Counts) -> float:
    """The log likelihood of one rate for them all."""
    rate = _rate(steps)
    return sum(total for _, total in steps) * sum(share * log(share) for share in (rate, 1 - rate) if share)
