"""Fits the weights in `analysis/similar/weights.json`. The cut-off in it is a choice, and stays."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression

from cqa_plugin.analysis.similar.model import FILE, SearchModel, Weights, search_model

from .linked import Linked, linked_questions
from .pairs import Pair, judged_pairs, unrelated_pairs, written_pairs

_FIT = (
    "meaning",
    "particulars",
    "title_meaning",
    "words",
    "titles_covered",
    "lead",
    "rivals",
    "brevity",
    "same_key",
    "other_code",
)
_STANDING = ("links", "linked_from_alike", "fresher")
# Helpers link to solved threads no more than to other answered ones, but an asker is better served by them.
_RANK = {
    "meaning": None,
    "words": None,
    "replies": 0.1,
    "solved": 0.25,
    "staleness": None,
    "links": None,
    "linked_from_alike": None,
}
"""Each measure, with the least weight that it may get."""


def _named(names: Sequence[str], weights: Sequence[float]) -> Weights:
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def fit_rank(questions: Sequence[Linked]) -> Weights:
    """Makes the linked threads the likeliest among each question's matches."""
    lists = [
        (np.array([[match.measures[name] for name in _RANK] for match in each.matches]), np.array(chosen) / sum(chosen))
        for each in questions
        if any(chosen := [match.entry.id in each.relevant for match in each.matches])
    ]

    def loss(weights: np.ndarray) -> float:
        return 0.02 * weights @ weights - sum(chosen @ log_softmax(rows @ weights) for rows, chosen in lists)

    return _named(
        list(_RANK), minimize(loss, np.zeros(len(_RANK)), bounds=[(least, None) for least in _RANK.values()]).x
    )


def fit_likeness(model: SearchModel, pairs: Sequence[Pair]) -> SearchModel:
    """The languages share all but their bias."""
    rows = [[*(pair.measures[name] for name in (*_STANDING, *_FIT)), pair.site.startswith("zh-")] for pair in pairs]
    learner = LogisticRegression(C=10, solver="newton-cholesky")
    fitted = learner.fit(rows, [pair.fits for pair in pairs], [pair.weight for pair in pairs])
    (standing, weights, [chinese]), [bias] = np.split(fitted.coef_[0], [len(_STANDING), -1]), fitted.intercept_
    biases = {"en": bias, "zh": bias + chinese}
    fit = {language: _named(("bias", *_FIT), [bias, *weights]) for language, bias in biases.items()}
    return replace(model, fit=fit, standing=_named(_STANDING, standing))


def _linked_pairs(questions: Sequence[Linked]) -> Iterator[Pair]:
    for each in questions:
        yield from (Pair("slicer", match.measures, True) for match in each.matches if match.entry.id in each.relevant)


def fit() -> None:
    questions = linked_questions("slicer")
    older = questions[: len(questions) // 2]
    pairs = [*judged_pairs(), *unrelated_pairs(), *written_pairs(), *_linked_pairs(older)]
    model = replace(fit_likeness(search_model(), pairs), rank=fit_rank(older))
    FILE.write_text(json.dumps(asdict(model), indent=1) + "\n")
    search_model.cache_clear()
