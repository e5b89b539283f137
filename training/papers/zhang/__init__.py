"""Zhang, Wang, Wang, Fan and Zhang: a question's intent, on three levels."""

from cqa_plugin.analysis.analyzer import Analyzer
from training import corpus
from training.papers.tables import Comparison, Figures

from . import report
from .experiments import TYPES, Experiment
from .features import CLASSES, semantic_classes, title_features
from .multilabel import RAREST_COMBINATION

TITLES = {"en": "English", "zh": "Chinese"}
SUMMARY = f"""\
A title is described by its word n-grams, by long-distance interrogative patterns, and by the words, parts of speech \
and semantic classes around its question word. Information gain selects features for each level. Level 1 runs first, \
and a title that it calls emotional gets no further type. At levels 2 and 3, TypeCombine makes one class of each set \
of types, and BinaryC has a classifier for each type. The baseline is a linear SVM on the tf-idf of all n-grams. \
Departures from the paper: the semantic classes are {CLASSES} clusters of the lexicon's vectors, not HowNet's \
hypernyms; the patterns are this project's, as the paper lists none; the number of features is chosen on dev data; \
TypeCombine does not learn sets with fewer than {RAREST_COMBINATION} titles; CPAR's rules test only that features \
are present; and vague titles and those with several questions, which the paper removed, stay in all but the figures \
for clean titles."""


def run(analyzer: Analyzer) -> Comparison:
    reader, classes = analyzer.reader, semantic_classes(analyzer.reader.lexicon)
    baseline: Figures = {}
    method: Figures = {}
    experiments = {}
    for language, title in TITLES.items():
        splits = [corpus.labelled_titles(language, split) for split in ("train", "dev", "test")]
        features = [title_features(reader.read_question(row.title).title, classes) for rows in splits for row in rows]
        experiments[title] = experiment = Experiment(splits, features)
        for level in TYPES:
            key = f"{language}_level{level}_{'accuracy' if level == 1 else 'f1'}"
            baseline[key] = experiment.figures(level, experiment.levels[level].baseline)["f1"]
            method[key] = experiment.figures(level, experiment.chosen_prediction(level))["f1"]
    tables = [
        *(report.level_table(experiments, level) for level in TYPES),
        report.type_table(experiments),
        report.selection_table(experiments),
        report.family_table(experiments),
    ]
    return Comparison(summary=SUMMARY, tables=tables, baseline=baseline, method=method)
