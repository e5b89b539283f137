"""Labelled replies with their questions, first as measured and then as the matrices that learners take."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler

from cqa_plugin.analysis.labels import Language
from cqa_plugin.analysis.text.reader import Reader
from cqa_plugin.analysis.threads import Thread
from training.papers.questions import presence_vectorizer

from .features import Side, measure
from .translation import cross_fitted

TRANSLATED_WORDS = 2_000


@dataclass(frozen=True, slots=True)
class Pair:
    thread: int
    label: str
    types: np.ndarray
    measures: dict[str, float]
    question_words: frozenset[str]
    reply_words: frozenset[str]


@dataclass(frozen=True)
class PairReader:
    reader: Reader
    language: Language
    type_classifier: Pipeline
    polarities: Mapping[str, float]

    def read(self, threads: Sequence[Thread]) -> list[Pair]:
        questions = [self.reader.read_question(thread.title, thread.body, thread.markup) for thread in threads]
        types = self.type_classifier.predict_proba([question.title for question in questions])
        pairs = []
        for number, (thread, question) in enumerate(zip(threads, questions, strict=True)):
            asked = Side.of_question(question, self.language)
            for reply in thread.replies:
                if reply.label:
                    text = self.reader.read(reply.body, thread.markup)
                    measures = measure(asked, text, self.language, self.polarities)
                    given = frozenset(text.words)
                    pairs.append(Pair(number, reply.label, types[number], measures, asked.vocabulary, given))
        return pairs


@dataclass(frozen=True)
class Sample:
    names: list[str]
    x: np.ndarray
    types: np.ndarray
    labels: np.ndarray
    threads: np.ndarray

    @property
    def good(self) -> np.ndarray:
        return self.labels == "good"

    def type_counts(self) -> list[int]:
        return np.bincount(self.types.argmax(axis=1), minlength=self.types.shape[1]).tolist()

    def of_families(self, families: Sequence[str]) -> np.ndarray:
        return self.x[:, [name.partition(".")[0] in families for name in self.names]]


def samples(train: Sequence[Pair], *tested: Sequence[Pair]) -> list[Sample]:
    """One sample for each argument. The scales, and word translation, are learned from the first alone."""
    pairs = [pair for part in (train, *tested) for pair in part]
    labels, threads = np.array([pair.label for pair in pairs]), np.array([pair.thread for pair in pairs])
    questions, replies = (
        presence_vectorizer(TRANSLATED_WORDS).fit(words[: len(train)]).transform(words)
        for words in ([pair.question_words for pair in pairs], [pair.reply_words for pair in pairs])
    )
    translation = cross_fitted(questions, replies, (labels == "good") & (np.arange(len(pairs)) < len(train)), threads)
    names = list(max((pair.measures for pair in train), key=len))
    x = np.column_stack([[[pair.measures.get(name, np.nan) for name in names] for pair in pairs], translation])
    # A reply without words has no readability: it gets the mean.
    x = np.nan_to_num(StandardScaler().fit(x[: len(train)]).transform(x))
    types = np.array([pair.types for pair in pairs])
    parts = [slice(*ends) for ends in pairwise(np.cumsum([0, len(train), *map(len, tested)]))]
    return [Sample([*names, "translation.words"], x[part], types[part], labels[part], threads[part]) for part in parts]
