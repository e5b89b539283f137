"""Quality on the test replies, on SemEval after `cqa train`, and on Stack Exchange's accepted answers."""

from dataclasses import replace

import numpy as np

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.evaluation import evaluate_threads, metrics
from cqa_plugin.analysis.evaluation.bootstrap import Figure
from cqa_plugin.analysis.fitting import fit_linear
from cqa_plugin.analysis.forum import score_forum
from cqa_plugin.analysis.labels import ANSWER_KINDS
from cqa_plugin.analysis.learning import learn
from cqa_plugin.analysis.network import softmax
from cqa_plugin.analysis.quality.model import starter_totals
from cqa_plugin.analysis.results import is_low_quality

from .. import corpus, stages
from .. import quality as training
from ..papers.tables import Table
from ..replies import MEASURED_THREADS
from .ablation import without_measures
from .section import LANGUAGE_NAMES, Section, Target, with_interval

FAMILIES = {
    "similarity": ("overlap",),
    "statistics": ("length",),
    "densities and readability": ("wording",),
    "code, links and images": ("code", "links", "images"),
    "question marks": ("asks",),
    "thread context": ("by_asker", "place", "posted_before"),
    "the question's type, and intent coverage": ("question", "coverage"),
}
THRESHOLD_FIGURES = {
    "low_quality_precision": "Precision",
    "low_quality_recall": "Recall",
    "low_quality_without_askers_precision": "Precision, without askers' own replies",
    "low_quality_without_askers_recall": "Recall, without askers' own replies",
    "low_quality_at_5_percent_precision": "Precision where 5% are non-answers",
    "low_quality_at_5_percent_recall": "Recall there",
}


def _figures(threads, analyzer: Analyzer) -> dict[str, Figure]:
    return evaluate_threads(threads, analyzer)["quality"]["all"].figures


def _semeval(analyzer: Analyzer) -> dict[str, Figure]:
    threads = corpus.threads("forums/semeval-train") + corpus.threads("forums/semeval-dev")
    learned = learn(lambda: threads, analyzer.models, only_if_better=False)
    return _figures(corpus.threads("forums/semeval-2016"), Analyzer(learned.models))


def _accepted_flagged(analyzer: Analyzer) -> tuple[int, int]:
    """Each site's newest threads that were not trained on, taken as one forum."""
    trained_on = {thread.id for thread in corpus.labelled_threads("en", "train")}
    flags = []
    for name in (name for name in corpus.forum_names() if name.startswith("se-")):
        threads = [t for t in corpus.threads(f"forums/{name}") if f"{name}:{t.id}" not in trained_on][
            -MEASURED_THREADS:
        ]
        if any(reply.accepted for thread in threads for reply in thread.replies):
            with score_forum(threads, analyzer) as forum:
                pairs = [pair for thread, result in forum for pair in zip(thread.replies, result.replies, strict=True)]
                flags += [is_low_quality(score.non_answer, forum.threshold) for reply, score in pairs if reply.accepted]
    return sum(flags), len(flags)


def _ablation(analyzer: Analyzer) -> Table:
    models, train = analyzer.models, [row for lesson in stages.reply_lessons() for row in lesson.labelled]
    tests = [stages.reply_rows(language, "test") for language in corpus.LANGUAGES]

    def truth(rows):
        return [row.kind >= len(ANSWER_KINDS) for row in rows]

    def line(name, score):
        pairs = [(truth(rows), score(rows)) for rows in tests]
        return [name, *(measure(*pair) for measure in (metrics.auc, metrics.recall_at_precision) for pair in pairs)]

    def linear(name, groups=(), gains=training.GAINS):
        model = fit_linear([without_measures(row.example, groups) for row in train], truth(train), gains)
        return line(name, lambda rows: model.log_odds([row.example for row in rows]))

    def read(rows):
        return training.read(models.quality, rows, models.lexicon)

    rows = [
        line("As shipped", lambda rows: starter_totals(read(rows).chances)[1]),
        line("The network alone", lambda rows: starter_totals(softmax(read(rows).of_network))[1]),
        linear("A linear model alone"),
        linear("without the reply's words", gains=replace(training.GAINS, grams=0, vector=0)),
        *(linear(f"without {family}", groups) for family, groups in FAMILIES.items()),
    ]
    header = ["Model", "AUC, English", "Chinese", "Caught at 90%, English", "Chinese"]
    return Table(
        "Ablation, on finding non-answers. Each lower row takes one family from the linear model:", header, rows
    )


def measure(analyzer: Analyzer) -> Section:
    figures = {language: _figures(corpus.labelled_threads(language, "test"), analyzer) for language in corpus.LANGUAGES}
    semeval, (flagged, accepted) = _semeval(analyzer), _accepted_flagged(analyzer)

    def each(words, key, must, aim, at_most=False):
        musts = np.broadcast_to(must, 2).tolist()
        return [
            Target(f"{words}, {name}", figures[language][key], goal, aim, at_most)
            for (language, name), goal in zip(LANGUAGE_NAMES.items(), musts, strict=True)
        ]

    targets = [
        Target("MAP on SemEval-2016, after `cqa train`", semeval["map"], 0.792, 0.82),
        *each("Non-answers caught at 90% precision", "non_answers_caught_at_90", (0.70, 0.55), 0.85),
        *each("`low_quality` precision", "low_quality_precision", 0.90, 0.97),
        *each("`low_quality` recall", "low_quality_recall", 0.40, None),
        Target(f"Share of {accepted:,} accepted answers flagged", Figure(flagged / accepted), 0.01, 0.002, True),
        *each("Kind of reply, macro F1", "kind_macro_f1", 0.62, 0.75),
        *each("Quality ECE", "ece", 0.05, 0.02, True),
        Target("Quality ECE, SemEval-2016", semeval["ece"], 0.05, 0.02, True),
    ]
    rows = [
        [words, *(with_interval(figures[language][key]) for language in corpus.LANGUAGES)]
        for key, words in THRESHOLD_FIGURES.items()
    ]
    flags = Table("`low_quality`, with the threshold that each site would get:", ["", *LANGUAGE_NAMES.values()], rows)
    sets = figures | {"semeval": semeval}
    ours = {f"{name}_{key}": figure.value for name, found in sets.items() for key, figure in found.items()}
    ours |= {f"{name}_caught_at_90": found["not_good_caught_at_90"].value for name, found in sets.items()}
    return Section(targets, ours, [flags, _ablation(analyzer)])
