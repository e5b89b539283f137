"""Words and word pairs as hashed feature numbers."""

import zlib
from collections.abc import Sequence

import numpy as np

from cqa_plugin.analysis.weights import Ints

from .tokens import is_han

BUCKETS = 1 << 18


def hash_words(words: Sequence[str], salt: int = 0) -> Ints:
    return np.array([zlib.crc32(word.encode(), salt) for word in words], dtype=np.int64)


def word_grams(tokens: Sequence[str], salt: int = 0) -> Ints:
    """Words, pairs of words (the two ends included) and Chinese characters. `salt` keeps fields apart."""
    characters = [character for token in tokens if len(token) > 1 and is_han(token) for character in token]
    words = hash_words(["^", *tokens, "$"], salt)
    pairs = words[:-1] * 1_000_003 + words[1:] * 31 + 7
    return np.concatenate([words[1:-1], pairs, hash_words(characters, salt)]) % BUCKETS


def distinct(*grams: Ints) -> Ints:
    return np.unique(np.concatenate(grams) % BUCKETS).astype(np.int32)
