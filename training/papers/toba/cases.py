"""The seven bad replies of the paper's Table 6, read from its text."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.threads import Reply, Thread
from training import corpus
from training.papers.tables import Cell, Table

PAPER = corpus.DATA.parent / "papers/toba-2014-answer-quality.txt"
_ROW = re.compile(r"^(\d)\t(.+)\t(.+)\t\w+\t\w+((?:\t[GB]){4})$", re.MULTILINE)


class Case(NamedTuple):
    thread: Thread
    verdicts: str
    """The paper's own: G or B, for its flat classifier, SUM, MAX and 2-STEP."""


def read_cases(paper: str) -> list[Case]:
    cases = [
        Case(Thread(id=number, title=title, markup="text", replies=(Reply(id="1", body=body, label="bad"),)), verdicts)
        for number, title, body, verdicts in _ROW.findall(paper)
    ]
    if not cases:
        raise ValueError("The paper's text has no Table 6 with tab-separated rows.")
    return cases


def case_table(cases: Sequence[Case], chances: Mapping[str, np.ndarray], analyzer: Analyzer) -> Table:
    rows: list[list[Cell]] = []
    for place, (thread, verdicts) in enumerate(cases):
        (shipped,) = analyzer.analyze(thread).replies
        by_method = [float(values[place]) for values in chances.values()]
        rows.append([thread.id, verdicts, *by_method, shipped.quality, shipped.non_answer, shipped.kind])
    return Table(
        "The paper's Table 6, whose seven replies are all bad: the probability of good, after training on the English "
        "replies. The paper's own verdicts (good or bad) are for the same four methods.",
        ["Example", "In the paper", *chances, "Shipped", "Shipped: no answer", "Shipped: kind"],
        rows,
    )
