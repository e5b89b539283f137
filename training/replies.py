"""Replies as the quality model and its teacher read them."""

import random
from dataclasses import dataclass, replace

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.labels import KINDS
from cqa_plugin.analysis.linear import Example
from cqa_plugin.analysis.network import Passage
from cqa_plugin.analysis.quality.features import ThreadFeatures
from cqa_plugin.analysis.text.markup import MARKS
from cqa_plugin.analysis.threads import Thread

from . import corpus

UNLABELLED_THREADS = {"en": 7_000, "zh": 5_000}
MOST_REPLIES_A_THREAD = 10
MEASURED_THREADS = 500
"""The newest of each Stack Exchange site, on which accepted answers are counted."""
_MARKS_IN_WORDS = str.maketrans(
    dict(zip(MARKS, ["[code block]", "[code]", "[quote]", "[link]", "[image]"], strict=True))
)


@dataclass(frozen=True)
class Row:
    example: Example
    passage: Passage
    kind: int | None
    title: str
    text: str


def rows_of(threads: list[Thread], analyzer: Analyzer, *, labelled: bool = True) -> list[Row]:
    rows = []
    for thread in threads:
        features = ThreadFeatures(thread, *analyzer.understand(thread), analyzer.reader)
        rows += [
            Row(
                replace(features.example(place), words=()),
                features.passage(place),
                KINDS.index(reply.kind) if reply.kind else None,
                thread.title,
                features.text(place).document.marked.translate(_MARKS_IN_WORDS),
            )
            for place, reply in enumerate(thread.replies)
            if bool(reply.kind) == labelled and features.language(place) != "other"
        ]
    return rows


def labelled_rows(language: str, split: str, analyzer: Analyzer) -> list[Row]:
    threads, dice = corpus.labelled_threads(language, split), random.Random(0)
    variants = [_variant(thread, dice) for thread in threads if thread.id.startswith(corpus.WRITTEN)]
    return rows_of(threads + variants, analyzer)


def _variant(thread: Thread, dice: random.Random) -> Thread:
    """A written thread again, with what must not change a kind: a body, another order, a token of code in spam."""
    replies = [
        replace(reply, body=f"{reply.body}\n\n```\n{'x' * dice.randint(3, 40)}\n```") if reply.kind == "spam" else reply
        for reply in thread.replies
    ]
    body = " ".join([thread.title] * dice.randint(1, 5))
    return replace(thread, body=body, replies=tuple(dice.sample(replies, len(replies))))


def unlabelled_rows(language: str, analyzer: Analyzer) -> list[Row]:
    """From threads that no set of labels holds, and that nothing is measured on."""
    labelled = {thread.title for thread in corpus.labelled_threads(language, "train")}
    threads = [
        replace(thread, replies=thread.replies[:MOST_REPLIES_A_THREAD])
        for name in corpus.forum_names()
        if name.startswith("zh-") == (language == "zh")
        for thread in corpus.forum(name)[: -MEASURED_THREADS if name.startswith("se-") else None]
        if thread.replies and thread.title not in labelled and not corpus.is_dev(thread.title)
    ]
    chosen = random.Random(0).sample(threads, min(len(threads), UNLABELLED_THREADS[language]))
    return rows_of(chosen, analyzer, labelled=False)
