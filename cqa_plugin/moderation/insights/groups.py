"""Ways to split questions into groups, and each group's rate."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any

from .outcomes import Outcome
from .plots import rate_row

_MOST_GROUPS = 10
_LEAST_A_GROUP = 10


def grouped(outcomes: Iterable[Outcome], key: Callable[[Outcome], Any]) -> dict[Any, list[Outcome]]:
    """The largest group first. Questions whose key is None are left out."""
    groups = defaultdict(list)
    for outcome in outcomes:
        groups[key(outcome)].append(outcome)
    groups.pop(None, None)
    return dict(sorted(groups.items(), key=lambda item: (-len(item[1]), item[0])))


def tenths(outcomes: Iterable[Outcome], key: Callable[[Outcome], Any]) -> list[tuple[Any, Any, list[Outcome]]]:
    """Up to ten groups of about equal size, each with its lowest and highest value. Equal values stay together."""
    by_value = grouped(outcomes, key)
    left = sum(map(len, by_value.values()))
    wanted = max(min(_MOST_GROUPS, left // _LEAST_A_GROUP), 1)
    groups: list[tuple[Any, Any, list[Outcome]]] = []
    members: list[Outcome] = []
    for value, following in pairwise([*sorted(by_value), None]):
        members += by_value[value]
        size = left / (wanted - len(groups))
        if len(members) >= size or (len(members) >= _LEAST_A_GROUP and len(by_value.get(following, ())) >= size):
            groups.append((key(members[0]), value, members))
            left, members = left - len(members), []
    return groups


def group_row(label: str, group: Sequence[Outcome]) -> dict[str, Any]:
    return rate_row(label, sum(not outcome.answered for outcome in group), len(group))
