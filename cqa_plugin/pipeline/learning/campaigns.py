"""Keeps each post's `campaign` in line with the marks that have been seen, and with moderators' verdicts on them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from django.db.models import Count, Q
from django.db.models.functions import Coalesce

from cqa_plugin.analysis.campaigns import detection
from cqa_plugin.analysis.campaigns.detection import PostKey
from cqa_plugin.models import JudgedMark, QuestionResult, ReplyResult, Sighting
from cqa_plugin.models.writing import ROWS_A_QUERY
from cqa_plugin.pipeline.workers import leases

_THREAD = Coalesce("question", "reply__question")


def worn_out(marks: Collection[str]) -> set[str]:
    """The marks that are so common, and no campaign's, that further sightings need not be stored."""
    return {mark for mark, seen, _, flagging in _tallies(marks) if seen >= detection.MOST_SIGHTINGS and not flagging}


def follow_campaigns(marks: Collection[str], *, regroup: bool = False) -> None:
    """Look at these marks again. Say `regroup` where a post of a campaign has changed.

    Call it outside a transaction: it writes to threads that other workers may hold, and so one row at a time.
    """
    judged = {mark: row.spam for mark, row in JudgedMark.objects.in_bulk(list(marks)).items()}
    for mark, seen, planted, flagging in _tallies(marks):
        if flagging or judged.get(mark, detection.may_be_campaign(planted, seen)):
            regroup |= _decide(mark, judged.get(mark))
    if regroup:
        _regroup()


def _tallies(marks: Collection[str]) -> Iterator[tuple[str, int, int, int]]:
    counts = Count("pk"), Count("pk", filter=Q(planted=True)), Count("pk", filter=Q(flagging=True))
    named, ordered = dict(zip(("seen", "plants", "flags"), counts, strict=True)), sorted(marks)
    for start in range(0, len(ordered), ROWS_A_QUERY):
        some = Sighting.objects.filter(mark__in=ordered[start : start + ROWS_A_QUERY])
        yield from list(some.values_list("mark").annotate(**named))


def _decide(mark: str, spam: bool | None) -> bool:
    """Works out which posts this mark flags, and says whether that has changed. `spam` is the verdict on it."""
    rows = Sighting.objects.filter(mark=mark).values_list(
        "pk",
        "flagging",
        _THREAD,
        "reply",
        "planted",
        Coalesce("question__author", "reply__author"),
        Coalesce("question__posted_at", "reply__posted_at"),
    )
    seen = {
        (pk, flagging): detection.Sighting((thread, reply or ""), planted, author or None, created)
        for pk, flagging, thread, reply, planted, author, created in rows
    }
    threads = _threads_of({each.author for each in seen.values() if each.author})
    flagged = set() if spam is False else detection.bearers(mark, list(seen.values()), threads, proven=bool(spam))
    changed = {pk: not was for (pk, was), each in seen.items() if was != (each.post in flagged)}
    for pk, flagging in changed.items():
        Sighting.objects.filter(pk=pk).update(flagging=flagging)
    return bool(changed)


def _threads_of(authors: set[str]) -> Counter[str]:
    threads: Counter[str] = Counter()
    for rows, thread in ((QuestionResult.objects, "pk"), (ReplyResult.objects.filter(by_asker=False), "question")):
        shown = rows.filter(author__in=authors).exclude(state=QuestionResult.State.WITHDRAWN)
        threads.update(dict(shown.values_list("author").annotate(threads=Count(thread, distinct=True))))
    return threads


def _regroup() -> None:
    posts_of: dict[str, set[PostKey]] = defaultdict(set)
    for mark, thread, reply in Sighting.objects.filter(flagging__in=[True]).values_list("mark", _THREAD, "reply"):
        posts_of[mark].add((thread, reply or ""))
    wanted = detection.joined(posts_of)
    questions: Any = QuestionResult.objects.current().filter(campaign__gt="").values_list("pk", "campaign")
    replies: Any = ReplyResult.objects.current_few().filter(campaign__gt="").values_list("question", "pk", "campaign")
    stored = {(id, ""): key for id, key in questions} | {(thread, id): key for thread, id, key in replies}
    changed = [post for post in wanted.keys() | stored.keys() if wanted.get(post) != stored.get(post)]
    for thread, reply in changed:
        row = ReplyResult.objects.filter(pk=reply) if reply else QuestionResult.objects.filter(pk=thread)
        row.update(campaign=wanted.get((thread, reply), ""))
    leases.enqueue({thread for thread, reply in changed if reply})  # a campaign's reply answers nobody
