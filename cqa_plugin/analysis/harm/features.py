"""How a reply sits in a thread that is someone else's."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import pairwise
from math import log1p

from cqa_plugin.analysis.fingerprints import NEIGHBOURS
from cqa_plugin.analysis.linear import Example
from cqa_plugin.analysis.odds import logit
from cqa_plugin.analysis.quality.features import ThreadFeatures
from cqa_plugin.analysis.spam.features import Post
from cqa_plugin.analysis.spam.model import Kinds
from cqa_plugin.analysis.text.reader import Text

_LEAST_COPIED_PAIRS, _COPIED_SHARE, _MOST_OWN_PAIRS = 15, 0.85, 10
_NEAR = 0.5  # cosine


@dataclass(frozen=True)
class Intrusion:
    features: ThreadFeatures
    place: int
    post: Post
    kinds: Kinds

    @property
    def is_by_another(self) -> bool:
        return self.features.thread.is_by_another(self.features.thread.replies[self.place])

    @property
    def is_by_newcomer(self) -> bool:
        return self.is_by_another and not self.features.posted_before(self.place)

    @property
    def is_copy(self) -> bool:
        """It adds no sentence and no number to one earlier post by another. A marked quotation is no part of it."""
        features, place = self.features, self.place
        replies, text = features.thread.replies, features.text(place)
        if len(text.words) <= _LEAST_COPIED_PAIRS or text.document.code or text.document.images:
            return False
        own, author = set(pairwise(text.words)), replies[place].author
        others = (before for before in range(max(0, place - NEIGHBOURS), place) if replies[before].author != author)
        least = max(_LEAST_COPIED_PAIRS, _COPIED_SHARE * len(own), len(own) - _MOST_OWN_PAIRS)
        return any(
            len(other.words) > least
            and len(own.intersection(pairwise(other.words))) >= least
            and _numbers(text) <= _numbers(other)
            for other in (features.question.body, *map(features.text, others))
        )

    def example(self) -> Example:
        """Its words, how it reads, and how far it is from the thread in subject and in time."""
        thread, place = self.features.thread, self.place
        in_thread = self.features.example(place).measures
        written, last = thread.replies[place].created, (thread.replies[place - 1] if place else thread).created
        measures = {
            **{f"thread.{name}": value for name, value in in_thread.items() if name.startswith(("overlap", "asks"))},
            **{f"reads.{kind}": logit(max(chance, 1e-3)) for kind, chance in self.kinds.items()},
            **{name: self.post.example.measures[name] for name in ("overlap", "length", "code")},
            **self._subject_measures(),
            "place": in_thread["place"],
            "quotes": in_thread["wording.quotes"],
            "pause": log1p(min(_days(last, written), 365)),
        }
        return replace(self.post.example, measures=measures)

    def _subject_measures(self) -> dict[str, float]:
        """A follow-up takes up the thread's words, or is too short to have a subject. A new question does neither."""
        features, text = self.features, self.features.text(self.place)
        before = map(features.text, range(max(0, self.place - NEIGHBOURS), self.place))
        thread = [features.question.title, features.question.body, *before]
        own = set(text.content_words)
        new = own.difference(*(other.content_words for other in thread))
        size, nearest = log1p(min(len(own), 10)), max(float(text.meaning @ other.meaning) for other in thread)
        return {
            "subject.new": len(new) / (len(own) + 2),
            "subject.all_new": size * (new == own),
            "subject.nearest": nearest,
            "subject.apart": size * max(0.0, _NEAR - nearest),
            "subject.stray": size * max(0.0, _NEAR / 2 - self.post.example.measures["overlap"]),
        }


def _numbers(text: Text) -> set[str]:
    return set(re.findall(r"\d+", " ".join([text.plain, *text.document.code])))


def _days(start: datetime | None, end: datetime | None) -> float:
    return max(0.0, (end - start) / timedelta(days=1)) if start and end else 0.0
