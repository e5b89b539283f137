"""Trains the starter risk model on the outcomes of many forums."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.fitting import Gains, fit_linear
from cqa_plugin.analysis.learning.risk import Outcome, outcomes
from cqa_plugin.analysis.risk.history import History
from cqa_plugin.analysis.risk.model import RiskModel

from . import corpus

REFERENCE_FORUMS = ("slicer", "reddit-college", "reddit-gradschool", "se-startups", "se-onstartups")
# These were crawled for their answers, so their few unanswered questions say nothing.
SKEWED_FORUMS = ("zh-muchong", "zh-zhidao-insurance")
GAINS = Gains(measures=0.03, vector=0.3, grams=1.4, free=("site",))
TYPICAL_SIZE = 3_000


@dataclass(frozen=True)
class Forum:
    train: list[Outcome]
    test: list[Outcome]
    """The newest quarter of a reference forum, which nothing is trained or tuned on."""


def split(name: str, analyzer: Analyzer) -> Forum:
    threads = corpus.threads(f"forums/{name}")
    rows = outcomes(threads, History.of(threads), analyzer)
    end = len(rows) * 3 // 4 if name in REFERENCE_FORUMS else len(rows)
    allowed = {thread.id for thread in corpus.forum(name)}
    return Forum([row for row in rows[:end] if row.id in allowed], rows[end:])


def forums(analyzer: Analyzer) -> dict[str, Forum]:
    return {name: split(name, analyzer) for name in corpus.forum_names() if name not in SKEWED_FORUMS}


def without(name: str, all_forums: Mapping[str, Forum]) -> dict[str, Forum]:
    """What a model may learn from and still be cold on this forum. The Reddit forums share their users."""
    family = "reddit" if name.startswith("reddit") else name
    return {other: forum for other, forum in all_forums.items() if not other.startswith(family)}


def build(all_forums: Mapping[str, Forum]) -> RiskModel:
    """A large forum weighs more than a small one, but not in proportion."""
    rows = [row for forum in all_forums.values() for row in forum.train]
    sizes = np.array([len(forum.train) for forum in all_forums.values() for _ in forum.train])
    examples = [replace(row.example, measures=_general(row.example.measures)) for row in rows]
    weights = np.minimum(1, np.sqrt(TYPICAL_SIZE / sizes))
    return RiskModel(fit_linear(examples, [row.unanswered for row in rows], GAINS, weights))


def _general(measures: dict[str, float]) -> dict[str, float]:
    """Which hours are quiet depends on where a forum's members live."""
    return {name: value for name, value in measures.items() if not name.startswith("time.")}
