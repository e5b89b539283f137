"""The one job that Celery's workers and the embedded worker both run."""

from time import monotonic

from . import claims, sweep
from .batches import process_batch


def has_work(*, sweeping: bool) -> bool:
    return claims.any_waiting(settled_only=True) or (sweeping and sweep.is_due())


def work(seconds: float, *, sweeping: bool = True) -> bool:
    """Do pending threads, then the sweep, for at least one step and about this long. True if more may be waiting."""
    deadline = monotonic() + seconds
    while process_batch(settled_only=True) or (sweeping and sweep.sweep_slice()):
        if monotonic() >= deadline:
            return True
    return False
