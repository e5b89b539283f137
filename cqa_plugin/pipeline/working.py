"""The one job that Celery's workers and the embedded worker both run."""

from collections.abc import Callable
from time import monotonic

from . import claims, sweep
from .batches import process_batch

chores: dict[Callable[[], bool], Callable[[], object]] = {}
"""Periodic jobs from higher layers: what says that one is due, and what does it."""


def has_work(*, sweeping: bool) -> bool:
    return claims.any_waiting(settled_only=True) or (sweeping and any(is_due() for is_due in (sweep.is_due, *chores)))


def work(seconds: float, *, sweeping: bool = True) -> bool:
    """Do pending threads, then the sweep, for at least one step and about this long. True if more may be waiting."""
    deadline = monotonic() + seconds
    for chore in chores.values() if sweeping else ():
        chore()
    while process_batch(settled_only=True) or (sweeping and sweep.sweep_slice()):
        if monotonic() >= deadline:
            return True
    return False
