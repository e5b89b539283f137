"""A question's words, as the hashes that it is searched by."""

import re
import zlib
from itertools import islice
from string import ascii_lowercase

from cqa_plugin.analysis.hints.cues import EMPTY_WORDS
from cqa_plugin.analysis.text.reader import Text

_ASKING_WORDS = re.compile(
    "怎么样?|怎样|如何|为什么|为啥|什么|哪[个些里儿种]?|可以|能|是否|是不是|有没有|能不能|关于|下|想"
)
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ies|ied|y|ing|ed|es|e|(?<![su])s)$")
_LONGEST_ENDING = 3
_DOUBLED = tuple(letter * 2 for letter in ascii_lowercase)
_SPELT = re.compile("[a-z]{5,20}")


def term(stem: str) -> int:
    return zlib.crc32(stem.encode())


def stem(word: str) -> str:
    if ending := _ENDING.search(word, len(word) - _LONGEST_ENDING):
        word = word[: ending.start()]
    return word[:-1] if word.endswith(_DOUBLED) else word


def words_of(text: Text, most: int) -> list[str]:
    words = dict.fromkeys(text.content_words)
    telling = (word for word in words if not (EMPTY_WORDS.fullmatch(word) or _ASKING_WORDS.fullmatch(word)))
    return list(islice(telling, most))


def respellings(word: str) -> list[int]:
    """The terms that are one slip of the finger away from a word."""
    if not _SPELT.fullmatch(word):
        return []
    near = set()
    for written in {word, stem(word)}:
        for start, rest in ((written[:place], written[place:]) for place in range(1, len(written))):
            near |= {start + rest[1:], start + rest[1:2] + rest[0] + rest[2:]}
            near |= {start + letter + end for letter in ascii_lowercase for end in (rest, rest[1:])}
    return sorted({term(stem(each)) for each in near})
