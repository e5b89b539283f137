"""Intent on the test titles, and on two public sets that people labelled."""

from dataclasses import replace

import numpy as np

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.evaluation import evaluate_titles, metrics
from cqa_plugin.analysis.results import Intent
from cqa_plugin.analysis.threads import Thread

from .. import corpus, intent_targets
from .. import intent as training
from ..papers.tables import Table
from .section import LANGUAGE_NAMES, Section, Target

MEASURES = {
    "level1_accuracy": ("level 1 accuracy", {"en": 0.80, "zh": 0.85}, 0.92),
    "level2_f1": ("level 2 micro F1", {"en": 0.76, "zh": 0.76}, 0.85),
    "level3_f1": ("level 3 micro F1", {"en": 0.87, "zh": 0.87}, 0.92),
    "answer_type_accuracy": ("answer type accuracy", {"en": 0.80, "zh": 0.80}, 0.90),
}
TREC_CLASSES = {
    **dict.fromkeys(["definition", "description", "procedure", "reason", "contrast"], "DESC"),
    **dict.fromkeys(["entity", "abstract_entity"], "ENTY"),
    **{"person": "HUM", "location": "LOC", "time": "NUM", "quantity": "NUM"},
}
NF_CLASSES = {"emotional": "NOT-A-QUESTION", "contrast": "COMPARISON", "procedure": "INSTRUCTION", "reason": "REASON"}


def _nf_class(intent: Intent) -> str:
    if intent.level1 in NF_CLASSES:
        return NF_CLASSES[intent.level1]
    if intent.level1 in ("yes_no", "choice"):
        return "DEBATE"
    if intent.answer_type == "opinion":
        return "EXPERIENCE"
    return "EVIDENCE-BASED" if intent.level1 in ("definition", "description", "abstract_entity") else "FACTOID"


def _public_sets(analyzer: Analyzer) -> Table:
    trec = [
        line.split(" ", 1) for line in (corpus.DATA / "public/trec/TREC_10.label").read_text("latin-1").splitlines()
    ]
    sets = {
        "TREC 10": (
            [(question, label.split(":")[0].replace("ABBR", "DESC")) for label, question in trec],
            lambda intent: TREC_CLASSES.get(intent.level1, ""),
        ),
        "NF-CATS test": (
            [(row["question"], row["category"]) for row in corpus.table("public/nf-cats/test.csv")],
            _nf_class,
        ),
    }
    rows = []
    for name, (questions, mapping) in sets.items():
        intents = [analyzer.understand(Thread(id="", title=question))[1] for question, _ in questions]
        truth, predicted = [label for _, label in questions], [mapping(i) if i else "" for i in intents]
        accuracy = metrics.mean(np.array(truth) == np.array(predicted))
        rows.append([name, len(truth), accuracy, metrics.macro_f1(truth, predicted, sorted(set(truth)))])
    return Table("Labelled by people, through the mapping below:", ["Set", "Questions", "Accuracy", "Macro F1"], rows)


def _ablation(analyzer: Analyzer) -> Table:
    models, reader = analyzer.models, analyzer.reader

    def on_labels(source, words=models.lexicon):
        labelled = [source(language, "train") for language in corpus.LANGUAGES]
        lessons = [
            training.Lesson([r.title for r in rows], intent_targets.encode(rows), len(rows)) for rows in labelled
        ]
        return replace(models, lexicon=words, intent=training.build(replace(reader, lexicon=words), lessons, count=1))

    def given_only(language, split):
        return [row for row in corpus.given_titles(language, split) if not corpus.is_dev(row.title)]

    shuffled = replace(models.lexicon, vectors=np.random.default_rng(0).permutation(models.lexicon.vectors))
    variants = {
        "As shipped": models,
        "One network": replace(models, intent=replace(models.intent, networks=models.intent.networks[:1])),
        "and no teacher": on_labels(corpus.labelled_titles),
        "and none of our labels": on_labels(given_only),
        "and no pretrained word vectors": on_labels(given_only, shuffled),
    }
    rows = []
    for name, variant in variants.items():
        figures = [_figures(Analyzer(variant), language, 0) for language in corpus.LANGUAGES]
        rows.append([name, *(" / ".join(f"{each[key].value:.3f}" for each in figures) for key in MEASURES)])
    header = ["Model", *(words[0].upper() + words[1:] for words, *_ in MEASURES.values())]
    return Table("Ablation, English / Chinese. Each row takes away one thing more:", header, rows)


def _figures(analyzer: Analyzer, language: str, resamples: int):
    titles = corpus.labelled_titles(language, "test")
    return evaluate_titles(titles, analyzer, resamples=resamples)["intent"]["all"].figures


def measure(analyzer: Analyzer) -> Section:
    figures = {language: _figures(analyzer, language, 200) for language in corpus.LANGUAGES}
    targets = [
        Target(f"Intent, {words}, {name}", figures[language][key], must[language], aim)
        for key, (words, must, aim) in MEASURES.items()
        for language, name in LANGUAGE_NAMES.items()
    ]
    ours = {f"{language}_{key}": figures[language][key].value for language in figures for key in MEASURES}
    return Section(targets, ours, [_ablation(analyzer), _public_sets(analyzer)])
