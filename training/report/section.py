"""One model's share of the report."""

import re
from dataclasses import dataclass

from cqa_plugin.analysis.evaluation.bootstrap import Figure

from ..papers.tables import Comparison, Figures, Table

LANGUAGE_NAMES = {"en": "English", "zh": "Chinese"}
_WORDS = {
    **{"en": "English,", "zh": "Chinese,", "semeval": "SemEval,", "90": "90% precision"},
    **{name: name.upper() for name in ("auc", "map", "f1")},
    **{f"level{number}": f"level {number}" for number in (1, 2, 3)},
}


@dataclass(frozen=True)
class Target:
    name: str
    figure: Figure
    must: float
    aim: float | None = None
    at_most: bool = False

    def reaches(self, goal: float) -> bool:
        return self.figure.value <= goal if self.at_most else self.figure.value >= goal


@dataclass(frozen=True)
class Section:
    targets: list[Target]
    ours: Figures
    """Under the keys of the paper's `Comparison`."""
    tables: list[Table]

    def beside(self, paper: Comparison) -> Table:
        shared = [key for key in paper.baseline if key in self.ours]
        rows = [[_in_words(key), paper.baseline[key], paper.method[key], self.ours[key]] for key in shared]
        return Table("On the same test sets:", ["Measure", "The paper's baseline", "Its method", "Ours"], rows)


def _in_words(key: str) -> str:
    named = re.sub(r"^([a-z]+)_caught", r"\1_not-good_replies_caught", key).replace("non_answer", "non-answer")
    return " ".join(_WORDS.get(part, part) for part in named.split("_"))


def with_interval(figure: Figure) -> str:
    return f"{figure.value:.3f}" + (f" ({figure.low:.3f}–{figure.high:.3f})" if figure.low is not None else "")


def targets_table(targets: list[Target]) -> str:
    def goal(target: Target, value: float | None) -> str:
        return (
            "" if value is None else f"{'≤ ' * target.at_most}{value:g}, {'met' if target.reaches(value) else 'missed'}"
        )

    rows = [[t.name, with_interval(t.figure), goal(t, t.must), goal(t, t.aim)] for t in targets]
    return Table("Brackets hold 95% intervals.", ["Measure", "Result", "Target", "Aim"], rows).markdown()
