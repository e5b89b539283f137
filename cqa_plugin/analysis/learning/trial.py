"""A new model is tried against the current one on the newest threads, which it has not seen.

A layer that was carried over from another starter may have learned from them all. Its successor is then tried against
the bare starter, as a site's first layer is.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import isfinite
from typing import Any, Literal

from sklearn.metrics import log_loss, roc_auc_score

from cqa_plugin.analysis.layers import Layer
from cqa_plugin.analysis.threads import Thread

Part = Literal["risk", "quality", "hints", "purpose", "state"]
LEAST_OF_EACH = 20
LEAST_OF_EACH_TESTED = 3
TESTED_SHARE = 0.2


@dataclass(frozen=True)
class Report:
    part: Part
    adopted: bool
    message: str
    figures: dict[str, Any] = field(default_factory=dict)


def posting_order(thread: Thread) -> float:
    """Undated threads keep the order that they came in, before all the others."""
    return thread.created.timestamp() if thread.created else float("-inf")


def has_both(truth: Sequence[bool], least: int) -> bool:
    return least <= sum(truth) <= len(truth) - least


def trial_start(posted: Sequence[float], current: Layer | None = None) -> int:
    """Where the tested threads begin. The current layer would win unfairly on those that it learned from."""
    newest = round(len(posted) * (1 - TESTED_SHARE))
    if current is None or current.learned_until is None:
        return newest
    return max(newest, bisect_right(posted, current.learned_until))


def last_date(posted: Sequence[float]) -> float | None:
    return posted[-1] if isfinite(posted[-1]) else None


def nothing_new(part: Part) -> Report:
    return Report(part, False, f"Kept the current {part} model: too few threads are newer than it to test another on.")


def is_enough(truth: Sequence[bool], tested: Sequence[bool]) -> bool:
    return has_both(truth, LEAST_OF_EACH) and has_both(tested, LEAST_OF_EACH_TESTED)


def too_little(part: Part, truth: Sequence[bool], yes: str, no: str) -> Report:
    found = f"{sum(truth)} {yes} and {len(truth) - sum(truth)} {no}"
    needed = f"{LEAST_OF_EACH} of each are needed, with {LEAST_OF_EACH_TESTED} of each among the newest fifth"
    return Report(part, False, f"Too little data to learn {part}: {found}. {needed}.")


def judge(part: Part, truth: Sequence[bool], new: Sequence[float], current: Sequence[float]) -> Report:
    """Better means a lower log loss, with a ranking that is no worse."""
    figures = {
        "tested_on": len(truth),
        "auc": round(float(roc_auc_score(truth, new)), 4),
        "log_loss": round(float(log_loss(truth, new)), 4),
        "previous_auc": round(float(roc_auc_score(truth, current)), 4),
        "previous_log_loss": round(float(log_loss(truth, current)), 4),
    }
    adopted = figures["log_loss"] < figures["previous_log_loss"] and figures["auc"] >= figures["previous_auc"]
    verdict = f"Learned {part}" if adopted else f"Kept the current {part} model, as the new one did not beat it"
    measured = "AUC {auc:.3f} against {previous_auc:.3f}, log loss {log_loss:.3f} against {previous_log_loss:.3f}"
    tested = f"New against current, on {len(truth):,} cases from the newest threads"
    return Report(part, adopted, f"{verdict}. {tested}: {measured.format(**figures)}.", figures)
