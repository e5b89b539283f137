import pytest

from cqa_plugin.analysis.evaluation import metrics

TRUTH = [True, False, True, False]
SCORES = [0.95, 0.65, 0.61, 0.1]


def test_ranking_measures():
    assert metrics.auc(TRUTH, SCORES) == 0.75
    assert metrics.average_precision(TRUTH, SCORES) == pytest.approx((1 + 2 / 3) / 2)
    assert metrics.recall_at_precision(TRUTH, SCORES) == 0.5
    assert metrics.recall_at_precision(TRUTH, SCORES, 0.6) == 1


def test_a_thread_with_no_good_reply_has_no_precision():
    assert metrics.average_precision([False, False], [0.9, 0.1]) == 0


def test_tied_scores_cannot_be_told_apart():
    assert metrics.recall_at_precision([True, False], [0.5, 0.5]) == 0


def test_calibration_error_weighs_each_bin_by_its_size():
    assert metrics.calibration_error(TRUTH, SCORES) == pytest.approx((0.05 + 2 * 0.13 + 0.1) / 4)
    assert metrics.calibration_error([True, False], [1.0, 0.9]) == pytest.approx(0.45)


def test_a_matrix_gives_micro_averages():
    figures = metrics.precision_recall_f1([[1, 1, 0], [0, 1, 1]], [[1, 0, 0], [1, 1, 0]])
    assert figures == pytest.approx({"precision": 2 / 3, "recall": 1 / 2, "f1": 4 / 7})


def test_precision_falls_with_the_base_rate():
    assert metrics.precision_at_base_rate(TRUTH, [True, True, True, False], 0.05) == pytest.approx(0.05 / 0.525)


def test_macro_f1_leaves_out_rare_classes():
    truth = ["good"] * 20 + ["thanks"] * 20 + ["spam"] * 19
    predicted = ["good"] * 20 + ["thanks"] * 10 + ["thin"] * 29
    assert metrics.macro_f1(truth, predicted, metrics.common_classes(truth)) == pytest.approx((1 + 2 / 3) / 2)


def test_what_the_data_cannot_define_is_none():
    assert metrics.mean([]) is None
    assert metrics.auc([True, True], [0.1, 0.2]) is None
    assert metrics.calibration_error([], []) is None
    assert metrics.recall_at_precision([False], [0.5]) is None
    assert metrics.precision_recall_f1([True], [False]) == {"precision": None, "recall": 0, "f1": 0}
    assert metrics.precision_at_base_rate(TRUTH, [False] * 4, 0.05) is None
    assert metrics.macro_f1(["good"], ["good"], []) is None
