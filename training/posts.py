"""Posts as the spam and harm models meet them: in their thread, and after the reply network has read them."""

from collections.abc import Iterable, Iterator

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.quality.features import ThreadFeatures
from cqa_plugin.analysis.spam.features import Post, opening_post, reply_post
from cqa_plugin.analysis.spam.model import Kinds
from cqa_plugin.analysis.threads import Thread

from . import corpus

OPENING = -1
"""Its place."""
FOLDS = 4


def fold_of(thread: Thread) -> int:
    return int(corpus.digest(thread.title), 16) % FOLDS


def read_posts(
    thread: Thread, places: Iterable[int], language: str, analyzer: Analyzer
) -> Iterator[tuple[int, Post, Kinds]]:
    """Those of `places` that are in this language."""
    question, intent = analyzer.understand(thread)
    if question.language != language:
        return
    features, models = ThreadFeatures(thread, question, intent, analyzer.reader), analyzer.models
    places = [place for place in places if place == OPENING or features.language(place) == language]
    if OPENING in places:
        yield OPENING, opening_post(question), {}
    if replies := [place for place in places if place != OPENING]:
        examples, passages = list(map(features.example, replies)), list(map(features.passage, replies))
        reading = models.quality.read(examples, passages, models.lexicon)
        for place, kinds in zip(replies, reading.by_kind(), strict=True):
            yield place, reply_post(features, place, question.encoded.topic), kinds
