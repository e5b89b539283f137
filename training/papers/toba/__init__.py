"""Toba, Ming, Adriani and Chua (2014): answer quality by a hierarchy of classifiers."""

import random
from collections.abc import Mapping

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.labels import Language
from cqa_plugin.analysis.text.reader import Reader
from cqa_plugin.analysis.threads import Thread
from training import corpus
from training.papers.sentiment import chinese_polarities, english_polarities
from training.papers.tables import Comparison, Figures, Table

from . import report
from .answer_types import all_features, lexical_features, type_classifier
from .cases import PAPER, case_table, read_cases
from .experiments import SETTINGS, Experiment
from .pairs import PairReader, samples

MOST_THREADS = 2_000
TITLES = {"semeval": "SemEval-2016", "en": "English", "zh": "Chinese"}
SUMMARY = f"""\
A logistic regression on a title's n-grams, question word, focus and main verb gives the probability of each of six \
answer types. Each type has its own logistic regression for quality, and SUM, MAX or 2-STEP combines them. The \
baseline is one flat logistic regression on the surface features. A bad reply is any that is not labelled good. Each \
test model learns from at most {MOST_THREADS:,} training threads and the dev threads. Departures from the paper: \
focus and main verb come from parts of speech, not a parse; a training reply has its question's predicted type; \
counts are taken as logarithms; resemblance and Flesch follow the standard formulas; CFS searches greedily, not at \
random; and the sentiment words are VADER's. Word translation is learned from the good replies of other threads than \
the one scored. In Chinese, readability is clause length, word length and the share of rare words; the non-ASCII \
density leaves Chinese characters and punctuation out; and a word has the polarity of its nearest English words in \
the lexicon."""


def splits(name: str) -> list[list[Thread]]:
    """The training, dev and test threads."""
    if name == "semeval":
        return [corpus.threads(f"forums/semeval-{part}") for part in ("train", "dev", "2016")]
    train, dev, test = (corpus.labelled_threads(name, split) for split in ("train", "dev", "test"))
    return [random.Random(0).sample(train, min(len(train), MOST_THREADS)), dev, test]


def first_layer(reader: Reader, language: Language, polarities: Mapping[str, float]) -> tuple[PairReader, list[float]]:
    """Also gives the test accuracy of the answer types: by n-grams alone, and by all the features."""
    train, test = (
        ([reader.read_question(row.title).title for row in rows], [row.answer_type for row in rows])
        for rows in (corpus.labelled_titles(language, "train"), corpus.labelled_titles(language, "test"))
    )
    classifiers = [type_classifier(features).fit(*train) for features in (lexical_features, all_features)]
    accuracies = [float(classifier.score(*test)) for classifier in classifiers]
    return PairReader(reader, language, classifiers[-1], polarities), accuracies


def run(analyzer: Analyzer) -> Comparison:
    cases = read_cases(PAPER.read_text("utf-8"))
    english = english_polarities()
    polarities = {"en": english, "zh": english | chinese_polarities(english, analyzer.reader.lexicon)}
    baseline: Figures = {}
    method: Figures = {}
    readers, type_rows = {}, []
    for language in corpus.LANGUAGES:
        readers[language], accuracies = first_layer(analyzer.reader, language, polarities[language])
        baseline[f"{language}_answer_type_accuracy"], method[f"{language}_answer_type_accuracy"] = accuracies
        type_rows.append([TITLES[language], *accuracies])

    experiments, hierarchy_tables = {}, []
    case_pairs = readers["en"].read([case.thread for case in cases])
    for name, title in TITLES.items():
        train, dev, test = map(readers["zh" if name == "zh" else "en"].read, splits(name))
        chosen = Experiment(*samples(train, dev)).best_hierarchy()
        learned, tested, of_cases = samples(train + dev, test, case_pairs)
        experiments[title] = experiment = Experiment(learned, tested)
        hierarchy_tables.append(report.hierarchy_table(title, experiment, chosen))
        baseline |= {f"{name}_{key}": value for key, value in experiment.baseline().items()}
        method |= {f"{name}_{key}": value for key, value in experiment.method(*chosen).items()}
        if name == "en":
            case_chances = experiment.hierarchies[SETTINGS[0]].chances(of_cases.x, of_cases.types)

    tables = [
        Table("Accuracy of the answer type", ["Titles", "N-grams", "With question word, focus and verb"], type_rows),
        report.learner_table(experiments),
        report.family_table(experiments),
        *hierarchy_tables,
        report.type_table(experiments),
        report.selection_table(experiments),
        case_table(cases, case_chances, analyzer),
    ]
    return Comparison(summary=SUMMARY, tables=tables, baseline=baseline, method=method)
