import numpy as np

from cqa_plugin.moderation.insights.changes import Change, last_change


def test_a_recent_rise_is_not_hidden_by_a_greater_fall_long_ago():
    assert last_change([(70, 100)] * 10 + [(20, 100)] * 10 + [(30, 50)] * 2) == Change(20, 0.2, 0.6, True)


def test_one_question_makes_no_trend():
    assert not last_change([(5, 100)] * 11 + [(1, 1)]).clear


def test_a_steady_rate_seldom_seems_to_change():
    forums = np.random.default_rng(0).binomial(40, 0.3, (400, 12)).tolist()
    assert sum(last_change([(hits, 40) for hits in forum]).clear for forum in forums) <= 20
