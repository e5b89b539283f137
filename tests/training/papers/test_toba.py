from math import log1p, sqrt

import numpy as np
import pytest
from scipy import sparse

from training.papers.toba.answer_types import syntax_features
from training.papers.toba.cases import read_cases
from training.papers.toba.features import Side, measure
from training.papers.toba.hierarchy import Hierarchy, by_max, by_sum, by_two_steps
from training.papers.toba.selection import cfs, chi_square
from training.papers.toba.translation import cross_fitted, translation_table


def test_the_operators_can_disagree():
    types, good = np.array([[0.4, 0.3, 0.3]]), np.array([[0.2, 0.9, 0.8]])
    assert by_sum(types, good) == pytest.approx([0.08 + 0.27 + 0.24])
    assert by_max(types, good) == pytest.approx([0.27 / (0.27 + 0.32)])
    assert by_two_steps(types, good) == pytest.approx([0.2])


def test_the_hierarchy_learns_what_one_classifier_cannot():
    x, number = np.random.default_rng(0).normal(size=(400, 1)), np.arange(400) % 2
    types, good = np.eye(3)[number], (x[:, 0] > 0) == number
    hierarchy = Hierarchy(x, types, good)
    accuracy = {name: np.mean((chances > 0.5) == good) for name, chances in hierarchy.chances(x, types).items()}
    assert accuracy.pop("flat") < 0.65
    assert min(accuracy.values()) > 0.95
    assert hierarchy.by_type[2] is hierarchy.flat


def test_cfs_drops_the_copy_that_chi_square_keeps():
    noise, strong, weak = np.random.default_rng(0).normal(size=(3, 3_000))
    x, truth = np.column_stack([noise, strong, strong, weak, np.ones(3_000)]), strong + 0.92 * weak > 0
    assert chi_square(x, truth)[:3] == [1, 2, 3]
    assert cfs(x, truth) == [1, 3]


def test_a_word_translates_to_those_that_answer_it():
    why_or_where = sparse.csr_matrix([[1.0, 0], [1, 0], [0, 1], [0, 1]])
    because_near_the = sparse.csr_matrix([[1.0, 0, 1], [1, 0, 1], [0, 1, 1], [0, 1, 1]])
    assert translation_table(why_or_where, because_near_the).tolist() == [[1, 0, 0], [0, 1, 0]]


def test_no_thread_teaches_the_translation_that_scores_it():
    words = sparse.csr_matrix(np.repeat(np.eye(10), 2, axis=0))
    teaches = np.ones(20, dtype=bool)
    within_threads = cross_fitted(words, words, teaches, threads=np.arange(20) // 2)
    across_threads = cross_fitted(words, words, teaches, threads=np.arange(20))
    assert np.exp(within_threads) == pytest.approx(0, abs=1e-3)
    assert np.exp(across_threads) == pytest.approx(1, abs=1e-3)


def measured(reader, title, reply, language):
    question = Side.of_question(reader.read_question(title), language)
    return measure(question, reader.read(reply, "text"), language, {"great": 3.1, "slow": -1.0})


def test_the_formulas(reader):
    values = measured(reader, "Why is tea slow?", "Great tea is slow, café owner. https://example.org/tea", "en")
    expected = {
        "similarity.resemblance_1": 3 / 7,
        "similarity.containment_1": 3 / 6,
        "similarity.cosine_1": 3 / sqrt(4 * 6),
        "similarity.overlap_1": log1p(6 / 4),
        "similarity.cosine_2": 0,
        "ratio.length": log1p(6 / 4),
        "density.question_punctuation": 1 / 16,
        "density.reply_non_ascii": 1 / 30,
        "density.pair_punctuation": 3 / 46,
        "links.count": log1p(1),
        "sentiment.strong_positive": log1p(1),
        "sentiment.weak_negative": log1p(1),
        "sentiment.strong_negative": 0,
    }
    assert {name: values[name] for name in expected} == pytest.approx(expected)
    families = [name.partition(".")[0] for name in values]
    assert [families.count(name) for name in ("similarity", "statistics", "density", "readability")] == [12, 9, 6, 3]


def test_chinese_is_not_measured_as_odd_english(reader):
    values = measured(reader, "电脑为什么重启？", "电源坏了，换一个。★", "zh")
    assert (values["density.question_non_ascii"], values["density.reply_non_ascii"]) == (0, 1 / 10)
    assert "readability.clause_length" in values
    assert "readability.fog" not in values


@pytest.mark.parametrize(
    ("tagged", "expected"),
    [
        (
            "what/pronoun is/auxiliary your/pronoun board/noun game/noun for/function kids/noun",
            {"question word:what", "main verb:is", "focus:game", "determiner:False"},
        ),
        ("how/adverb old/adjective must/auxiliary i/pronoun look/verb", {"focus adjective:old", "main verb:look"}),
        ("重启/verb 的/function 原因/noun 是/verb 什么/pronoun", {"question word:什么", "focus:原因"}),
        ("哪个/pronoun 牌子/noun 好/adjective", {"focus:牌子", "determiner:True"}),
    ],
)
def test_focus_and_main_verb(tagged, expected):
    assert expected <= set(syntax_features([tuple(item.split("/")) for item in tagged.split()]))


def test_cases_are_read_from_their_table():
    (case,) = read_cases("No.\tQuestion\n1\tTea or coffee?\tMeh\tFA\tYN\tG\tB\tB\tB\nProse 2\tmore")
    assert (case.thread.title, case.thread.replies[0].body) == ("Tea or coffee?", "Meh")
    assert case.verdicts.split() == ["G", "B", "B", "B"]
    with pytest.raises(ValueError, match="no Table 6"):
        read_cases("Another paper")
