"""How well titles are understood. A title that was not scored counts as wrong."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from cqa_plugin.analysis import labels
from cqa_plugin.analysis.results import Intent
from cqa_plugin.analysis.threads import LabelledTitle

from . import metrics
from .bootstrap import Rows, Values
from .report import Section, prefixed, section

_LEVELS = {"level2": labels.LEVEL2, "level3": labels.LEVEL3}
_CHOICES, _FLAGS = ("level1", "answer_type"), ("vague", "multiple")


def _column(name: str, width: int) -> tuple[str, Any]:
    return name, [("labelled", bool), ("truth", bool, (width,)), ("predicted", bool, (width,))]


_COLUMNS = [
    ("thread", int),
    ("language", "U5"),
    *((name, [("labelled", bool), ("right", bool)]) for name in _CHOICES),
    *(_column(name, len(names)) for name, names in _LEVELS.items()),
    *(_column(name, 1) for name in _FLAGS),
]


def evaluate_intent(predictions: Iterable[tuple[LabelledTitle, str, Intent | None]], resamples: int) -> Section | None:
    """Each title comes with the language and the intent that were found for it."""
    rows = np.array([_row(number, *prediction) for number, prediction in enumerate(predictions)], dtype=_COLUMNS)
    return section(rows, _count, _measure, resamples) if rows.size else None


def _row(number: int, title: LabelledTitle, language: str, intent: Intent | None) -> tuple[Any, ...]:
    def pair(name: str) -> tuple[Any, Any]:
        return getattr(title, name), intent and getattr(intent, name)

    def level(name: str, names: Sequence[str]) -> tuple[Any, ...]:
        truth, predicted = pair(name)
        labelled = bool(truth) or title.level1 == labels.EMOTIONAL
        return labelled, [item in truth for item in names], [item in (predicted or ()) for item in names]

    return (
        number,
        language,
        *((truth is not None, truth == predicted) for truth, predicted in map(pair, _CHOICES)),
        *(level(name, names) for name, names in _LEVELS.items()),
        *((truth is not None, [bool(truth)], [bool(predicted)]) for truth, predicted in map(pair, _FLAGS)),
    )


def _count(rows: Rows) -> dict[str, int]:
    return {"titles": len(rows), "not_scored": int((rows["language"] == "other").sum())}


def _measure(group: Rows, rows: Rows) -> Values:
    values = {f"{name}_accuracy": metrics.mean(rows[name]["right"][rows[name]["labelled"]]) for name in _CHOICES}
    for name in (*_LEVELS, *_FLAGS):
        if group[name]["truth"].any():
            labelled = rows[name][rows[name]["labelled"]]
            values |= prefixed(name, metrics.precision_recall_f1(labelled["truth"], labelled["predicted"]))
    return values
