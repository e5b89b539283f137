"""The n-grams and the question word of a title, which both question classifiers start from."""

import re
from collections.abc import Sequence

from sklearn.feature_extraction.text import CountVectorizer

_OPEN = re.compile(
    r"^(?:what|which|who|whom|whose|when|where|why|how)$|什么|怎|如何|[为有]何|何[时处为]|啥|咋|哪|谁|多[少久长大远高]|^几(?!乎|何)"
)
_CLOSED = re.compile(r"是否|能否|可否|(\w)[不没]\1|^还是$|^[吗么嘛呢]$")
_AUXILIARIES = frozenset("am is are was were do does did can could should shall will would may must has have".split())
_CLAUSE_ENDS = frozenset(",.:;!?-")


def ngrams(tokens: Sequence[str], size: int) -> list[str]:
    return [" ".join(tokens[start : start + size]) for start in range(len(tokens) - size + 1)]


def gram_features(tokens: Sequence[str]) -> list[str]:
    """Like every feature of a title, each is written `family:value`."""
    return [f"{size}-grams:{gram}" for size in (1, 2, 3) for gram in ngrams(tokens, size)]


def question_word_place(tokens: Sequence[str]) -> int | None:
    """Of the first wh-word; failing that, of what marks a yes-no question: a particle, or a clause's opening verb."""
    places = [place for place, token in enumerate(tokens) if _OPEN.search(token)] or [
        place
        for place, token in enumerate(tokens)
        if _CLOSED.search(token) or (token in _AUXILIARIES and (not place or tokens[place - 1] in _CLAUSE_ENDS))
    ]
    return places[0] if places else None


def presence_vectorizer(most: int | None = None) -> CountVectorizer:
    """Turns lists of features into rows of 0 and 1. A feature that is seen once teaches nothing."""
    return CountVectorizer(analyzer=list, binary=True, min_df=2, max_features=most, dtype=float)
