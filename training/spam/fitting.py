"""Fits a language's two detectors, and then the weigher on their scores for posts that they had not seen."""

import warnings
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from cqa_plugin.analysis.fitting import Gains, fit_linear
from cqa_plugin.analysis.linear import Example, Linear
from cqa_plugin.analysis.network import Layer
from cqa_plugin.analysis.spam.model import Weigher, is_suspect, signs

from ..posts import FOLDS
from .cases import Case

WORD_GAINS = Gains(measures=0.3, vector=2.0, grams=10.0, free=("contact.disguised_phone",))
LINK_GAINS = Gains(measures=0.5, vector=1.0, grams=5.0, free=("copy",))
WRONG_FLAGS = {"en": 0.00012, "zh": 0.0003}
"""The share of real posts that may be flagged. Most forums hold so little spam that a few more would outnumber it."""
_WEIGHTS = {"real": 1.0, "written": 3.0, "public": 0.15}
_WEIGHER_WEIGHTS = {"real": 3.0, "written": 1.0, "public": 0.1}
_GRAFT_WEIGHT = 0.3
_NETWORKS, _WIDTH, _PASSES, _LEAST_SPREAD = 6, 16, 30, 0.3
_EASY, _EASY_SHARE = -5.0, 0.15
"""Of the honest posts that both detectors put below these log odds, only a share is needed."""

Signs = dict[str, float]


def _weight(case: Case) -> float:
    return _WEIGHTS.get(case.source.split()[0], 1.0)


def _fit(rows: Sequence[tuple[Example, Case]], gains: Gains) -> Linear:
    examples, cases = zip(*rows, strict=True)
    return fit_linear(examples, [case.is_spam for case in cases], gains, list(map(_weight, cases)))


def fit_words(cases: Sequence[Case]) -> Linear:
    return _fit([(case.words, case) for case in cases if not case.is_disguised], WORD_GAINS)


def fit_links(cases: Sequence[Case]) -> Linear:
    """An open advert's links teach it little: their words give those away."""
    honest = [(link, case) for case in cases if not case.is_spam for link in case.links]
    return _fit(honest + [(link, case) for case in cases if case.is_disguised for link in case.links[-1:]], LINK_GAINS)


def unseen_signs(cases: Sequence[Case]) -> dict[int, Signs]:
    """By number, of the cases that would reach the weigher. Each is scored by detectors fitted on the other folds."""
    found = {}
    for fold in range(FOLDS):
        others = [case for case in cases if case.fold != fold]
        words, links = fit_words(others), fit_links(others)
        for number, case in enumerate(cases):
            if case.fold == fold:
                odds = links.log_odds(case.links) if case.links else []
                if is_suspect(case.kinds, case.has_contact, odds):
                    of_words = words.log_odds([case.words])[0], case.words
                    found[number] = signs(of_words, list(zip(odds, case.links, strict=True)), case.kinds)
    return found


def _network(values: np.ndarray, is_spam: np.ndarray, weights: np.ndarray, seed: int) -> MLPClassifier:
    settings = {"alpha": 0.1, "batch_size": min(256, len(values)), "learning_rate_init": 0.01, "max_iter": _PASSES}
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # it is stopped early on purpose
        return MLPClassifier([_WIDTH], random_state=seed, **settings).fit(values, is_spam, weights / weights.mean())


def fit_weigher(rows: Sequence[tuple[Signs, Case]]) -> Weigher:
    """Several networks side by side, as one."""
    names = tuple(sorted({name for found, _ in rows for name in found}))
    values = np.array([[found.get(name, 0) for name in names] for found, _ in rows], np.float32)
    is_spam = np.array([case.is_spam for _, case in rows])
    is_easy = np.array([max(found["words"], found["link"]) < _EASY for found, _ in rows]) & ~is_spam
    weights = np.array([_WEIGHER_WEIGHTS.get(case.source.split()[0], _GRAFT_WEIGHT) for _, case in rows])
    weights[is_easy] /= _EASY_SHARE
    mean, spread = values.mean(axis=0), np.maximum(values.std(axis=0), _LEAST_SPREAD)
    networks = []
    for seed in range(_NETWORKS):
        kept = ~is_easy | (np.random.default_rng(seed).random(len(rows)) < _EASY_SHARE)
        networks.append(_network((values[kept] - mean) / spread, is_spam[kept], weights[kept], seed))
    hidden = np.hstack([network.coefs_[0] for network in networks]) / spread[:, None]
    bias = np.concatenate([network.intercepts_[0] for network in networks]) - mean @ hidden
    out = np.vstack([network.coefs_[1] for network in networks]) / _NETWORKS
    return Weigher(names, Layer(hidden, bias), Layer(out, np.mean([each.intercepts_[1] for each in networks], axis=0)))


def weigher(cases: Sequence[Case], wrong_flags: int) -> Weigher:
    """Its odds are even where it flags this many of the honest real posts, had it not seen them."""
    rows = [(found, cases[number]) for number, found in unseen_signs(cases).items()]
    honest: list[float] = []
    for fold in range(FOLDS):
        unseen = [found for found, case in rows if case.fold == fold and case.source == "real" and not case.is_spam]
        honest += fit_weigher([row for row in rows if row[1].fold != fold]).log_odds(unseen).tolist()
    whole = fit_weigher(rows)
    return replace(whole, out=replace(whole.out, bias=whole.out.bias - sorted(honest)[-1 - wrong_flags]))


def build(cases: Sequence[Case], language: str, real_posts: int) -> tuple[Linear, Linear, Weigher]:
    return fit_words(cases), fit_links(cases), weigher(cases, round(WRONG_FLAGS[language] * real_posts))
