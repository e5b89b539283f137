"""The polarity of words, from -4 to 4: VADER's list, carried over to Chinese through the lexicon's vectors."""

from collections.abc import Mapping
from importlib import resources

import numpy as np
from sklearn.preprocessing import normalize

from cqa_plugin.analysis.text.lexicon import Lexicon
from cqa_plugin.analysis.text.tokens import is_han

STRONG = 2.0
_WEAKEST = 0.9
_NEIGHBOURS = 3
_COMMON_WORDS = 12_000


def english_polarities() -> dict[str, float]:
    lines = (resources.files("vaderSentiment") / "vader_lexicon.txt").read_text("utf-8").splitlines()
    return {word: float(value) for word, value, *_ in (line.split("\t") for line in lines) if word.isalpha()}


def chinese_polarities(english: Mapping[str, float], lexicon: Lexicon) -> dict[str, float]:
    """A word takes the median of its nearest English words, where one that is not listed is neutral."""
    sources = [word for word in lexicon.words if word.isascii() and word.isalpha()][:_COMMON_WORDS]
    targets = [word for word in lexicon.words if is_han(word) and word not in lexicon.stop_set][:_COMMON_WORDS]
    source_vectors, target_vectors = (normalize(lexicon.embed(lexicon.ids(words))) for words in (sources, targets))
    values = np.array([english.get(word, 0.0) for word in sources])
    nearest = [
        np.argpartition(block @ source_vectors.T, -_NEIGHBOURS)[:, -_NEIGHBOURS:].copy()
        for block in np.array_split(target_vectors, 20)
    ]
    carried = np.median(values[np.concatenate(nearest)], axis=1).tolist()
    return {word: value for word, value in zip(targets, carried, strict=True) if abs(value) >= _WEAKEST}
