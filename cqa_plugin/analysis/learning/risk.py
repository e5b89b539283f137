"""A site's risk layer, from which of its questions went unanswered."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

import numpy as np

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.fitting import Gains, fit_linear
from cqa_plugin.analysis.layers import Basis, RiskLayer
from cqa_plugin.analysis.linear import Example
from cqa_plugin.analysis.models import Models
from cqa_plugin.analysis.risk.history import History
from cqa_plugin.analysis.risk.model import RiskModel
from cqa_plugin.analysis.threads import Thread

from .trial import Report, has_both, is_enough, judge, last_date, nothing_new, posting_order, too_little, trial_start

GAINS = Gains(measures=0.035, vector=0.7, grams=2.8)
MOST_QUESTIONS = 40_000
OLDEST_WEIGHT = 0.3
"""Against the newest question's 1: forums change."""
_MOST_TRUST, _SAFE_TRUST = 1.75, 0.3


@dataclass(frozen=True, slots=True)
class Outcome:
    id: str
    posted: float
    example: Example
    unanswered: bool


def outcomes(
    threads: Iterable[Thread], history: History, analyzer: Analyzer, now: datetime | None = None
) -> list[Outcome]:
    """The newest questions whose outcome is known, oldest first."""
    start = history.start_of_newest(MOST_QUESTIONS)
    rows = []
    for thread in threads:
        unanswered = history.outcome(thread, now)
        if unanswered is None or (start and thread.created and thread.created < start):
            continue
        question, intent = analyzer.understand(thread)
        if intent:
            example = analyzer.risk_example(thread, question, intent, history.context(thread))
            rows.append(Outcome(thread.id, posting_order(thread), replace(example, words=()), unanswered))
    return sorted(rows, key=lambda row: row.posted)


def fit_site(rows: Sequence[Outcome], base: RiskModel) -> RiskLayer:
    dated = rows[-1].posted > rows[0].posted
    weights = np.geomspace(OLDEST_WEIGHT if dated else 1, 1, len(rows))
    truth = [row.unanswered for row in rows]
    site = fit_linear(base.with_priors([row.example for row in rows]), truth, GAINS, weights)
    if site.prior_weight > _MOST_TRUST:
        # The starter foretells these outcomes too well to be true: it was trained on this very forum.
        # Without it, the site's own recent rate must carry the base rate.
        alone = fit_linear([row.example.with_prior(0) for row in rows], truth, replace(GAINS, free=("site",)), weights)
        site = alone.scaled(1 - _SAFE_TRUST).with_prior_weight(_SAFE_TRUST)
    return RiskLayer(site)


def learn_risk(rows: list[Outcome], models: Models) -> tuple[RiskLayer | None, Report]:
    """Gives no layer where the current one should stay."""
    current, truth, posted = models.risk, [row.unanswered for row in rows], [row.posted for row in rows]
    cut = trial_start(posted)
    if not (is_enough(truth, truth[cut:]) and has_both(truth[:cut], 1)):
        return None, too_little("risk", truth, "unanswered questions", "answered ones")
    unseen = trial_start(posted, current.site)
    if is_enough(truth, truth[unseen:]):
        cut = unseen
    elif "risk" in models.carried_over:
        current = replace(current, site=None)
    else:
        return None, nothing_new("risk")
    candidate = replace(current, site=fit_site(rows[:cut], current))
    new, old = (model.probabilities([row.example for row in rows[cut:]]) for model in (candidate, current))
    report = judge("risk", truth[cut:], new, old)
    if not report.adopted:
        return None, report
    layer = fit_site(rows, current)
    return replace(layer, basis=Basis.of(models.build), learned_until=last_date(posted), figures=report.figures), report
