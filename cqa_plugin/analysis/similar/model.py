"""The learned weights of the search. `python -m training.similar` fits them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

FILE = Path(__file__).with_name("weights.json")
Weights = Mapping[str, float]


@dataclass(frozen=True)
class SearchModel:
    rank: Weights
    """Of what makes a helper link to a thread."""
    fit: Mapping[str, Weights]
    """By language: of the log odds that a thread is about the draft's problem, or clearly of use for it."""
    standing: Weights
    """Of what helpers' links to the thread, and its recent activity, add to those log odds."""
    cut_off: float
    """The least chance of a fit at which a thread is shown."""


@cache
def search_model() -> SearchModel:
    return SearchModel(**json.loads(FILE.read_text()))


def weigh(weights: Weights, measures: Mapping[str, Any]) -> Any:
    return sum(weight * (1.0 if name == "bias" else measures[name]) for name, weight in weights.items())
