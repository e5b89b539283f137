"""Learns a site: risk from its outcomes, quality from its labels, verdicts and votes, and hints from its replies."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from threadpoolctl import threadpool_limits

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.models import Models
from cqa_plugin.analysis.risk.history import DEFAULT_HORIZON, History
from cqa_plugin.analysis.text.boilerplate import Boilerplate
from cqa_plugin.analysis.threads import Thread

from .hints import learn_hints, requests
from .quality import graded_replies, learn_quality
from .reading import Corrected, differ, learn_readings
from .risk import learn_risk, outcomes
from .trial import Report

__all__ = ["Corrected", "Learned", "Report", "learn"]


@dataclass(frozen=True)
class Learned:
    models: Models | None
    """None where nothing changed."""
    reports: tuple[Report, ...]


def learn(
    threads: Callable[[], Iterable[Thread]],
    current: Models,
    *,
    boilerplate: Boilerplate | None = None,
    horizon: timedelta = DEFAULT_HORIZON,
    now: datetime | None = None,
    corrections: Sequence[Corrected] | None = None,
) -> Learned:
    """`threads` gives the forum afresh on each call. Without `now`, the forum ends at its last post.

    Only what beats `current` is kept. Without `corrections`, the layers for purposes and states stay as they are.
    """
    analyzer = Analyzer(current, boilerplate)
    with threadpool_limits(1, "blas"):
        history = History.of(threads(), horizon)
        risk, of_risk = learn_risk(outcomes(threads(), history, analyzer, now), current)
        quality, of_quality = learn_quality(graded_replies(threads, analyzer), current)
        hints, of_hints = learn_hints(requests(threads(), analyzer), current)
        layers, of_readings = ({}, []) if corrections is None else learn_readings(corrections, threads(), analyzer)
    fitted = {"risk": risk, "quality": quality, "hints": hints}
    new: dict[str, Any] = {part: layer for part, layer in fitted.items() if layer}
    new.update(layers.items())
    site = replace(current.site, **new)
    changed = any(fitted.values()) or differ(site, current.site)
    return Learned(current.with_site(site) if changed else None, (of_risk, of_quality, of_hints, *of_readings))
