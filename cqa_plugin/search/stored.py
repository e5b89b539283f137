"""The search over this site's tables. It knows nothing of who may see a thread."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from django.db.models import Q

from cqa_plugin.analysis.blas import one_thread
from cqa_plugin.analysis.similar.entries import Entry, status_of
from cqa_plugin.analysis.similar.ranking import Match, Query, Search
from cqa_plugin.analysis.similar.sketch import COLUMNS, Sketch
from cqa_plugin.models import QuestionResult, QuestionSketch, ThreadLink
from cqa_plugin.models.derived import columns_of
from cqa_plugin.models.results import SEARCHED

from .mirror import mirror

_READING = ("purpose", "thread_state", "solution")
_OF_QUESTION = ("language", "category", "tags", "author", "state", "solved", "posted_at", *_READING)
_READ = ("replies", "active", *COLUMNS, *(f"question__{name}" for name in columns_of(QuestionResult, _OF_QUESTION)))
_TRIES = 4


class Tables:
    """What a thread has to offer is read from its result, so a moderator's correction counts at once."""

    def __init__(self) -> None:
        self.missed: set[int] = set()

    def with_keys(self, keys: Collection[int]) -> list[Entry]:
        rows = _rows(pk__in=keys)
        self.missed |= set(keys).difference(row.pk for row in rows)
        return _entries(rows)

    def with_ids(self, ids: Collection[str]) -> list[Entry]:
        return _entries(_rows(question__in=ids))


@one_thread()
def matches(queries: Sequence[Query], now: datetime | None) -> list[list[Match]]:
    """Without `now`, the closest threads alone are looked at, however old."""
    for _ in range(_TRIES):
        tables = Tables()
        found = Search(mirror.refresh(), tables).matches(queries, now)
        if not tables.missed:
            break
        mirror.forget(tables.missed)
    return found


def _rows(**lookup: Any) -> list[QuestionSketch]:
    return list(QuestionSketch.objects.filter(**lookup).select_related("question").only(*_READ))


def _entries(rows: list[QuestionSketch]) -> list[Entry]:
    rows = [row for row in rows if row.question.state in SEARCHED and row.question.purpose != "spam"]
    ids, targets, sources = [row.question.pk for row in rows], defaultdict(set), defaultdict(set)
    links = ThreadLink.objects.filter(Q(source__in=ids) | Q(target__in=ids))
    for source, target in links.values_list("source", "target"):
        targets[source].add(target)
        sources[target].add(source)
    return [_entry(row, targets[row.question.pk], len(sources[row.question.pk])) for row in rows]


def _entry(row: QuestionSketch, links: set[str], linked: int) -> Entry:
    question = row.question
    return Entry(
        id=question.pk,
        key=row.pk,
        sketch=Sketch.from_columns(question.language, *(getattr(row, name) for name in COLUMNS)),
        status=status_of(question.purpose, question.thread_state, accepted=question.solved, replied=row.replies > 0),
        category=question.category,
        tags=tuple(question.tags),
        author=question.author,
        posted_at=question.posted_at,
        solution=question.solution,
        active=row.active,
        replies=row.replies,
        links=links,
        linked=linked,
    )
