"""Yang, Bao, Lin, Wu, Han, Su and Yu (2011): which questions will go unanswered."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.evaluation import metrics
from training import corpus
from training.papers.sentiment import english_polarities
from training.papers.tables import Cell, Comparison, Figures, Table
from training.risk import REFERENCE_FORUMS

from . import topics
from .experiments import DATA, FEATURES, LEARNERS, WORDS, Variant, measure, training_size
from .heuristics import Posted, read_forum

Results = Mapping[Variant, Figures]
SUMMARY = f"""\
A question is described by its shares of {topics.TOPICS} supervised LDA topics, and by seven heuristics: length, \
category, match with the category and gap to the best one, the asker's history, hour, subjective words and polite \
words. The baseline is tf-idf over the 1,000 most frequent words. Departures from the paper: each forum's oldest 75% \
train and its newest 25% test, in place of cross-validation; the first two tags, as archived, stand in for the two \
levels of category, and the Slicer and Reddit archives have neither; a category's words and the asker's history \
count only what came before the question; first answers stand in for best answers, as no archive dates an \
acceptance; the subjective words are VADER's; the learners are scikit-learn's, not Weka's; and the topics are fitted \
to the first {topics.MOST_WORDS} content words of at most the newest {topics.MOST_QUESTIONS:,} training questions, \
in {topics.SWEEPS} sweeps. The variants in the summary had the best mean F1 on dev data: the newest quarter of the \
training questions, with everything fitted to the rest."""


def _mean(forums: Collection[Results], variant: Variant) -> Figures:
    return {name: metrics.mean([results[variant][name] for results in forums]) for name in ("f1", "auc")}


def _best(forums: Collection[Results], variants: Iterable[Variant]) -> Variant:
    return max(variants, key=lambda variant: _mean(forums, variant)["f1"] or 0)


def _variant_table(forums: Collection[Results]) -> Table:
    rows: list[list[Cell]] = [
        [data, features, *(cell for name in LEARNERS for cell in _mean(forums, Variant(data, features, name)).values())]
        for data in DATA
        for features in FEATURES
    ]
    return Table(
        "F1 of the unanswered class, and AUC: means over the forums",
        ["Training data", "Features", *(column for name in LEARNERS for column in (f"{name}: F1", "AUC"))],
        rows,
    )


def _forum_table(forums: Mapping[str, Sequence[Posted]], tested: Mapping[str, Results], chosen: list[Variant]) -> Table:
    rows: list[list[Cell]] = []
    for name, questions in forums.items():
        truth = [question.unanswered for question in questions[training_size(questions) :]]
        figures = (cell for variant in chosen for cell in tested[name][variant].values())
        rows.append([name, len(truth), metrics.mean(truth), *figures])
    baseline, method = (", ".join(variant) for variant in chosen)
    return Table(
        f"By forum: the baseline ({baseline}) and the method ({method})",
        ["Forum", "Test questions", "Unanswered", "Baseline: F1", "AUC", "Method: F1", "AUC"],
        rows,
    )


def run(analyzer: Analyzer) -> Comparison:
    subjective = english_polarities()
    forums = {
        name: read_forum(corpus.threads(f"forums/{name}"), analyzer.reader, subjective) for name in REFERENCE_FORUMS
    }
    dev = [measure(questions[: training_size(questions)]) for questions in forums.values()]
    baseline = _best(dev, (variant for variant in dev[0] if variant.features == WORDS))
    method = _best(dev, (variant for variant in dev[0] if variant.features != WORDS))
    tested = {name: measure(questions) for name, questions in forums.items()}
    return Comparison(
        summary=SUMMARY,
        tables=[_variant_table(tested.values()), _forum_table(forums, tested, [baseline, method])],
        baseline=_mean(tested.values(), baseline),
        method=_mean(tested.values(), method),
    )
