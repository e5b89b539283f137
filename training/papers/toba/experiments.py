"""The paper's experiments on one set of replies. A bad reply is any that is not labelled good."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from sklearn.base import clone
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.svm import SVC, LinearSVC

from cqa_plugin.analysis.evaluation import metrics
from cqa_plugin.analysis.labels import ANSWER_TYPES
from training.papers.learners import at_most, training_rows
from training.papers.tables import Figures

from .features import NOVEL_FAMILIES, SURFACE_FAMILIES
from .hierarchy import FLAT, Classifier, Hierarchy
from .pairs import Sample
from .selection import cfs, chi_square, every_column

LEARNERS = {
    "SVM, RBF kernel": SVC(),
    "logistic regression": LogisticRegression(max_iter=500),
    "random forest": RandomForestClassifier(50, min_samples_leaf=3, random_state=0),
    "SMO (linear SVM)": LinearSVC(random_state=0),
    "voted (averaged) perceptron": SGDClassifier(
        "perceptron", penalty=None, learning_rate="constant", eta0=1, average=True, random_state=0
    ),
}
MOST_LEARNER_ROWS = 4_000
SELECTORS = {"all": every_column, "chi-square": chi_square, "CFS": cfs}
FAMILIES = (*SURFACE_FAMILIES, *NOVEL_FAMILIES)


class Setting(NamedTuple):
    data: str
    features: str


SETTINGS = [*(Setting("natural", features) for features in SELECTORS), Setting("balanced", "all")]


def _fit(train: Sample, truth: np.ndarray, setting: Setting) -> Hierarchy:
    rows = training_rows(truth, setting.data == "balanced")
    return Hierarchy(train.x[rows], train.types[rows], truth[rows], SELECTORS[setting.features])


@dataclass(frozen=True)
class Experiment:
    train: Sample
    tested: Sample

    @cached_property
    def hierarchies(self) -> dict[Setting, Hierarchy]:
        return {setting: _fit(self.train, self.train.good, setting) for setting in SETTINGS}

    @cached_property
    def chances(self) -> dict[tuple[Setting, str], np.ndarray]:
        return {
            (setting, operator): chances
            for setting, hierarchy in self.hierarchies.items()
            for operator, chances in hierarchy.chances(self.tested.x, self.tested.types).items()
        }

    def best_hierarchy(self) -> tuple[Setting, str]:
        variants = [variant for variant in self.chances if variant[1] != FLAT]
        return max(variants, key=lambda variant: metrics.auc(self.tested.good, self.chances[variant]) or 0)

    def flat_chances(self, families: tuple[str, ...], truth: np.ndarray) -> np.ndarray:
        return Classifier(self.train.of_families(families), truth).chances(self.tested.of_families(families))

    def family_auc(self, families: tuple[str, ...]) -> float | None:
        return metrics.auc(self.tested.good, self.flat_chances(families, self.train.good))

    def learner_accuracies(self, name: str, balanced: bool) -> list[float | None]:
        """Overall, then on bad replies. Balanced data is tested as if it were balanced too."""
        rows = at_most(MOST_LEARNER_ROWS, training_rows(self.train.good, balanced))
        learner = clone(LEARNERS[name]).fit(self.train.of_families(SURFACE_FAMILIES)[rows], self.train.good[rows])
        good = self.tested.good
        right = learner.predict(self.tested.of_families(SURFACE_FAMILIES)) == good
        overall = [right[good].mean(), right[~good].mean()] if balanced else right
        return [metrics.mean(overall), metrics.mean(right[~good])]

    def figures(self, chances: np.ndarray) -> Figures:
        good, threads = self.tested.good, self.tested.threads
        right = (chances >= 0.5) == good
        by_thread = (threads == thread for thread in np.unique(threads))
        return {
            "accuracy": metrics.mean(right),
            "accuracy_on_bad": metrics.mean(right[~good]),
            "map": metrics.mean([metrics.average_precision(good[rows], chances[rows]) for rows in by_thread]),
            "auc": metrics.auc(good, chances),
            "caught_at_90": metrics.recall_at_precision(~good, 1 - chances),
        }

    def accuracy_by_type(self, chances: np.ndarray) -> list[float | None]:
        right, types = (chances >= 0.5) == self.tested.good, self.tested.types.argmax(axis=1)
        return [metrics.mean(right[types == number]) for number in range(len(ANSWER_TYPES))]

    def baseline(self) -> Figures:
        """The paper's: one logistic regression on the surface features."""
        truths = self.train.good, self.train.labels != "bad"
        return self._headline(*(self.flat_chances(SURFACE_FAMILIES, truth) for truth in truths))

    def method(self, setting: Setting, operator: str) -> Figures:
        of_answers = _fit(self.train, self.train.labels != "bad", setting).chances(self.tested.x, self.tested.types)
        return self._headline(self.chances[setting, operator], of_answers[operator])

    def _headline(self, of_good: np.ndarray, of_answer: np.ndarray) -> Figures:
        """To find non-answers, the same design is trained again on that task."""
        non_answer = self.tested.labels == "bad"
        return self.figures(of_good) | {
            "non_answer_auc": metrics.auc(non_answer, 1 - of_answer),
            "non_answers_caught_at_90": metrics.recall_at_precision(non_answer, 1 - of_answer),
        }
