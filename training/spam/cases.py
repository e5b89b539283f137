"""The posts that the spam model learns from: real, written, grafted and public ones."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.linear import Example
from cqa_plugin.analysis.spam.features import Post
from cqa_plugin.analysis.spam.model import Kinds, is_suspect
from cqa_plugin.analysis.threads import Reply, Thread

from .. import corpus, written
from ..grafts import Grafter, addresses, appended
from ..posts import FOLDS, OPENING, fold_of, read_posts

REAL_THREADS = {
    "redash": (2_000, 30),
    "slicer": (3_500, 20),
    "se-onstartups": (2_000, 15),
    "se-startups": (600, 9),
    "se-beer": (800, 9),
    "se-gadgets": (200, 9),
    "se-ai": (300, 9),
    "se-coffee": (200, 9),
    "se-matheducators": (150, 9),
    "reddit-college": (900, 10),
    "reddit-askacademia": (400, 10),
    "zh-v2ex": (2_000, 99),
    "zh-muchong": (1_200, 12),
}
"""How many of a forum's threads are read, and how many replies of each. A post with no label is taken as honest."""
PUBLIC_SETS = {"en": ("en-youtube", "en-reddit-ads"), "zh": ("zh-sms",)}
GRAFTS = 300
"""Of each sort, in each fold."""
_PLAIN_SHARE = {"en": 0.08, "zh": 0.25}
_LEAST_LINKING_THREADS = 8
_UNKNOWN_SHARE = 0.25
"""Of the links to well-known sites, those shown as unknown: every forum has sites of its own."""
_HOST = re.compile(r"https?://(?:www\.)?([a-z\d.-]+\.[a-z]{2,})")


@dataclass(frozen=True, kw_only=True)
class Case:
    words: Example
    links: list[Example]
    kinds: Kinds
    has_contact: bool
    is_spam: bool
    is_disguised: bool
    """Only its last link gives it away. Real help may have honest links before that."""
    source: str
    fold: int


def public_posts(name: str, split: str) -> list[dict]:
    """Half of a set that people labelled, by its groups where it has them. `split` is train or test."""
    rows = corpus.records(corpus.DATA / f"public/spam/{name}.jsonl.gz")
    return [row for row in rows if int(corpus.digest(row.get("group") or row["body"]), 16) % 2 == (split == "test")]


def real_threads(language: str) -> Iterator[tuple[str, Thread]]:
    for name in corpus.forums_of(language):
        threads, replies = REAL_THREADS.get(name, (0, 0))
        yield from ((name, replace(each, replies=each.replies[:replies])) for each in corpus.unqueued(name)[:threads])


@cache
def well_known_sites() -> frozenset[str]:
    linked = Counter(
        host
        for language in corpus.LANGUAGES
        for _, thread in real_threads(language)
        for host in {host for reply in thread.replies for host in _HOST.findall(reply.body)}
    )
    listed = (corpus.THREAD_LABELS / "well-known-sites.txt").read_text().split()
    return frozenset([*listed, *(host for host, count in linked.items() if count >= _LEAST_LINKING_THREADS)])


class Cases:
    def __init__(self, language: str, analyzer: Analyzer) -> None:
        self.language, self.analyzer, self.dice = language, analyzer, random.Random(0)
        self.written = written.for_spam(language)
        self.moderated = list(real_threads(language))
        self.hosts = [thread for _, thread in self.moderated]

    @property
    def real_posts(self) -> int:
        return sum(1 + len(thread.replies) for thread in self.hosts)

    def __iter__(self) -> Iterator[Case]:
        yield from (*self.real(), *self.labelled(), *self.made_up(), *self.public())
        for fold in range(FOLDS):
            yield from self.grafted(fold)

    def _case(self, post: Post, kinds: Kinds, **labels) -> Case:
        known = (link.is_on(well_known_sites()) and self.dice.random() > _UNKNOWN_SHARE for link in post.links)
        links = [post.link_example(link, well_known=each) for link, each in zip(post.links, known, strict=True)]
        labels = {"is_disguised": False, **labels}
        return Case(words=post.example, links=links, kinds=kinds, has_contact=post.has_contact, **labels)

    def _of_last(self, threads: Iterable[Thread], **labels) -> Iterator[Case]:
        for thread in threads:
            for _, post, kinds in read_posts(thread, [len(thread.replies) - 1], self.language, self.analyzer):
                yield self._case(post, kinds, **labels)

    def real(self) -> Iterator[Case]:
        """To save time, most plain replies are passed over."""
        for name, thread in self.moderated:
            labelled = corpus.post_labels("spam").get((name, thread.id), {})
            places = [place for place in range(OPENING, len(thread.replies)) if place not in labelled]
            for _, post, kinds in read_posts(thread, places, self.language, self.analyzer):
                is_plain = not (post.links or is_suspect(kinds, post.has_contact, []))
                if not is_plain or self.dice.random() < _PLAIN_SHARE[self.language]:
                    yield self._case(post, kinds, is_spam=False, source="real", fold=fold_of(thread))

    def labelled(self) -> Iterator[Case]:
        """Those that an earlier model found most suspect, without any on which moderators would differ."""
        for thread, letters in corpus.with_post_labels("spam", self.language):
            places = [place for place, letter in letters.items() if letter in "HS"]
            for place, post, kinds in read_posts(thread, places, self.language, self.analyzer):
                yield self._case(post, kinds, is_spam=letters[place] == "S", source="real", fold=fold_of(thread))

    def made_up(self) -> Iterator[Case]:
        for row in self.written:
            thread = row.thread
            for place, post, kinds in read_posts(
                thread, range(OPENING, len(thread.replies)), self.language, self.analyzer
            ):
                reply = None if place == OPENING else thread.replies[place]
                tag, is_spam = row.tags[reply.id if reply else ""], (reply.kind if reply else thread.purpose) == "spam"
                labels = {"is_spam": is_spam, "is_disguised": bool(reply) and tag in written.DISGUISED}
                yield self._case(post, kinds, **labels, source=f"written {tag}".strip(), fold=fold_of(thread))

    def grafted(self, fold: int) -> Iterator[Case]:
        """Each fold has its own written posts and wares, so that none is scored by a model that has seen it."""
        own = [row for row in self.written if fold_of(row.thread) == fold]
        grafter = Grafter(self.language, [each for each in self.hosts if fold_of(each) == fold], own, "train")
        grafter.wares = grafter.wares[fold::FOLDS]
        times = range(min(GRAFTS, len(grafter.hosts)))
        adverts = grafter.posts("plain", "phone")
        alike = [r for r in grafter.posts("", "auto") if r.kind != "spam" and re.search(r"\d{3}|@", r.body)]
        spam = {
            "moved": grafter.moved(adverts, 1),
            "opening": (self._as_opening(reply, grafter) for reply in adverts),
            "numbered": (grafter.with_number(honest=False) for _ in times[::3]),
            "linked": (grafter.linked(fitting=False) for _ in times),
            "copied": (grafter.copied() for _ in times[::3]),
        }
        honest = {
            "moved": grafter.moved(alike, 1),
            "numbered": (grafter.with_number(honest=True) for _ in times[::3]),
            "signed": (grafter.signed(grafter.host(1)) for _ in times[::3]),
            "linked": (grafter.linked(fitting=True) for _ in times),
        }
        if self.language != "en":  # its own forums hold few links
            found = addresses([thread for _, thread in real_threads("en")][fold::40])
            honest["addressed"] = map(grafter.addressed, found[: len(times)])
        for is_spam, sorts in ((True, spam), (False, honest)):
            for source, threads in sorts.items():
                is_disguised = is_spam and source in ("linked", "copied")
                yield from self._of_last(threads, is_spam=is_spam, is_disguised=is_disguised, source=source, fold=fold)

    def _as_opening(self, reply: Reply, grafter: Grafter) -> Thread:
        title = re.split(r"[.!?。！，] ?", reply.body)[0] if self.dice.random() < 0.5 else grafter.host().title
        return Thread(id="", title=title[:80], body=grafter.disguised(reply.body), markup="markdown")

    def public(self) -> Iterator[Case]:
        for name in PUBLIC_SETS[self.language]:
            for row in public_posts(name, "train")[:1_500]:
                host = replace(self.dice.choice(self.hosts), replies=())
                thread = appended(host, row["body"], None)
                yield from self._of_last([thread], is_spam=row["spam"], source="public", fold=fold_of(host))
