from itertools import product
from math import log

import numpy as np
import pytest
from scipy import sparse
from sklearn.svm import LinearSVC

from training.papers.zhang.cpar import CPAR, foil_gain
from training.papers.zhang.features import by_information_gain, title_features
from training.papers.zhang.multilabel import binary_c, type_combine
from training.papers.zhang.patterns import matching_patterns

EVERY_ROW = np.array(list(product([0.0, 1.0], repeat=4)) * 10)


def test_foil_gain():
    gains = foil_gain(np.array([6.0, 0.0, 5.0]), np.array([2.0, 0.0, 15.0]), 10, 30)
    assert gains == pytest.approx([6 * log(0.75 / 0.25), 0, 0])


def test_cpar_finds_a_conjunction_with_its_laplace_accuracy():
    truth = (EVERY_ROW[:, 0] * EVERY_ROW[:, 2]).astype(int)
    model = CPAR().fit(sparse.csr_matrix(EVERY_ROW), truth)
    assert model.rules_[1] == {(0, 2): 41 / 42}
    assert model.predict(sparse.csr_matrix([[1.0, 1, 1, 0], [0, 1, 1, 1], [0, 0, 0, 0]])).tolist() == [1, 0, 0]


def test_cpar_goes_on_to_rarer_rules_and_follows_ties():
    x = sparse.csr_matrix([[1.0, 1, 0, 0]] * 30 + [[0, 0, 1, 0]] * 5 + [[0, 0, 0, 1]] * 60)
    model = CPAR().fit(x, np.array(["how"] * 35 + ["why"] * 60))
    assert set(model.rules_[0]) == {(0,), (1,), (2,)}
    assert model.predict(sparse.csr_matrix(np.eye(4))).tolist() == ["how", "how", "how", "why"]


def test_only_binary_c_gives_a_set_of_types_that_it_never_saw():
    labels = np.repeat(np.eye(3, dtype=bool), [20, 20, 30], axis=0)
    x, new = sparse.csr_matrix(labels * np.array([1.0, 1, 0])), sparse.csr_matrix([[1.0, 0, 0], [1, 1, 0]])
    combined, binary = (transform(LinearSVC(), x, labels[:, :2], new) for transform in (type_combine, binary_c))
    assert combined[0].tolist() == binary[0].tolist() == [True, False]
    assert (combined[1].sum(), binary[1].sum()) == (1, 2)


def test_information_gain_ranks_the_telling_features_first():
    classes = (EVERY_ROW[:, 3] * (1 + EVERY_ROW[:, 1])).astype(int)
    assert by_information_gain(sparse.csr_matrix(EVERY_ROW), classes)[:2].tolist() == [3, 1]


@pytest.mark.parametrize(
    ("title", "start"),
    [
        ("is oak really better for a desk than pine ?", "is|are ... better"),
        ("what does the abbreviation stand for ?", "what ... mean"),
        ("are cats or dogs cleaner", "^is|^are"),
        ("红茶 和 绿茶 有 什么 区别", "和|与|跟|同 ... 区别"),
        ("python 要 学 多 长时间", "要|需要|一般 ... 多久"),
    ],
)
def test_a_pattern_spans_any_words(title, start):
    assert any(pattern.startswith(start) for pattern in matching_patterns(title.split()))


@pytest.mark.parametrize(
    "title", ["this betterment thanks you", "than better is", "cats are small or large", "区别 不大 和 以前", ""]
)
def test_a_pattern_needs_its_whole_words_in_order(title):
    assert matching_patterns(title.split()) == []


def test_the_structure_around_the_question_word(reader):
    classes = np.arange(len(reader.lexicon.words))
    features = title_features(reader.read_question("Which book is good?").title, classes)
    assert {
        "3-grams:book is good",
        "word structure:^ <which>",
        "word structure:<which> book",
        "word structure:last good",
        "tag structure:<which> noun",
        "tag structure:1 nouns",
        f"semantic structure:<which> {reader.lexicon.index['book']}",
    } <= set(features)
