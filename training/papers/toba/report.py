"""The tables of the experiments, each of which is known by the title of its set of replies."""

from collections.abc import Iterable, Mapping

from cqa_plugin.analysis.labels import ANSWER_TYPES
from training.papers.tables import Cell, Table

from .experiments import FAMILIES, LEARNERS, MOST_LEARNER_ROWS, SETTINGS, Experiment, Setting
from .features import SURFACE_FAMILIES
from .hierarchy import FLAT, OPERATORS, Classifier

_SHOWN_FEATURES = 3


def _columns(titles: Iterable[str], second: str) -> list[str]:
    return [column for title in titles for column in (title, second)]


def learner_table(experiments: Mapping[str, Experiment]) -> Table:
    rows: list[list[Cell]] = [
        [name, data, *(cell for run in experiments.values() for cell in run.learner_accuracies(name, balanced))]
        for data, balanced in (("natural", False), ("balanced", True))
        for name in LEARNERS
    ]
    return Table(
        f"Accuracy of the base learners on the surface features, each trained on at most {MOST_LEARNER_ROWS:,} replies",
        ["Learner", "Data", *_columns(experiments, "on bad")],
        rows,
    )


def family_table(experiments: Mapping[str, Experiment]) -> Table:
    def row(name: str, families: tuple[str, ...]) -> list[Cell]:
        sides = families, tuple(family for family in FAMILIES if family not in families)
        return [name, *(run.family_auc(side) if side else None for run in experiments.values() for side in sides)]

    rows = [row(family, (family,)) for family in FAMILIES]
    return Table(
        "AUC of the flat classifier with one family of features alone, and with all but that one",
        ["Family", *_columns(experiments, "all but")],
        [*rows, row("the first four (surface)", SURFACE_FAMILIES), row("all", FAMILIES)],
    )


def hierarchy_table(title: str, experiment: Experiment, chosen: tuple[Setting, str]) -> Table:
    rows: list[list[Cell]] = [
        [
            *setting,
            f"**{operator}**" if (setting, operator) == chosen else operator,
            *experiment.figures(chances).values(),
        ]
        for (setting, operator), chances in experiment.chances.items()
    ]
    return Table(
        f"{title}: {len(experiment.train.x):,} training and {len(experiment.tested.x):,} test replies. "
        "The hierarchy with the best AUC on dev data is in bold.",
        ["Data", "Features", "Method", "Accuracy", "On bad", "MAP", "AUC", "Bad caught at 90% precision"],
        rows,
    )


def type_table(experiments: Mapping[str, Experiment]) -> Table:
    rows: list[list[Cell]] = []
    for name, run in experiments.items():
        rows.append([name, "(test replies)", *run.tested.type_counts()])
        for operator in (FLAT, *OPERATORS):
            rows.append([name, operator, *run.accuracy_by_type(run.chances[SETTINGS[0], operator])])
    title = "Accuracy by the question's predicted type, on natural data with all features"
    return Table(title, ["Replies", "Method", *ANSWER_TYPES], rows)


def selection_table(experiments: Mapping[str, Experiment]) -> Table:
    def first_features(run: Experiment, features: str) -> list[str]:
        hierarchy = run.hierarchies[Setting("natural", features)]

        def named(classifier: Classifier) -> str:
            return ", ".join(run.train.names[column] for column in classifier.columns[:_SHOWN_FEATURES])

        of_types = ("too few replies" if one is hierarchy.flat else named(one) for one in hierarchy.by_type)
        return [named(hierarchy.flat), *of_types]

    rows: list[list[Cell]] = [
        [title, *cells]
        for title, run in experiments.items()
        for cells in zip(
            ("overall", *ANSWER_TYPES), first_features(run, "chi-square"), first_features(run, "CFS"), strict=True
        )
    ]
    return Table("The first features that each selection takes", ["Replies", "Type", "Chi-square", "CFS"], rows)
