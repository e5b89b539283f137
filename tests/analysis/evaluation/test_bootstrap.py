import numpy as np
import pytest

from cqa_plugin.analysis.evaluation import metrics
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


@pytest.mark.parametrize(("right", "ends"), [(True, (0.9638, 1)), (False, (0, 0.0362))])
def test_threads_that_all_agree_get_the_exact_binomial_interval(right, ends):
    rows = np.repeat(ROWS, 3)
    rows["right"] = right
    figure = bootstrap(rows, accuracy)["accuracy"]
    assert (figure.low, figure.high) == pytest.approx(ends, abs=0.0001)


def test_a_perfect_figure_is_only_as_sure_as_the_threads_that_bear_on_it():
    def measure(rows):
        rare = rows["thread"] < 5
        return {
            "recall": metrics.precision_recall_f1(rare, rare)["recall"],
            "auc": metrics.auc(rare, rare),
            "f1": metrics.macro_f1(np.where(rare, "idea", "help"), np.full(len(rows), "help"), ["idea"]),
        }

    figures = bootstrap(ROWS, measure)
    assert [figures["recall"].low, figures["auc"].low, 1 - figures["f1"].high] == pytest.approx([0.478] * 3, abs=0.001)
