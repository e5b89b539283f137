"""The paper's experiments in one language. Models learn from the training titles, and label dev and test at once."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import LinearSVC

from cqa_plugin.analysis import labels
from cqa_plugin.analysis.evaluation import metrics
from cqa_plugin.analysis.threads import LabelledTitle
from training.papers.learners import at_most
from training.papers.questions import presence_vectorizer
from training.papers.tables import Figures

from .cpar import CPAR
from .features import GRAM_FAMILIES, by_information_gain
from .multilabel import TRANSFORMATIONS, combinations

TYPES = {1: labels.LEVEL1, 2: labels.LEVEL2, 3: labels.LEVEL3}
LEARNERS = {"naive Bayes": MultinomialNB(), "SVM": LinearSVC(C=0.1, dual=True, tol=0.1, random_state=0), "CPAR": CPAR()}
FEATURE_COUNTS = (500, 2_000, 8_000)
CPAR_TITLES, CPAR_FEATURES = 4_000, 500
_BASELINE = LinearSVC(dual=True, tol=0.1, random_state=0)
_EMOTIONAL = labels.LEVEL1.index(labels.EMOTIONAL)


class Variant(NamedTuple):
    transformation: str
    learner: str


def _usual_transformation(level: int) -> str:
    return "TypeCombine" if level == 1 else "BinaryC"


def _label_matrix(titles: Sequence[LabelledTitle], level: int) -> np.ndarray:
    given = ({1: (title.level1,), 2: title.level2, 3: title.level3}[level] for title in titles)
    return np.array([[name in names for name in TYPES[level]] for names in given])


@dataclass(frozen=True)
class Level:
    """Each prediction is a matrix of the dev and test titles by types."""

    ranking: np.ndarray
    count: int
    predictions: dict[Variant, np.ndarray]
    chosen: Variant
    baseline: np.ndarray


class Experiment:
    def __init__(self, splits: Sequence[Sequence[LabelledTitle]], features: Sequence[list[str]]) -> None:
        """`splits` holds the training, dev and test titles, and `features` those of all three in turn."""
        train, dev, self.test_titles = splits
        vectorizer = presence_vectorizer()
        self._x, self._new = (
            vectorizer.fit_transform(features[: len(train)]),
            vectorizer.transform(features[len(train) :]),
        )
        self.families = np.array([name.partition(":")[0] for name in vectorizer.get_feature_names_out()])
        self._labels = {level: _label_matrix(train, level) for level in TYPES}
        self._truth = {level: _label_matrix([*dev, *self.test_titles], level) for level in TYPES}
        self._dev, self._test = slice(len(dev)), slice(len(dev), None)
        self.levels: dict[int, Level] = {}
        for level in TYPES:
            self.levels[level] = self._run(level)

    def _rows(self, level: int) -> np.ndarray:
        """Emotional titles have no type past level 1, and are not learned from there."""
        return np.flatnonzero(self._labels[level].any(axis=1))

    def _predict(self, level: int, variant: Variant, columns: np.ndarray) -> np.ndarray:
        rows = self._rows(level)
        if variant.learner == "CPAR":
            rows, columns = at_most(CPAR_TITLES, rows), columns[:CPAR_FEATURES]
        predicted = TRANSFORMATIONS[variant.transformation](
            LEARNERS[variant.learner], self._x[rows][:, columns], self._labels[level][rows], self._new[:, columns]
        )
        return predicted if level == 1 else _filtered(predicted, self.chosen_prediction(1))

    def _baseline(self, level: int) -> np.ndarray:
        rows, columns = self._rows(level), np.isin(self.families, GRAM_FAMILIES)
        tf_idf = TfidfTransformer().fit(self._x[:, columns])
        x, new = (tf_idf.transform(matrix[:, columns]) for matrix in (self._x[rows], self._new))
        predicted = TRANSFORMATIONS[_usual_transformation(level)](_BASELINE, x, self._labels[level][rows], new)
        return predicted if level == 1 else _filtered(predicted, self.levels[1].baseline)

    def _run(self, level: int) -> Level:
        def dev_f1(predicted: np.ndarray) -> float:
            return metrics.precision_recall_f1(self._truth[level][self._dev], predicted[self._dev])["f1"] or 0

        rows = self._rows(level)
        ranking = by_information_gain(self._x[rows], combinations(self._labels[level][rows])[1])
        svm = Variant(_usual_transformation(level), "SVM")
        count = max(FEATURE_COUNTS, key=lambda count: dev_f1(self._predict(level, svm, ranking[:count])))
        transformations = [svm.transformation] if level == 1 else TRANSFORMATIONS
        variants = [Variant(transformation, learner) for transformation in transformations for learner in LEARNERS]
        predictions = {variant: self._predict(level, variant, ranking[:count]) for variant in variants}
        chosen = max(variants, key=lambda variant: dev_f1(predictions[variant]))
        return Level(ranking, count, predictions, chosen, self._baseline(level))

    def chosen_prediction(self, level: int) -> np.ndarray:
        return self.levels[level].predictions[self.levels[level].chosen]

    def figures(self, level: int, predicted: np.ndarray, part: object = slice(None)) -> Figures:
        """Micro averages over the test titles, or over a `part` of their matrix. At level 1, each is the accuracy."""
        return metrics.precision_recall_f1(self._truth[level][self._test][part], predicted[self._test][part])

    def f1_without(self, level: int, families: Sequence[str]) -> float | None:
        ranking, count = self.levels[level].ranking, self.levels[level].count
        columns = ranking[~np.isin(self.families[ranking], families)][:count]
        return self.figures(level, self._predict(level, Variant(_usual_transformation(level), "SVM"), columns))["f1"]

    def best_families(self, level: int, count: int) -> Counter[str]:
        return Counter(self.families[self.levels[level].ranking[:count]].tolist())


def _filtered(predicted: np.ndarray, level1: np.ndarray) -> np.ndarray:
    """What level 1 takes for emotional gets no further type."""
    return predicted & ~level1[:, [_EMOTIONAL]]
