"""Graded pairs of a draft and an earlier thread, in forums of many sizes."""

import csv
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby, islice, product
from operator import itemgetter
from typing import NamedTuple

from scipy.special import expit

from cqa_plugin.analysis.models import starter_models
from cqa_plugin.analysis.similar.cards import card
from cqa_plugin.analysis.similar.comparing import Measures, Probe, compare, log_odds_of_fit
from cqa_plugin.analysis.similar.entries import Entry
from cqa_plugin.analysis.similar.index import Index
from cqa_plugin.analysis.similar.model import search_model
from cqa_plugin.analysis.similar.ranking import Match, Query, Search
from cqa_plugin.analysis.similar.replay import Replay
from cqa_plugin.analysis.similar.shortlist import crowd_of
from cqa_plugin.analysis.similar.sketch import Sketch
from cqa_plugin.analysis.text.reader import Reader
from cqa_plugin.analysis.threads import Thread
from training import corpus

from .linked import lives

_UNRELATED = (("se-beer", "slicer"), ("slicer", "se-startups"), ("zh-muchong", "zh-v2ex"), ("zh-v2ex", "zh-muchong"))
_MOST_UNRELATED, _SIZES = 60, (60, 400, 20_000)
_USEFUL = 2  # of the grades 0 (unrelated), 1 (the same subject only), 2 (clearly useful) and 3 (the same problem)
Row = dict[str, str]


class Pair(NamedTuple):
    site: str
    measures: Mapping[str, float]
    fits: bool
    weight: float = 1.0


def judged_pairs() -> Iterator[Pair]:
    """Real drafts with their closest threads: in the forum as it was then, or in a sample of a given size."""
    forum = itemgetter("site", "size")
    for (site, size), rows in groupby(sorted(_rows("similar-pairs"), key=forum), forum):
        for row, matches in _replayed(site, rows) if size == "then" else _sampled(site, int(size), rows):
            grades = dict(each.split(":") for each in row["grades"].split())
            graded = (match for match in matches if match.entry.id in grades)
            yield from (Pair(site, match.measures, int(grades[match.entry.id]) >= _USEFUL) for match in graded)


def _replayed(site: str, rows: Iterator[Row]) -> Iterator[tuple[Row, list[Match]]]:
    by_draft, replay = {row["draft"]: row for row in rows}, Replay(lives(site))
    asked = (replay.lives[key] for key in replay)
    return ((by_draft[life.id], replay.matches(life)) for life in asked if life.id in by_draft)


def _sampled(site: str, size: int, rows: Iterator[Row]) -> Iterator[tuple[Row, list[Match]]]:
    for row in rows:
        draft = dev_drafts(site)[row["draft"]]
        yield row, shelf(site, size).matches(sketch_of(draft.title, draft.body if row["part"] == "all" else ""))


def written_pairs() -> Iterator[Pair]:
    """For a real thread, its question in other words, and another question in its words.

    Real drafts have few rewordings, and to miss one is the search's worst fault, so those weigh more.
    """
    for row in _rows("similar-written"):
        for column, weight in (("same", 4.0), ("other", 0.5)):
            matches = shelf(row["site"], int(row["size"])).matches(sketch_of(row[column], ""))
            found = (match for match in matches if match.entry.id == row["thread"])
            yield from (Pair(row["site"], match.measures, column == "same", weight) for match in found)


def unrelated_pairs() -> Iterator[Pair]:
    """Drafts with the closest thread, by its vector, of a forum on another subject."""
    for (site, forum), size in product(_UNRELATED, _SIZES):
        for number, draft in enumerate(islice(dev_drafts(site).values(), _MOST_UNRELATED)):
            if matches := shelf(forum, size).matches(sketch_of(draft.title, draft.body if number % 2 else "")):
                yield Pair(forum, max((match.measures for match in matches), key=lambda each: each["meaning"]), False)


def _rows(name: str) -> list[Row]:
    with (corpus.OWN_LABELS / f"{name}.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@cache
def sketch_of(title: str, body: str) -> Sketch | None:
    question = Reader(starter_models().lexicon, starter_models().tagger).read_question(title, body)
    return None if question.language == "other" else Sketch.of(question, respell=True)


class Shelf:
    """A forum that stands still, and in which only the wording counts."""

    def __init__(self, threads: Sequence[Thread]) -> None:
        sketches = [(thread.id, sketch) for thread in threads if (sketch := sketch_of(thread.title, thread.body))]
        self.entries = [
            Entry(id=id, key=key, sketch=sketch, status="answered") for key, (id, sketch) in enumerate(sketches)
        ]
        self.index = Index()
        self.index.put({entry.key: card(entry.sketch, "", 0, None) for entry in self.entries})

    def with_keys(self, keys: Collection[int]) -> list[Entry]:
        return [self.entries[key] for key in keys]

    def with_ids(self, ids: Collection[str]) -> list[Entry]:
        return [entry for entry in self.entries if entry.id in ids]

    def compare(self, sketch: Sketch, entries: Sequence[Entry]) -> Measures:
        others = [entry.sketch for entry in entries]
        return compare(Probe.of(sketch, self.index), others, self.index, crowd_of(sketch, self.index))

    def likeness(self, sketch: Sketch | None, ids: Sequence[str]) -> list[float]:
        """Zero where either is in a language that we do not score."""
        if not (sketch and (entries := self.with_ids(ids))):
            return [0.0] * len(ids)
        chances = expit(log_odds_of_fit(self.compare(sketch, entries), sketch.language, search_model()))
        by_id = {entry.id: chance for entry, chance in zip(entries, chances.tolist(), strict=True)}
        return [by_id.get(id, 0.0) for id in ids]

    def matches(self, sketch: Sketch | None) -> list[Match]:
        return Search(self.index, self).matches([Query(sketch=sketch)], None)[0] if sketch else []


@cache
def shelf(site: str, size: int) -> Shelf:
    """A sample of the site's threads, without the dev drafts."""
    threads = [thread for thread in corpus.threads(f"forums/{site}") if not corpus.is_dev(thread.title)]
    shuffled = sorted(threads, key=lambda thread: corpus.digest(thread.id))
    return Shelf(list(islice((thread for thread in shuffled if sketch_of(thread.title, thread.body)), size)))


@cache
def dev_drafts(site: str) -> dict[str, Thread]:
    return {thread.id: thread for thread in corpus.threads(f"forums/{site}") if corpus.is_dev(thread.title)}
