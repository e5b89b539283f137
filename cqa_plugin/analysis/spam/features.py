"""What the spam models know of a post, and of each link in it. Never who wrote it."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from math import log1p
from urllib.parse import unquote

from cqa_plugin.analysis.fingerprints import NEIGHBOURS
from cqa_plugin.analysis.linear import Example
from cqa_plugin.analysis.quality.features import ThreadFeatures
from cqa_plugin.analysis.text.encoder import REPLY_ENDS, Encoded, encoder, excerpt
from cqa_plugin.analysis.text.grams import distinct, hash_words, word_grams
from cqa_plugin.analysis.text.markup import LINK, MARKS, Document
from cqa_plugin.analysis.text.reader import Question, Text
from cqa_plugin.analysis.text.tokens import fold, tokenize
from cqa_plugin.analysis.weights import Floats

from .forms import CONTACT_SHAPES, form_measures, shape_of

MOST_LINKS = 6
_MOST_TOKENS = 300
_MOST_CONTACTS, _REACH = 4, 10
_USUAL_LIKENESS = 0.25
_LEAD_CHARACTERS = {"en": 70, "zh": 24}
_LEAST_COPIED_PAIRS = 6
_LINK_OR_DOMAIN = re.compile(
    rf"{LINK}|(?<![a-zA-Z\d@./-])(?:[a-zA-Z\d-]{{2,40}}\.){{1,3}}(?:com|net|org|cn|io|co|biz|info|top|xyz|vip|cc)(?![a-zA-Z\d])"
)
_ADDRESS = re.compile(r"(?:(?:https?:)?//|(?=[\w-]+\.))(?:www\.)?([^/?#]+)([^?#]*)")
_ADDRESS_WORD = re.compile(r"(?<![^\W_])[^\W\d_]{2,30}(?![^\W_])")
_CLAUSE_END = re.compile(rf"[.!?] |[。！？\n{''.join(MARKS)}]")


@dataclass(frozen=True)
class Link:
    address: str
    host: str
    path: str
    anchor: str
    lead: str
    """The words of its sentence up to it, the anchor's included."""
    is_last: bool

    @property
    def words(self) -> str:
        """What it is said to be, and what its address says."""
        said = self.anchor if len(self.anchor.encode()) >= 12 else self.lead
        address = _ADDRESS_WORD.findall(f"{self.host.rpartition('.')[0]} {unquote(self.path[:200])}")
        return f"{fold(said[-100:])} : {' '.join(address[:10])}"

    def is_on(self, sites: Container[str]) -> bool:
        names = self.host.split(".")[-5:]
        return any(".".join(names[start:]) in sites for start in range(len(names) - 1))


def links_of(document: Document, language: str) -> Iterator[Link]:
    """Those to a web site, bare domains included."""
    marked, known = document.marked, zip(document.links, document.anchors, strict=True)
    for found in _LINK_OR_DOMAIN.finditer(marked):
        address, anchor = next(known, ("", "")) if found[0] == LINK else (found[0], "")
        if parts := _ADDRESS.match(address.lower()):
            before = marked[max(0, found.start() - _LEAD_CHARACTERS[language]) : found.start()]
            lead = _CLAUSE_END.split(before.rstrip())[-1].strip()
            yield Link(address, parts[1], parts[2], anchor, lead, len(marked) - found.end() < 3)


@dataclass(frozen=True, kw_only=True)
class Post:
    """An opening post or a reply, in its thread."""

    text: Text
    """As it was written: spam may hide in a signature."""
    language: str
    question: Question
    topic: Floats | None
    """The start of the question's vector, at unit length. None where it is in another language than this post."""
    is_opening: bool = False
    by_asker: bool = False
    earlier: Sequence[Text] = ()
    """Posts by other members shortly before it."""

    @cached_property
    def forms(self) -> dict[str, float]:
        title = f"{self.question.title.document.prose}\n" if self.is_opening else ""
        return form_measures(title + self.text.document.prose)

    @property
    def has_contact(self) -> bool:
        return any(value for name, value in self.forms.items() if name.startswith("contact."))

    @cached_property
    def links(self) -> list[Link]:
        """Of many, the first and the last ones."""
        links = list({link.address: link for link in islice(links_of(self.text.document, self.language), 200)}.values())
        return links if len(links) <= MOST_LINKS else links[: MOST_LINKS // 2] + links[-MOST_LINKS // 2 :]

    @cached_property
    def encoded(self) -> Encoded:
        if self.is_opening:
            return self.question.encoded
        return encoder(self.language).encode(excerpt(self.text.plain, self.text.document, *REPLY_ENDS[self.language]))

    @cached_property
    def example(self) -> Example:
        tokens = self.question.title.tokens * self.is_opening + self.text.tokens
        measures = {
            **self.forms,
            **self._place_measures(),
            "length": log1p(len(tokens)),
            "links": bool(self.links),
            "code": bool(self.text.document.code),
            "overlap": 0.0 if self.is_opening else self._likeness(self.encoded),
        }
        ends = tokens if len(tokens) <= _MOST_TOKENS else tokens[: _MOST_TOKENS // 2] + tokens[-_MOST_TOKENS // 2 :]
        shaped = list(map(shape_of, ends))
        places = [place for place, token in enumerate(shaped) if token in CONTACT_SHAPES][-_MOST_CONTACTS:]
        around = [token for place in places for token in shaped[max(0, place - _REACH) : place + _REACH]]
        return Example(measures, self.encoded.summary, distinct(word_grams(shaped), word_grams(around, salt=1)))

    def link_example(self, link: Link, *, well_known: bool) -> Example:
        encoded = encoder(self.language).encode(link.words)
        words = Text(Document(marked=link.words), self.text.reader)
        own, title, body = set(words.content_words), self.question.title, self.question.body
        asked = {*title.content_words, *(() if self.is_opening else body.content_words)}
        anchor_size = log1p(min(len(link.anchor.encode()), 40) / 6)
        likeness, rest = self._likeness(encoded), Counter(self.text.content_words) - Counter(words.content_words)
        lexicon = self.text.reader.lexicon
        measures = {
            **self._place_measures(),
            "overlap": likeness * (not self.is_opening),
            "overlap.title": float(words.meaning @ title.meaning),
            "overlap.words": log1p(len(own & asked)),
            "overlap.rest": float(words.meaning @ lexicon.meaning(lexicon.ids(list(rest)))),
            "overlap.repeated": log1p(len(own & rest.keys())),
            "overlap.stray": anchor_size * max(0.0, _USUAL_LIKENESS - likeness),
            "overlap.host": not self.is_opening and any(link.host in other for other in body.document.links),
            "overlap.name": any(name in self._talk for name in link.host.split(".")[:-1] if len(name) > 3),
            "links.well_known": well_known,
            "links.named_only": "/" not in link.address,
            "links.subdomain": link.host.count(".") > 1,
            "links.alone": 1 / (1 + rest.total()),
            "links.anchor": anchor_size,
            "links.depth": log1p(min(link.path.rstrip("/").count("/"), 3)),
            "links.query": "?" in link.address or "#" in link.address,
            "links.digits": any(map(str.isdigit, link.path)),
            "links.last": link.is_last,
            "copy": max(
                (share for share, other in self._copied if link.address not in other.document.links), default=0
            ),
        }
        name = link.host.rpartition(".")[0][-30:]
        pieces = hash_words((name[start : start + 4] for start in range(len(name) - 3)), salt=2)
        lead = word_grams(tokenize(fold(link.lead)), salt=1)
        return Example(measures, encoded.summary, distinct(word_grams(words.tokens), lead, pieces))

    def _place_measures(self) -> dict[str, float]:
        return {"place.opening": self.is_opening, "by_asker": self.by_asker}

    def _likeness(self, encoded: Encoded) -> float:
        return _USUAL_LIKENESS if self.topic is None else float(encoded.topic @ self.topic)

    @cached_property
    def _talk(self) -> str:
        """What others have said and linked to in the thread."""
        texts = () if self.is_opening else (self.question.title, self.question.body, *self.earlier)
        return " ".join(part for text in texts for part in (text.plain, *text.document.links))

    @cached_property
    def _copied(self) -> list[tuple[float, Text]]:
        """The earlier posts that make up much of this one, each with how surely, from 0 to 1."""
        own, copied = set(pairwise(self.text.words)), []
        for other in self.earlier:
            theirs = set(pairwise(other.words))
            if (shared := len(own & theirs)) >= _LEAST_COPIED_PAIRS:
                share = min(shared / len(own) + 0.25, shared / len(theirs) + 0.15)
                copied.append((min(max(0.0, share - 0.55) / 0.3, 1.0), other))
        return copied


def opening_post(question: Question) -> Post:
    topic = question.encoded.topic
    return Post(text=question.body, language=question.language, question=question, topic=topic, is_opening=True)


def reply_post(features: ThreadFeatures, place: int, topic: Floats | None) -> Post:
    thread, question, language = features.thread, features.question, features.language(place)
    reply = thread.replies[place]
    earlier = [
        features.written(other)
        for other in range(max(0, place - NEIGHBOURS), place)
        if reply.author is None or thread.replies[other].author != reply.author
    ]
    return Post(
        text=features.written(place),
        language=language,
        question=question,
        topic=topic if language == question.language else None,
        by_asker=thread.is_by_asker(reply),
        earlier=earlier if thread.is_by_asker(reply) else [question.body, *earlier],
    )
