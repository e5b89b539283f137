"""From a question to the threads that are like it, and to the few that are worth showing."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from math import exp
from operator import attrgetter

import numpy as np

from .cards import days
from .comparing import Crowd, Measures, Probe, compare, log_odds_of_fit
from .entries import Archive, Entry
from .index import Index
from .model import search_model, weigh
from .shortlist import shortlist, staleness
from .sketch import Sketch

MOST_SHOWN = 5
_MOST_OPEN = 2
_LEAST_BESIDE, _MOST_BEHIND = 0.13, 3.0  # in likeness, and in score
_SHORTLIST = 16
_FALL = 0.7  # how fast a thread's links lose their say, as it is less like the question than the closest
_MOST_FOLLOWED, _LEAST_FOLLOWED = 6, 0.1


@dataclass(frozen=True, kw_only=True)
class Query:
    sketch: Sketch
    categories: Collection[str] | None = None
    """None for all."""
    id: str | None = None
    """Of the thread that it is, or that it rewrites."""
    author: str = ""

    def may_get(self, entry: Entry) -> bool:
        """Nobody is offered their own post for itself."""
        is_own = entry.id == self.id or (
            self.author and entry.author == self.author and entry.sketch.reads_as(self.sketch)
        )
        return not is_own and (self.categories is None or entry.category in self.categories)


@dataclass(frozen=True, kw_only=True)
class Match:
    entry: Entry
    likeness: float
    """The chance that it is about the same problem, or clearly of use for it."""
    fits: bool
    """Whether that is enough to show it alone."""
    score: float
    """Higher for a thread that is likelier to help. It compares only among one question's matches."""
    measures: Mapping[str, float]
    """Among them `meaning`, the cosine of the two vectors."""


class Search:
    def __init__(self, index: Index, archive: Archive) -> None:
        self.index, self.archive, self.model = index, archive, search_model()

    def matches(self, queries: Sequence[Query], now: datetime | None, most: int = _SHORTLIST) -> list[list[Match]]:
        """For each query, `most` threads or more, closest first. All share two reads of the archive."""
        probes = [Probe.of(query.sketch, self.index) for query in queries]
        lists = [
            shortlist(probe, self.index, self.model, categories=query.categories, today=days(now), most=most)
            for query, probe in zip(queries, probes, strict=True)
        ]
        by_key = {entry.key: entry for entry in self.archive.with_keys({key for one in lists for key in one.keys})}
        found = [
            _Found(self, query, probe, one.crowd) for query, probe, one in zip(queries, probes, lists, strict=True)
        ]
        for each, one in zip(found, lists, strict=True):
            each.add(by_key[key] for key in one.keys if key in by_key)
        linked = [each.follow_links() for each in found]
        by_id = {entry.id: entry for entry in by_key.values()}
        if unread := {id for ids in linked for id in ids}.difference(by_id):
            by_id |= {entry.id: entry for entry in self.archive.with_ids(unread)}
        for each, ids in zip(found, linked, strict=True):
            each.add(by_id[id] for id in ids if id in by_id)
        return [each.matches(now) for each in found]


class _Found:
    """One query's threads so far."""

    def __init__(self, search: Search, query: Query, probe: Probe, crowd: Crowd) -> None:
        self._index, self._model = search.index, search.model
        self._query, self._probe, self._crowd = query, probe, crowd
        self._entries: list[Entry] = []
        self._measures: Measures = {}
        self._votes: Counter[str] = Counter()

    def add(self, entries: Iterable[Entry]) -> None:
        if new := list(filter(self._query.may_get, entries)):
            more = compare(self._probe, [each.sketch for each in new], self._index, self._crowd)
            self._measures = {name: np.append(self._measures.get(name, ()), more[name]) for name in more}
            self._entries += new

    def follow_links(self) -> list[str]:
        """What helpers linked to under like questions may well answer this one. Gives those that are new."""
        if not self._entries:
            return []
        closeness = weigh({name: self._model.rank[name] for name in ("meaning", "words")}, self._measures)
        for entry, gap in zip(self._entries, (closeness.max() - closeness).tolist(), strict=True):
            self._votes.update(dict.fromkeys(entry.links, exp(-_FALL * gap)))
        known = {entry.id for entry in self._entries}
        new = sorted((id for id in self._votes if id not in known), key=lambda id: (-self._votes[id], id))
        return [id for id in new[:_MOST_FOLLOWED] if self._votes[id] >= _LEAST_FOLLOWED]

    def matches(self, now: datetime | None) -> list[Match]:
        entries, language = self._entries, self._query.sketch.language
        if not entries:
            return []
        measures = self._measures | {
            "replies": np.log1p([entry.replies for entry in entries]),
            "solved": np.array([entry.status == "solved" for entry in entries], float),
            "staleness": staleness(np.array(days(now), float) - np.array([entry.active for entry in entries], float)),
            "links": np.log1p([entry.linked for entry in entries]),
            "linked_from_alike": np.log1p([3 * self._votes[entry.id] for entry in entries]),
        }
        # Against the others, so that a forum without dates, or an old one, is judged as any other.
        measures["fresher"] = measures["staleness"].mean() - measures["staleness"]
        odds = log_odds_of_fit(measures, language, self._model) + weigh(self._model.standing, measures)
        scores = weigh(self._model.rank, measures) - measures["other_code"]
        rows = np.column_stack([np.exp(-np.logaddexp(0, -odds)), scores, *measures.values()]).tolist()
        matches = [
            Match(
                entry=entry,
                likeness=likeness,
                fits=likeness >= self._model.cut_off,
                score=score,
                measures=dict(zip(measures, values, strict=True)),
            )
            for entry, (likeness, score, *values) in zip(entries, rows, strict=True)
        ]
        return sorted(matches, key=lambda match: (-match.likeness, -match.entry.key))


def worth_showing(matches: Iterable[Match]) -> list[Match]:
    """Nothing unless one fits. The likest answer leads, and those that promise most fill the list, however they read.

    Others who are asking the same come last, and never crowd out a thread with something to offer.
    """
    ranked = sorted(matches, key=attrgetter("score"), reverse=True)
    if not (fitting := [match for match in ranked if match.fits]):
        return []
    first = max(fitting, key=lambda match: (match.entry.status != "open", match.likeness))
    spare = [match for match in fitting if match.entry.status == "open" and match is not first][_MOST_OPEN:]
    beside = [
        match
        for match in ranked
        if (match.fits or (_may_go_beside(match) and match.score >= first.score - _MOST_BEHIND))
        and not any(match is other for other in (first, *spare))
    ]
    return sorted([first, *beside, *spare][:MOST_SHOWN], key=lambda match: match.entry.status == "open")


def _may_go_beside(match: Match) -> bool:
    return match.likeness >= _LEAST_BESIDE and match.entry.has_answer and not match.measures["other_code"]
