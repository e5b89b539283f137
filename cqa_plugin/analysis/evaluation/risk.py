"""How well unanswered questions are foreseen."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from cqa_plugin.analysis.forum import ScoredThread
from cqa_plugin.analysis.risk.history import History

from . import metrics
from .bootstrap import Rows, Values
from .report import Section, prefixed, section

_COLUMNS = [("thread", int), ("language", "U5"), ("unanswered", bool), ("scored", bool), ("risk", float)]


def evaluate_risk(scored: Iterable[ScoredThread], history: History, resamples: int) -> Section | None:
    rows = np.fromiter(_rows(scored, history), dtype=_COLUMNS)
    outcomes = rows["unanswered"][rows["scored"]]
    # A file of answered threads only says nothing about risk.
    return section(rows, _count, _measure, resamples) if outcomes.any() and not outcomes.all() else None


def _rows(scored: Iterable[ScoredThread], history: History) -> Iterator[tuple[Any, ...]]:
    for number, (thread, result) in enumerate(scored):
        unanswered = history.outcome(thread)
        if unanswered is not None:
            yield number, result.language, unanswered, result.risk is not None, result.risk or 0.0


def _count(rows: Rows) -> dict[str, int]:
    return {"threads": len(rows), "not_scored": int((~rows["scored"]).sum())}


def _measure(group: Rows, rows: Rows) -> Values:
    truth, risk = rows["unanswered"][rows["scored"]], rows["risk"][rows["scored"]]
    # Yang trains on 1:1 undersampled data. For a calibrated score, that is a cut at the base rate.
    at_risk = risk > group["risk"][group["scored"]].mean()
    return {
        "unanswered_share": metrics.mean(truth),
        "mean_risk": metrics.mean(risk),
        "auc": metrics.auc(truth, risk),
        "ece": metrics.calibration_error(truth, risk),
        **prefixed("unanswered", metrics.precision_recall_f1(truth, at_risk)),
    }
