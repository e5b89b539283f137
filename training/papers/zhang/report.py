"""The tables of the experiments, each of which is known by the name of its language."""

from collections.abc import Mapping
from itertools import chain

import numpy as np

from training.papers.tables import Cell, Table

from .experiments import CPAR_FEATURES, CPAR_TITLES, TYPES, Experiment, Level
from .features import FAMILIES, GRAM_FAMILIES

Experiments = Mapping[str, Experiment]
_EXAMINED_FEATURES = 500


def _named_predictions(level: Level, of_one_type: bool) -> dict[str, np.ndarray]:
    return {"baseline: n-grams, SVM": level.baseline} | {
        variant.learner if of_one_type else ", ".join(variant): predicted
        for variant, predicted in level.predictions.items()
    }


def level_table(experiments: Experiments, level: int) -> Table:
    def cells(run: Experiment, predicted: np.ndarray) -> list[Cell]:
        if level > 1:
            return list(run.figures(level, predicted).values())
        clean = np.array([not (title.vague or title.multiple) for title in run.test_titles])
        return [run.figures(level, predicted)["f1"], run.figures(level, predicted, clean)["f1"]]

    rows: dict[str, list[Cell]] = {}
    choices = []
    for language, run in experiments.items():
        result = run.levels[level]
        for name, predicted in _named_predictions(result, level == 1).items():
            rows.setdefault(name, [name]).extend(cells(run, predicted))
            if predicted is run.chosen_prediction(level):
                choices.append(f"{name} on {result.count:,} features for {language}")
    first, *others = ("accuracy", "on clean titles") if level == 1 else ("precision", "recall", "micro F1")
    return Table(
        f"Level {level}. Chosen on dev data: {'; '.join(choices)}. "
        f"CPAR learns from {CPAR_TITLES:,} titles and {CPAR_FEATURES} features.",
        ["Method", *(column for language in experiments for column in (f"{language}: {first}", *others))],
        list(rows.values()),
    )


def _level_columns(experiments: Experiments) -> list[str]:
    return [f"{language}, level {level}" for language in experiments for level in TYPES]


def type_table(experiments: Experiments) -> Table:
    def f1(run: Experiment, level: int, name: str) -> float | None:
        if name not in TYPES[level]:
            return None
        return run.figures(level, run.chosen_prediction(level), np.s_[:, TYPES[level].index(name)])["f1"]

    rows: list[list[Cell]] = [
        [name, *(f1(run, level, name) for run in experiments.values() for level in TYPES)]
        for name in dict.fromkeys(chain.from_iterable(TYPES.values()))
    ]
    return Table("F1 of each type, by the chosen methods", ["Type", *_level_columns(experiments)], rows)


def selection_table(experiments: Experiments) -> Table:
    counts = [run.best_families(level, _EXAMINED_FEATURES) for run in experiments.values() for level in TYPES]
    return Table(
        f"The families of the {_EXAMINED_FEATURES} features with the most information gain",
        ["Family", *_level_columns(experiments)],
        [[family, *(count[family] for count in counts)] for family in FAMILIES],
    )


def family_table(experiments: Experiments) -> Table:
    others = [family for family in FAMILIES if family not in GRAM_FAMILIES]
    left_out = {"nothing": [], "n-grams": GRAM_FAMILIES, **{name: [name] for name in others}, "all but n-grams": others}
    return Table(
        "The SVM's level 1 accuracy with a family of features left out",
        ["Left out", *experiments],
        [[name, *(run.f1_without(1, families) for run in experiments.values())] for name, families in left_out.items()],
    )
