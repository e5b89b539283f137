import numpy as np
import pytest

from cqa_plugin.analysis.odds import logit, sigmoid
from cqa_plugin.analysis.quality.threshold import base_rate, flag_threshold

TRAINED_RATE = 0.4


def site(rate, size=20_000):
    """Which replies are non-answers, and scores that would be calibrated at the trained rate."""
    dice = np.random.default_rng(0)
    truth = dice.random(size) < rate
    evidence = dice.normal(np.where(truth, 3.125, -3.125), 2.5)
    return truth, np.array([sigmoid(value + logit(TRAINED_RATE)) for value in evidence])


@pytest.mark.parametrize("rate", [0.05, 0.2, 0.4, 0.6])
def test_the_threshold_holds_its_precision_at_any_base_rate(rate):
    truth, scores = site(rate)
    estimate = base_rate(scores, TRAINED_RATE)
    assert estimate == pytest.approx(rate, abs=0.015)
    assert truth[scores >= flag_threshold(estimate, TRAINED_RATE)].mean() >= 0.9


def test_a_few_replies_hardly_move_the_threshold():
    assert base_rate([0.99, 0.99], TRAINED_RATE) == pytest.approx(base_rate([], TRAINED_RATE), abs=0.06)
