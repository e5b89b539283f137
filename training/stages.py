"""The steps that rebuild the starter models. Each reads what earlier ones wrote, so any can be run again alone."""

import pickle
from dataclasses import replace
from functools import cache

import numpy as np

from cqa_plugin.analysis import weights
from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.harm.model import HarmModel
from cqa_plugin.analysis.linear import Linear
from cqa_plugin.analysis.models import STARTER, read_part, read_starter
from cqa_plugin.analysis.purpose.model import PurposeModel
from cqa_plugin.analysis.spam.model import SpamModel
from cqa_plugin.analysis.text import encoder
from cqa_plugin.analysis.text.lexicon import Lexicon
from cqa_plugin.analysis.text.reader import Reader
from cqa_plugin.analysis.text.tagger import Tagger

from . import corpus, harm, hints, intent, lexicon, outcome, purpose, quality, replies, risk, state, tagger
from .encoders import distil, export
from .encoders.model import Checkpoint
from .spam import fitting as spam_fitting
from .spam.cases import Cases, well_known_sites

_GRAM_STEP = 1 / 32


def save(part: object, name: str) -> None:
    draft = STARTER / f"{name}.tmp"
    draft.write_bytes(weights.dump(part))
    draft.replace(STARTER / f"{name}.npz")


def coarse(linear: Linear) -> Linear:
    """With its words' weights rounded, its file is a third of the size."""
    return replace(
        linear, gram_weights=(np.rint(linear.gram_weights / _GRAM_STEP) * _GRAM_STEP + 0.0).astype(np.float16)
    )


def keep(value: object, name: str) -> None:
    """For what is slow to work out and that a later step needs too. Only this program reads or writes the folder."""
    corpus.WORK.mkdir(parents=True, exist_ok=True)
    (corpus.WORK / f"{name}.pickle").write_bytes(pickle.dumps(value))


def kept(name: str):
    return pickle.loads((corpus.WORK / f"{name}.pickle").read_bytes())


@cache
def reader() -> Reader:
    return Reader(read_part(Lexicon, "lexicon"), read_part(Tagger, "tagger"))


@cache
def checkpoint(language: str) -> Checkpoint:
    return Checkpoint.load(corpus.CHECKPOINTS / language)


def build_text() -> None:
    words = lexicon.build()
    save(words, "lexicon")
    save(tagger.build(words), "tagger")


def build_checkpoints() -> None:
    """Only those that are missing: on a processor, this takes days."""
    for language in corpus.LANGUAGES:
        if not (corpus.CHECKPOINTS / language).exists():
            distil.build(language, reader()).save(corpus.CHECKPOINTS / language)


def export_encoders() -> None:
    for language in corpus.LANGUAGES:
        questions = [reader().read_question(thread.title, thread.body) for thread in corpus.sample(language)[:3_000]]
        texts = [question.excerpt for question in questions if question.language == language]
        export.export(checkpoint(language), texts, *encoder.files(language))


def build_title_teachers() -> None:
    for language in corpus.LANGUAGES:
        keep(intent.teach(language), f"lesson-{language}")


def build_intent() -> None:
    save(intent.build(reader(), [kept(f"lesson-{language}") for language in corpus.LANGUAGES]), "intent")


def build_purpose() -> None:
    linears = (purpose.build(language, reader(), checkpoint(language)) for language in corpus.LANGUAGES)
    save(PurposeModel(tuple(map(coarse, linears))), "purpose")


def build_stories() -> None:
    analyzer, teachers = Analyzer(read_starter()), {language: checkpoint(language) for language in corpus.LANGUAGES}
    for language in corpus.LANGUAGES:
        keep(replies.real_stories(language, analyzer, teachers), f"stories-{language}")


def build_replies() -> None:
    analyzer, words, stories, dev_rows = Analyzer(read_starter()), reader().lexicon, [], []
    for language in corpus.LANGUAGES:
        stories += kept(f"stories-{language}") + replies.written_stories(language, analyzer)
        dev_rows += replies.labelled_rows(language, "dev", analyzer)
    model, follower = quality.trained(stories, words)
    model = quality.calibrated(model, dev_rows, words)
    save(replace(model, linear=coarse(model.linear)), "quality")
    save(follower.export(), "state")


def build_spam() -> None:
    """And the harm model, which learns from the same posts."""
    analyzer, of_spam, of_harm = Analyzer(read_starter()), [], []
    for language in corpus.LANGUAGES:
        source = Cases(language, analyzer)
        cases = list(source)
        words, links, weigher = spam_fitting.build(cases, language, source.real_posts)
        of_spam.append((coarse(words), coarse(links), weigher))
        hijack = harm.hijack_model(list(harm.hijack_cases(language, analyzer)))
        filler, sure = harm.filler_model(list(harm.filler_cases(language, analyzer, cases)))
        of_harm.append((coarse(hijack), coarse(filler), sure))
    save(SpamModel(*zip(*of_spam, strict=True), sites=tuple(sorted(well_known_sites()))), "spam")
    save(HarmModel(*zip(*of_harm, strict=True)), "harm")


def build_states() -> None:
    """After the spam model, as the thresholds are chosen on threads as a site would read them."""
    analyzer, teachers = Analyzer(read_starter()), {language: checkpoint(language) for language in corpus.LANGUAGES}
    linears = (outcome.fit(outcome.rows(language, analyzer, teachers)) for language in corpus.LANGUAGES)
    model = replace(analyzer.models.state, outcomes=tuple(map(coarse, linears)))
    save(state.with_thresholds(state.with_solutions(model, analyzer), analyzer), "state")


def build_risk() -> None:
    forums = risk.forums(Analyzer(read_starter()))
    keep(forums, "risk-rows")
    save(risk.build(forums), "risk")


def build_hints() -> None:
    save(hints.build(Analyzer(read_starter())), "hints")


def record_figures(name: str, figures: dict[str, float]) -> None:
    """A model file carries its own test figures."""
    save(replace(getattr(read_starter(), name), figures=figures), name)
