import numpy as np
import pytest

from cqa_plugin.analysis.evaluation.bootstrap import Figure, bootstrap

ROWS = np.array([(number, number % 2) for number in range(100)], dtype=[("thread", int), ("right", bool)])


def accuracy(rows):
    return {"accuracy": rows["right"].mean(), "undefined": None}


def test_the_interval_is_the_textbook_one():
    figure = bootstrap(ROWS, accuracy)["accuracy"]
    assert (figure.value, figure.low, figure.high) == pytest.approx((0.5, 0.402, 0.598), abs=0.025)


def test_more_rows_of_the_same_threads_add_no_certainty():
    assert bootstrap(np.repeat(ROWS, 10), accuracy) == bootstrap(ROWS, accuracy)


def test_a_few_threads_get_no_interval():
    assert bootstrap(np.repeat(ROWS[:18], 10), accuracy) == {"accuracy": Figure(0.5)}


def test_without_resamples_there_is_only_the_value():
    assert bootstrap(ROWS, accuracy, resamples=0) == {"accuracy": Figure(0.5)}
