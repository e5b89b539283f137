"""A site's hint layer, from which details its helpers ask for in their replies."""

import heapq
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.hints.draft import Draft
from cqa_plugin.analysis.hints.model import FIRST_REPLIES
from cqa_plugin.analysis.labels import DETAILS
from cqa_plugin.analysis.layers import Basis, HintLayer
from cqa_plugin.analysis.models import Models
from cqa_plugin.analysis.threads import Thread
from cqa_plugin.analysis.weights import Floats

from .trial import Report, is_enough, judge, last_date, nothing_new, posting_order, too_little, trial_start

MOST_QUESTIONS = 4_000
# How far a site is expected to differ from the starter's forums, in log odds: on all its questions, and by topic.
_SITE_SPREAD, _TOPIC_SPREAD = 0.7, 1.0


@dataclass(frozen=True, slots=True)
class Requests:
    posted: float
    language: str
    topic: Floats
    usual: Floats
    """The starter's log odds of a request for each detail."""
    asked: list[bool]


def requests(threads: Iterable[Thread], analyzer: Analyzer) -> list[Requests]:
    """Of the newest questions that had a reply, oldest first."""
    replied = (
        (posting_order(thread), place, replace(thread, replies=tuple(thread.replies_by_others[:FIRST_REPLIES])))
        for place, thread in enumerate(threads)
        if thread.replies_by_others
    )
    model, rows = analyzer.models.hints, []
    for posted, _, thread in reversed(heapq.nlargest(MOST_QUESTIONS, replied)):
        question, intent = analyzer.understand(thread)
        if intent:
            usual = model.usual_requests(Draft(question, intent, "help", model))
            details = model.requested(thread, analyzer.reader, question.language)
            asked = [detail in details for detail in DETAILS]
            rows.append(Requests(posted, question.language, question.encoded.topic, usual, asked))
    return rows


def _fit(rows: Sequence[Requests]) -> Floats | None:
    """Logistic regressions on top of the starter's log odds, so that with no evidence nothing changes."""
    if not rows:
        return None
    topics = np.array([row.topic for row in rows])
    centre = topics.mean(axis=0)
    inputs = np.hstack([np.full((len(rows), 1), _SITE_SPREAD), (topics - centre) * _TOPIC_SPREAD])
    usual, asked = np.array([row.usual for row in rows]), np.array([row.asked for row in rows])

    def loss(flat: Floats) -> tuple[float, Floats]:
        weights = flat.reshape(-1, len(DETAILS))
        odds = usual + inputs @ weights
        gradient = inputs.T @ (expit(odds) - asked) + weights
        return (np.logaddexp(0, odds) - asked * odds).sum() + flat @ flat / 2, gradient.ravel()

    start = np.zeros(inputs.shape[1] * len(DETAILS))
    weights = minimize(loss, start, jac=True, method="L-BFGS-B").x.reshape(-1, len(DETAILS))
    by_topic = weights[1:] * _TOPIC_SPREAD
    return np.vstack([weights[0] * _SITE_SPREAD - centre @ by_topic, by_topic]).astype(np.float32)


def fit_site(rows: Sequence[Requests]) -> HintLayer:
    return HintLayer(*(_fit([row for row in rows if row.language == language]) for language in ("en", "zh")))


def chances(rows: Sequence[Requests], layer: HintLayer | None) -> list[float]:
    """Of each request in each row."""
    shifts = [layer.shifts(row.language, row.topic) if layer else None for row in rows]
    odds = [row.usual if shift is None else row.usual + shift for row, shift in zip(rows, shifts, strict=True)]
    return expit(odds).ravel().tolist()


def learn_hints(rows: list[Requests], models: Models) -> tuple[HintLayer | None, Report]:
    """Gives no layer where the current one should stay."""
    current, truth, posted = models.site.hints, [any(row.asked) for row in rows], [row.posted for row in rows]
    cut = trial_start(posted)
    if not is_enough(truth, truth[cut:]):
        return None, too_little("hints", truth, "questions whose helpers asked for a detail", "others")
    unseen = trial_start(posted, current)
    if is_enough(truth, truth[unseen:]):
        cut = unseen
    elif "hints" in models.carried_over:
        current = None
    else:
        return None, nothing_new("hints")
    new, old = (chances(rows[cut:], layer) for layer in (fit_site(rows[:cut]), current))
    report = judge("hints", [asked for row in rows[cut:] for asked in row.asked], new, old)
    if not report.adopted:
        return None, report
    layer = fit_site(rows)
    return replace(layer, basis=Basis.of(models.build), learned_until=last_date(posted), figures=report.figures), report
