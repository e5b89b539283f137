"""From which score a reply is flagged. The rarer non-answers are on a site, the surer the model must be."""

from collections.abc import Sequence

import numpy as np

from cqa_plugin.analysis.odds import logit, sigmoid

DEFAULT_PRECISION = 0.9
_RAREST = 0.02
_ALLOWANCE = 0.45  # in log odds
# A forum with few replies is taken to be a typical one, with the weight of this many replies.
_TYPICAL_RATE, _TYPICAL_WEIGHT = 0.25, 30


def base_rate(scores: Sequence[float], trained_rate: float) -> float:
    """A site's share of non-answers, from its `non_answer` scores alone (expectation-maximisation).

    `trained_rate` is the share that the scores assume: `models.quality.non_answer_rate`.
    """
    bounded = np.clip(np.asarray(scores, dtype=float), 1e-6, 1 - 1e-6)
    odds = bounded / (1 - bounded)
    rate = trained_rate
    for _ in range(50):
        shifted = odds * np.exp(logit(rate) - logit(trained_rate))
        expected = float((shifted / (1 + shifted)).sum())
        rate = (expected + _TYPICAL_RATE * _TYPICAL_WEIGHT) / (len(odds) + _TYPICAL_WEIGHT)
    return max(rate, _RAREST)


def flag_threshold(site_rate: float, trained_rate: float, precision: float = DEFAULT_PRECISION) -> float:
    """The score from which flags are right at least `precision` of the time, on a site with this base rate.

    Where non-answers are as common as in training, most flags lie far above the threshold, so the least sure may fall
    a little short of `precision`. Where they are rare, few flags do, and each must reach it alone. A higher rate
    lowers nothing: a site that seems full of non-answers may only be one that the model misreads.
    """
    allowance = _ALLOWANCE * min(site_rate / trained_rate, 1)
    return sigmoid(logit(precision) - allowance + max(0.0, logit(trained_rate) - logit(site_rate)))
