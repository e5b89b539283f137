"""Every learner on every set of features, natural and undersampled, on one forum."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.base import clone
from sklearn.ensemble import AdaBoostClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

from cqa_plugin.analysis.evaluation import metrics
from training.papers.learners import scores, training_rows
from training.papers.tables import Figures

from .heuristics import Posted
from .topics import topic_shares

WORDS = "words"
FEATURES = (WORDS, "topics", "heuristics", "both")
DATA = ("natural", "1:1")
LEARNERS = {
    "naive Bayes": GaussianNB(),
    "AdaBoost": AdaBoostClassifier(n_estimators=20, random_state=0),
    "decision tree": DecisionTreeClassifier(criterion="entropy", min_samples_leaf=20, max_depth=8, random_state=0),
    "SVM": LinearSVC(C=0.1, random_state=0),
}
_BASELINE_WORDS = 1_000
_RAREST_CATEGORY = 30


class Variant(NamedTuple):
    data: str
    features: str
    learner: str


def _matrices(questions: Sequence[Posted], cut: int) -> dict[str, np.ndarray | sparse.csr_matrix]:
    words = [question.words for question in questions]
    seen = Counter(name for question in questions[:cut] for name in question.heuristics)
    names = [name for name, count in seen.items() if count >= _RAREST_CATEGORY]
    heuristics = np.array([[question.heuristics.get(name, 0) for name in names] for question in questions])
    # The paper's toolkit, Weka, scales each feature to the range of 0 to 1 for its SVM.
    dense = [MinMaxScaler().fit(x[:cut]).transform(x) for x in (topic_shares(questions[:cut], questions), heuristics)]
    tf_idf = TfidfVectorizer(analyzer=list, max_features=_BASELINE_WORDS).fit(words[:cut]).transform(words)
    return dict(zip(FEATURES, (tf_idf, *dense, np.hstack(dense)), strict=True))


def training_size(questions: Sequence[Posted]) -> int:
    return len(questions) * 3 // 4


def measure(questions: Sequence[Posted]) -> dict[Variant, Figures]:
    """The oldest three quarters train, and the rest test. F1 is that of the unanswered class."""
    cut = training_size(questions)
    truth = np.array([question.unanswered for question in questions])
    results = {}
    for features, x in _matrices(questions, cut).items():
        for data in DATA:
            rows = training_rows(truth[:cut], balanced=data != "natural")
            for name, learner in LEARNERS.items():
                counts_words = features == WORDS and isinstance(learner, GaussianNB)
                fitted = (MultinomialNB() if counts_words else clone(learner)).fit(x[rows], truth[rows])
                results[Variant(data, features, name)] = {
                    "f1": metrics.precision_recall_f1(truth[cut:], fitted.predict(x[cut:]))["f1"],
                    "auc": metrics.auc(truth[cut:], scores(fitted, x[cut:])),
                }
    return results
