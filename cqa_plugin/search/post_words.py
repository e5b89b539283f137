"""A moderator's search: the posts that hold every word asked for, in their text as it reads or in their title."""

import re
import zlib
from collections.abc import Iterable
from itertools import pairwise
from string import ascii_uppercase
from typing import Any

import numpy as np
from django.db.models import BigIntegerField, Exists, ExpressionWrapper, F, OuterRef, Q, QuerySet

from cqa_plugin.analysis.text.markup import Document
from cqa_plugin.analysis.text.tokens import HAN, fold
from cqa_plugin.models import PostWords

_COLUMNS, _BITS = 4, 63
_DIGITS, _DIGIT_PLACES = np.array([*ascii_uppercase, *"234567"]), np.arange(27, 0, -5)
_FEW = 5_000
_MOST_CHARACTERS = 30_000
_TOKEN = re.compile(rf"([{HAN}]+)|([^\W_{HAN}]+)|((\S)\4*)")
_PLURAL = re.compile(r"(?<=[a-z]{2}[a-rt-z])s$")


def words_of(*documents: Document) -> set[str]:
    parts = (part for each in documents for part in (each.prose, *each.links, *each.code, *each.quotes))
    return _words(" ".join(parts)[:_MOST_CHARACTERS])


def entry(words: Iterable[str], **post: str) -> PostWords:
    hashes, bits = _encoded(words)
    return PostWords(hashes=" ".join(hashes), **{f"bits{place}": mask for place, mask in enumerate(bits)}, **post)


def holding(text: str, post: str) -> Exists:
    """A condition on results, which looks at each in turn. `post` is "question" or "reply"."""
    return Exists(_holding(text).filter(**{post: OuterRef("pk")}))


def few_holding(text: str, post: str) -> list[str] | None:
    """The posts' ids, by one scan. None where they are so many that `holding` fills a page sooner."""
    ids = list(_holding(text).values_list(post, flat=True)[: _FEW + 1])
    return None if len(ids) > _FEW else list(filter(None, ids))


def _holding(text: str) -> QuerySet[PostWords]:
    hashes, bits = _encoded(_words(text))
    found: Any = PostWords.objects.all()
    for place, mask in enumerate(bits):
        if mask:
            # Left to itself, Django takes the result for 32 bits, and any larger mask for a certain miss.
            met = ExpressionWrapper(F(f"bits{place}").bitand(mask), BigIntegerField())
            found = found.alias(**{f"met{place}": met}).filter(**{f"met{place}": mask})
    return found.filter(*(Q(hashes__contains=each) for each in hashes))


def _words(text: str) -> set[str]:
    """A row of one sign, such as "&&", is a word too. Chinese goes by characters and their pairs."""
    words: set[str] = set()
    for chinese, word, signs, _ in set(_TOKEN.findall(fold(text))):
        if chinese:
            words.update(chinese, map("".join, pairwise(chinese)))
        else:
            words.add(signs or _PLURAL.sub("", word))
    return words


def _encoded(words: Iterable[str]) -> tuple[list[str], list[int]]:
    """The first 30 bits of each word's hash in base 32, and the columns of the Bloom filter."""
    numbers = np.array([zlib.crc32(word.encode(errors="replace")) for word in words], np.int64)
    bits = np.zeros(_COLUMNS, np.int64)
    np.bitwise_or.at(bits, numbers % _COLUMNS, 1 << (numbers >> 2) % _BITS | 1 << (numbers >> 14) % _BITS)
    hashes = _DIGITS[numbers[:, None] >> _DIGIT_PLACES & 31].view("U6").ravel()
    return sorted(set(hashes.tolist())), bits.tolist()
