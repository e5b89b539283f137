"""A share of a count, with how sure it is."""

from math import sqrt
from typing import Any

_Z = 1.96


def share(hits: int, count: int) -> dict[str, Any]:
    """`low` and `high` are Wilson's 95% interval. Of nothing there is no share."""
    if not count:
        return {"count": 0, "value": None, "low": None, "high": None}
    centre = (hits + _Z**2 / 2) / (count + _Z**2)
    reach = _Z * sqrt(hits * (count - hits) / count + _Z**2 / 4) / (count + _Z**2)
    return {"count": count, "value": hits / count, "low": max(0.0, centre - reach), "high": min(1.0, centre + reach)}
