"""The marks that a post bears: names, sites and numbers in its title or its sign-off. Only hashes leave this module."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from cqa_plugin.analysis.fingerprints import digest
from cqa_plugin.analysis.spam.forms import phone_numbers
from cqa_plugin.analysis.text.lexicon import Lexicon
from cqa_plugin.analysis.text.markup import CODE, LINK, MARKS, Document
from cqa_plugin.analysis.text.tokens import HAN, fold, tokenize
from cqa_plugin.analysis.weights import Floats

_HASH_LENGTH = 15
_MOST_MARKS = 16
_SIGN_OFF_LINES, _SIGN_OFF_LENGTH, _LAST_WORDS_LENGTH = 4, 160, 110
_SAMPLE_LENGTH = 4_000
# Places in the lexicon, which is in order of frequency.
_COMMON, _RARE = 1_500, 8_000
_SUBJECT_LIKENESS, _SUBJECT_LIKENESS_IF_NAMED = 0.3, 0.15
_INTRODUCTION_LENGTH, _PASSING_LENGTH, _MOST_PASSING = 120, 1_000, 5
_FAREWELL, _FAREWELL_LIKENESS = "regards thanks sincerely wishes", 0.45
_LEAST_PHONE_DIGITS = 9

_WORD = re.compile(rf"(?<![\w./\\=<-])[^\W\d_{HAN}]{{2,30}}(?![\w/\\=>]|[.-]\w)")
_BETWEEN_NAMES = re.compile(r",? (?:(?:[A-Z]\.?|&) )?")
_HAN = re.compile(f"[{HAN}]")
_HAN_RUN = re.compile(rf"(?<![{HAN}])[{HAN}]{{3,14}}(?![{HAN}])")
_OPENS_PART, _CLOSES_PART = re.compile(r"[-–—|(\[?] ?$"), re.compile(r" ?[-–—|)\]:\n]")
_OF_AN_ERROR = re.compile(r".*(?:[a-z](?:Error|Exception|Warning)\b|\b(?:ERROR|FATAL|Errno)\b|\b(?i:error):).*")
_MODEL_NUMBER = re.compile(r"(?<![\d() +.-])[ -]?\d{1,4}(?:\.\d+)*(?![\d() .-]*\d)")
_SENTENCE_END = re.compile(r"[.?!] |[。？！]")
_DOMAIN = re.compile(
    r"(?<![a-z\d@./-])(?:[\w.+-]{1,40}@)?(?:[a-z\d-]{2,40}\.){1,3}"
    r"(?:com|net|org|cn|io|co|biz|info|top|xyz|vip|cc|in|us|uk|example|test)(?![a-z\d(]|\.\w)"
)
_ADDRESS = re.compile(r"(?:(?:https?:)?//|mailto:|(?=[\w.+-]+[.@]))(?:www\.)?([^/?#]+\.[a-z]{2,})(?![^/?#])([^#]*)")
_WORDY_PATH = re.compile(r"(?:/[a-z]*(?:-[a-z\d]+)*(?:\.html?|\.php)?)*(?:\?(?:utm|ref).*)?")


class Mark(NamedTuple):
    words: str
    """As the post has them, to show to a moderator. They are never stored."""
    planted: bool
    """Whether it stands apart from what the post is about."""


def marks_of(title: Document | None, body: Document, lexicon: Lexicon) -> dict[str, Mark]:
    """By hash, which starts with the letter of its sort. A reply has no title."""
    marks: dict[str, Mark] = {}
    for key, mark in islice(_Post(title, body, lexicon).marks(), _MOST_MARKS):
        marks.setdefault(key[0] + digest(key)[:_HASH_LENGTH], mark)
    return marks


def in_words(marks: Iterable[Mark]) -> list[str]:
    """For a moderator to read. A long name is marked pair by pair, and is put together again here."""
    phrases: list[str] = []
    for words in (mark.words for mark in marks):
        first = re.split("[ ,]", words)[0]
        if phrases and phrases[-1].endswith(first):
            phrases[-1] += words.removeprefix(first)
        elif not any(words in phrase for phrase in phrases):
            phrases.append(words)
    return phrases


def is_name(mark: str) -> bool:
    """Unlike a site or a number, a name can stand in an honest post too."""
    return mark.startswith("n")


def repeated(marks: dict[str, Mark], reply: Document) -> set[str]:
    """Those of an opening post's marks that a reply takes up, as a helper does with a product's name."""
    text = fold(reply.prose[:_SAMPLE_LENGTH]) if marks else ""
    return {key for key, mark in marks.items() if fold(mark.words) in text}


class _Post:
    def __init__(self, title: Document | None, body: Document, lexicon: Lexicon) -> None:
        self.title, self.body, self.lexicon = title or Document(), body, lexicon
        self.middle, self.sign_off = _split(body.marked)

    def marks(self) -> Iterator[tuple[str, Mark]]:
        edges = f"{self.title.marked}\n{self.sign_off}"
        folded = fold(edges)
        for digits in (phone.digits for phone in phone_numbers(folded)):
            if len(digits) >= _LEAST_PHONE_DIGITS:
                yield f"phone {digits[-_LEAST_PHONE_DIGITS:]}", Mark(digits, True)
        last_links = self.body.links[-count:] if (count := self.sign_off.count(LINK)) else ()
        for address in (*self.title.links, *last_links, *_DOMAIN.findall(folded)):
            if site := _site(address):
                yield f"site {site}", Mark(site, True)
        for written, parts in self._names(_OF_AN_ERROR.sub(lambda line: " " * len(line[0]), edges)):
            yield f"name {' '.join(parts)}", Mark(written, self._stands_apart(written, parts))
        for address in self.body.links[: len(self.body.links) - count][:4]:
            if site := _site(address):
                yield f"site {site}", Mark(site, False)
        if self.title.marked:  # what questions speak of in passing is the forum's subject
            for written, parts in islice(self._pairs(self.middle[_INTRODUCTION_LENGTH:_PASSING_LENGTH]), _MOST_PASSING):
                yield f"name {' '.join(parts)}", Mark(written, False)

    def _names(self, text: str) -> Iterator[tuple[str, Sequence[str]]]:
        """Two words in a row that are written as a name, one coined word, or a run of Chinese that is set apart."""
        yield from self._pairs(text)
        yield from ((found[0], [fold(found[0])]) for found in self._words(text) if self._is_coined(found))
        for run in _HAN_RUN.findall(text):
            tokens = tokenize(fold(run))
            rare = sum(len(token) for token in tokens if self._rank(token) > _RARE or self._is_loose(token))
            if 2 * rare >= len(run):
                yield run, [fold(run)]

    def _words(self, text: str) -> Iterator[re.Match[str]]:
        return (found for found in _WORD.finditer(text) if fold(found[0]) not in self.lexicon.stop_set)

    def _pairs(self, text: str) -> Iterator[tuple[str, Sequence[str]]]:
        for first, second in pairwise(self._words(text)):
            if _BETWEEN_NAMES.fullmatch(text, first.end(), second.start()):
                parts = fold(first[0]), fold(second[0])
                ranks = sorted(map(self._rank, parts))
                capitals = first[0][0].isupper() and second[0][0].isupper()
                if (capitals and ranks[1] > _COMMON) or ranks[0] > _RARE:
                    yield text[first.start() : second.end()], parts

    def _rank(self, word: str) -> int:
        return self.lexicon.index.get(word, len(self.lexicon.words))

    def _is_coined(self, found: re.Match[str]) -> bool:
        """An unknown word is a product's or a first name, unless it is set off after the title or signed as a firm."""
        word, before, after = found[0], found.string[: found.start()], found.string[found.end() :]
        if len(word) < 6 or word[0].islower() or word.isupper() or fold(word) in self.lexicon.index:
            return False
        if found.start() < len(self.title.marked):
            return bool(_OPENS_PART.search(before) and _CLOSES_PART.match(after))
        in_a_sentence = after.partition("\n")[0].endswith((".", "?"))
        joined_by = before.rstrip(" ").rpartition(" ")[2]
        return not in_a_sentence and (not word.istitle() or joined_by in ("|", "@", "at", "from"))

    def _is_loose(self, token: str) -> bool:
        """A Chinese name falls apart into single characters."""
        return len(token) == 1 and token not in self.lexicon.stop_set

    def _stands_apart(self, written: str, parts: Sequence[str]) -> bool:
        """The rest of the post is not near it in meaning, and names it only where writers introduce themselves."""
        if not self._rest or any(part in self._rest[_INTRODUCTION_LENGTH:] for part in parts):
            return False
        # Among model numbers and versions, as in "GeForce RTX 4090", it describes the writer's set-up.
        if any(written in line and _MODEL_NUMBER.search(line) for line in self.sign_off.split("\n")):
            return False
        own = self._meaning(" ".join(parts))
        if own @ self._meaning(_FAREWELL) > _FAREWELL_LIKENESS:
            return False
        # What follows a long label, or one that is like it ("Browser: Chrome"), fills in the forum's template.
        label = re.search(rf"^(.{{3,40}}):.*{re.escape(written)}", self.sign_off, re.MULTILINE)
        if label and (len(label[1].split()) > 3 or own @ self._meaning(fold(label[1])) > _SUBJECT_LIKENESS):
            return False
        sentences = _SENTENCE_END.split(self._rest[:1_000].replace("\n", ". "))
        others = [sentence for sentence in sentences if not any(part in sentence for part in parts)]
        likeness = own @ self._meaning(" ".join([fold(self.title.marked), *others]), without=parts)
        if len(others) < len(sentences):
            return len(parts) > 1 and bool(own.any() and likeness < _SUBJECT_LIKENESS_IF_NAMED)
        return bool(likeness < _SUBJECT_LIKENESS)

    def _meaning(self, folded: str, without: Sequence[str] = ()) -> Floats:
        for part in without:
            folded = folded.replace(part, " ")
        words = tokenize(folded[:500]) if _HAN.search(folded) else re.findall(r"\w+", folded)
        return self.lexicon.meaning(self.lexicon.ids(words))

    @cached_property
    def _rest(self) -> str:
        return fold(" ".join([self.middle[:_SAMPLE_LENGTH], *self.body.code, *self.body.quotes])[: _SAMPLE_LENGTH * 2])


def _split(marked: str) -> tuple[str, str]:
    """A body's middle, and its sign-off: the short lines at its end, or else what follows its last full sentence."""
    lines = [line for line in marked.split("\n") if line.strip("".join(MARKS).replace(LINK, ""))]
    if not lines or marked.endswith(CODE):
        return marked, ""
    start = len(lines)
    while start > max(1, len(lines) - _SIGN_OFF_LINES) and sum(map(len, lines[start - 1 :])) <= _SIGN_OFF_LENGTH:
        start -= 1
    if start < len(lines):
        return "\n".join(lines[:start]), "\n".join(lines[start:])
    text = "\n".join(lines)
    end = _SENTENCE_END.search(text, max(0, len(text) - _LAST_WORDS_LENGTH))
    return (text[: end.end()], text[end.end() :]) if end else (text, "")


def _site(address: str) -> str | None:
    """A site's name. Where the address names an upload or a profile, the site is only its host and the whole counts."""
    parts = _ADDRESS.match(address.lower())
    return parts and (parts[1] if _WORDY_PATH.fullmatch(parts[2][:200]) else parts[1] + parts[2][:200].rstrip("/"))
