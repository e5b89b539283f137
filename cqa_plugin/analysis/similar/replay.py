"""Plays a forum's threads back in time order, through the same index and ranking as a site."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from cqa_plugin.analysis.results import decide_purpose, purpose_mix

from .cards import card, days
from .entries import Entry, status_of
from .helpers import MOST_NAMED, WINDOW, Activity, Subject, Visit
from .index import Index
from .lives import Life, Stage
from .ranking import Match, Query, Search, worth_showing

_MIX_GROWTH = 1.1


class _Event(NamedTuple):
    moment: tuple[datetime, int]
    key: int
    stage: int


@dataclass
class _Category:
    purposes: list[Mapping[str, float]] = field(default_factory=list)
    mix: Mapping[str, float] | None = None
    counted: int = 0

    def add(self, purposes: Mapping[str, float]) -> None:
        self.purposes.append(purposes)
        if len(self.purposes) > _MIX_GROWTH * self.counted:
            self.mix, self.counted = purpose_mix(self.purposes), len(self.purposes)


class Replay:
    """An `Archive` of what has happened so far. A thread's key is its place in `lives`."""

    def __init__(self, lives: Sequence[Life]) -> None:
        self.lives, self._index = lives, Index()
        self._changed: set[int] = set()
        self._entries: dict[int, Entry] = {}
        self._stages: dict[str, Stage] = {}
        self._keys: dict[str, int] = {}
        self._sources: dict[str, set[str]] = defaultdict(set)
        self._categories: dict[str, _Category] = defaultdict(_Category)
        self._subjects: dict[str, Subject] = {}
        self._visits = deque[Visit](maxlen=WINDOW)

    def __iter__(self) -> Iterator[int]:
        """Each thread's key, oldest first, at a time when all that came before it has happened, and nothing else."""
        events, done = sorted(_events(self.lives)), 0
        for opening in (event for event in events if event.stage == 0):
            while events[done].moment < opening.moment:
                self._play(events[done])
                done += 1
            yield opening.key

    @property
    def index(self) -> Index:
        changed = (self._entries[key] for key in sorted(self._changed))
        self._index.put({each.key: card(each.sketch, each.category, each.replies, each.active) for each in changed})
        self._changed.clear()
        return self._index

    def matches(self, life: Life) -> list[Match]:
        if life.sketch is None:
            return []
        query = Query(sketch=life.sketch, id=life.id, author=life.author)
        return Search(self.index, self).matches([query], life.stages[0].at)[0]

    def similar(self, life: Life, matches: Sequence[Match]) -> list[dict[str, str | None]]:
        shown = [] if life.in_crisis else worth_showing(matches)
        return [{"id": match.entry.id, "answer": self.answer(match.entry)} for match in shown]

    def helpers(self, life: Life, most: int = MOST_NAMED) -> list[str]:
        if (question := _subject(life)) is None:
            return []
        ranked = Activity(self._visits, self._subjects).helpers_for(question, question.posted, most)
        return [helper.member for helper in ranked]

    def answer(self, entry: Entry) -> str | None:
        return self._stages[entry.id].answer if entry.has_answer else None

    def with_keys(self, keys: Collection[int]) -> list[Entry]:
        entries = (self._entries[key] for key in keys)
        return [replace(entry, linked=len(self._sources.get(entry.id, ()))) for entry in entries]

    def with_ids(self, ids: Collection[str]) -> list[Entry]:
        return self.with_keys([self._keys[id] for id in ids if id in self._keys])

    def _play(self, event: _Event) -> None:
        life = self.lives[event.key]
        stage, category = life.stages[event.stage], self._categories[life.category]
        if life.purposes and event.stage == 0:
            category.add(life.purposes)
        purpose = life.purposes and decide_purpose(life.purposes, category.mix)
        if life.sketch is None or purpose == "spam":
            return
        if event.stage == 0 and (subject := _subject(life)):
            self._subjects[life.id] = subject
        if stage.helper:
            self._visits.append(Visit(stage.reply, life.id, stage.helper, days(stage.at), stage.is_spam))
        for target in stage.links:
            self._sources[target].add(life.id)
        state = stage.state if purpose == "help" else None
        self._keys[life.id], self._stages[life.id] = event.key, stage
        self._entries[event.key] = Entry(
            id=life.id,
            key=event.key,
            sketch=life.sketch,
            status=status_of(purpose or None, state, accepted=False, replied=stage.replies > 0),
            category=life.category,
            author=life.author,
            posted_at=life.stages[0].at,
            active=days(stage.at),
            replies=stage.replies,
            links=stage.links,
        )
        self._changed.add(event.key)


def _subject(life: Life) -> Subject | None:
    if life.sketch is None:
        return None
    posted, sketch = days(life.stages[0].at), life.sketch
    return Subject(life.id, life.author, life.category, posted, sketch.language, sketch.vector.tobytes())


def _events(lives: Sequence[Life]) -> Iterator[_Event]:
    """A thread without a date comes just after the one before it in the file."""
    last = datetime.min.replace(tzinfo=UTC)
    for key, life in enumerate(lives):
        last = life.stages[0].at or last
        for number, stage in enumerate(life.stages):
            yield _Event((stage.at, 0) if stage.at and life.stages[0].at else (last, key + 1), key, number)


def offers(lives: Sequence[Life]) -> list[dict[str, Any]]:
    """The threads and the helpers that each would have been offered, in the order given."""
    replay = Replay(lives)
    offered = {
        key: {"similar": replay.similar(lives[key], replay.matches(lives[key])), "helpers": replay.helpers(lives[key])}
        for key in replay
    }
    return [offered[key] for key in range(len(lives))]
