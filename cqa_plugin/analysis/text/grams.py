"""Words and word pairs as hashed feature numbers."""

import zlib
from collections.abc import Iterable, Sequence
from itertools import repeat

import numpy as np

from cqa_plugin.analysis.weights import Ints

from .tokens import is_han

BUCKETS = 1 << 18


def hash_words(words: Iterable[str], salt: int = 0) -> Ints:
    return np.fromiter(map(zlib.crc32, map(str.encode, words), repeat(salt)), np.int64)


def word_grams(tokens: Sequence[str], salt: int = 0) -> Ints:
    """Words, pairs of words (the two ends included) and Chinese characters. `salt` keeps fields apart."""
    characters = "".join([token for token in tokens if len(token) > 1 and is_han(token)])
    hashes = hash_words(["^", *tokens, "$", *characters], salt)
    end = len(tokens) + 1
    pairs = hashes[:end] * 1_000_003 + hashes[1 : end + 1] * 31 + 7
    return np.concatenate([hashes[1:end], pairs, hashes[end + 1 :]])


def distinct(*grams: Ints) -> Ints:
    """Their buckets, each once."""
    # On arrays this short, `np.unique` takes several times as long.
    buckets = (np.concatenate(grams) % BUCKETS).astype(np.int32)
    buckets.sort()
    is_new = np.ones(len(buckets), dtype=bool)
    np.not_equal(buckets[1:], buckets[:-1], out=is_new[1:])
    return buckets[is_new]
