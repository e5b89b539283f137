"""Trains the models that tell filler and new questions, on labelled real replies and on written ones."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from html import escape
from itertools import chain

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.fitting import Gains, fit_linear
from cqa_plugin.analysis.harm.features import Intrusion
from cqa_plugin.analysis.linear import Example, Linear
from cqa_plugin.analysis.quality.features import ThreadFeatures
from cqa_plugin.analysis.threads import Reply, Thread

from . import corpus, written
from .posts import FOLDS, fold_of, read_posts
from .spam.cases import Case as SpamCase

HIJACK_GAINS = Gains(measures=0.5, vector=3.0, grams=5.0)
FILLER_GAINS = Gains(measures=0.3, vector=3.0, grams=10.0)
MOVED_QUESTIONS = 600
_WEIGHTS = {"written question": 4.0, "moved": 0.5}
_MARGIN, _HIJACK_MARGIN = 0.3, 1.3  # in log odds; banter on other forums scores higher than any here
_WRONG_FILLER, _STEEPER = 15, 1.5
"""The real replies that may be read as filler: about one in a thousand. Its few examples hold the model back."""
_HELPERS_THREADS, _HELPERS_REPLIES = 1_500, 60

Labelled = tuple[Thread, dict[int, str], str]
"""A thread, the letters of some of its replies, and their source."""


@dataclass(frozen=True)
class Case:
    example: Example
    letter: str
    """Y where the action is one to take, U where moderators would differ, and any other where it is not."""
    source: str
    fold: int


def _helpers_questions(language: str) -> Iterator[Labelled]:
    """Where a forum's busiest members reply first with a question, it is about the asker's problem."""
    for name in (name for name in corpus.forums_of(language) if name in corpus.QUEUED_FORUMS):
        counts = Counter(reply.author for thread in corpus.unqueued(name) for reply in thread.replies)
        for thread in corpus.unqueued(name)[:_HELPERS_THREADS]:
            for first in thread.replies[:1]:
                if (
                    counts[first.author] >= _HELPERS_REPLIES
                    and "?" in first.body[-150:]
                    and thread.is_by_another(first)
                ):
                    yield thread, {0: "N"}, "helper"


def _moved_questions(language: str) -> Iterator[Labelled]:
    """Another thread's title or body is posted as a reply."""
    dice, hosts = random.Random(0), [thread for thread, _ in corpus.with_post_labels("hijacks", language)]
    pool = [thread for name in corpus.forums_of(language) for thread in corpus.unqueued(name)[:1_000]]
    texts = [text for thread in pool for text in (escape(thread.title), thread.body)]
    asking = [text for text in texts if 20 < len(text) < 700 and {"?", "？"} & {*text[-100:]}]
    for text in dice.sample(asking, min(MOVED_QUESTIONS, len(asking), 4 * len(hosts))):
        host = dice.choice(hosts)
        earlier = host.replies[: dice.randint(0, 4)]
        last, pause = (earlier or (host,))[-1].created, timedelta(days=dice.choice([0, 400 ** dice.random()]))
        reply = Reply(id="moved", body=text, author="moved", created=last and last + pause)
        yield replace(host, replies=(*earlier, reply)), {len(earlier): "Y"}, "moved"


def _written_questions(language: str) -> Iterator[Labelled]:
    for row in written.for_spam(language):
        letters = {
            place: "Y" if row.tags[reply.id] == "hijack" else "N"
            for place, reply in enumerate(row.thread.replies)
            if reply.kind in ("question", "me_too") and row.thread.is_by_another(reply)
        }
        if letters:
            yield row.thread, letters, "written question"


def hijack_cases(language: str, analyzer: Analyzer) -> Iterator[Case]:
    real = ((thread, letters, "real") for thread, letters in corpus.with_post_labels("hijacks", language))
    others = (source(language) for source in (_helpers_questions, _moved_questions, _written_questions))
    for thread, letters, source in chain(real, *others):
        features = ThreadFeatures(thread, *analyzer.understand(thread), analyzer.reader)
        for place, post, kinds in read_posts(thread, letters, language, analyzer):
            yield Case(Intrusion(features, place, post, kinds).example(), letters[place], source, fold_of(thread))


def filler_cases(language: str, analyzer: Analyzer, posts: Sequence[SpamCase]) -> Iterator[Case]:
    """Of the spam model's `posts`, the honest replies serve here too."""
    for thread, letters in corpus.with_post_labels("filler", language):
        for place, post, _ in read_posts(thread, letters, language, analyzer):
            yield Case(post.example, letters[place], "real", fold_of(thread))
    letters_of = {"real": "N", "written": "N", "written filler": "Y", "written auto": "Y"}
    for case in posts:
        if case.kinds and not case.is_spam and case.source in letters_of:
            yield Case(case.words, letters_of[case.source], case.source.replace("real", "unlabelled"), case.fold)


def _fit(cases: Sequence[Case], gains: Gains) -> Linear:
    weights = [0.5 if case.letter == "U" else _WEIGHTS.get(case.source, 1.0) for case in cases]
    return fit_linear([case.example for case in cases], [case.letter == "Y" for case in cases], gains, weights)


def _wrong_odds(cases: Sequence[Case], gains: Gains) -> list[float]:
    """Of the real replies labelled as harmless, by models that had not seen them. Highest first."""
    odds: list[float] = []
    for fold in range(FOLDS):
        unseen = [c.example for c in cases if c.fold == fold and c.source == "real" and c.letter not in "YU"]
        odds += _fit([case for case in cases if case.fold != fold], gains).log_odds(unseen) if unseen else []
    return sorted(odds, reverse=True) or [0.0]


def hijack_model(cases: Sequence[Case]) -> Linear:
    """Real new questions are so like follow-ups that it is right only above those: all but one, as labels err."""
    return _fit(cases, HIJACK_GAINS).scaled(1.0, -_wrong_odds(cases, HIJACK_GAINS)[:2][-1] - _HIJACK_MARGIN)


def filler_model(cases: Sequence[Case]) -> tuple[Linear, float]:
    """With the log odds from which a reply is queued as filler."""
    wrong = _wrong_odds(cases, FILLER_GAINS)
    even = wrong[:_WRONG_FILLER][-1]
    return _fit(cases, FILLER_GAINS).scaled(_STEEPER, -_STEEPER * even), _STEEPER * (wrong[0] + _MARGIN - even)
