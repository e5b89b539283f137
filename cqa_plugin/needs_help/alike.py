"""Keeps track of who reports the same thing, as a thread of their own or as "me too"."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import F, Q, QuerySet

from cqa_plugin.analysis.similar.grouping import RISING_DAYS, SAME, Candidates
from cqa_plugin.clock import now
from cqa_plugin.hosts.base import EVERYWHERE, Scope
from cqa_plugin.models import Echo, Likeness, QuestionResult, ReplyResult
from cqa_plugin.models.live import QuestionResultQuerySet
from cqa_plugin.models.writing import ROWS_A_QUERY, upsert
from cqa_plugin.search.indexing import stored_sketches
from cqa_plugin.search.mirror import mirror

People = dict[str, set[str]]
"""Who reported it, by thread."""

_MOST_COMPARED = 2_000  # of the newest


def reports(scope: Scope) -> People:
    """The threads in which someone has asked for help, or said "me too", within the last days."""
    since = now() - timedelta(days=RISING_DAYS)
    asking = QuestionResult.objects.current().within(scope).filter(asks_help=True)
    people = _authors(asking.filter(posted_at__gte=since).order_by("-posted_at")[:_MOST_COMPARED], "pk")
    echoes = me_toos(scope, written_at__gte=since, posted_at__gte=since)
    for id in asking.filter(pk__in=list(echoes)[:_MOST_COMPARED]).values_list("pk", flat=True):
        people[id] |= echoes[id]
    return dict(people)


def ideas(scope: Scope) -> QuestionResultQuerySet:
    return QuestionResult.objects.current().within(scope).filter(purpose="idea")


def me_toos(scope: Scope, **lookup: Any) -> People:
    replies = ReplyResult.objects.current().within(scope).by_others().filter(kind="me_too", **lookup)
    return _authors(replies, "question")


def askers(questions: QuerySet[QuestionResult]) -> People:
    return _authors(questions, "pk")


def _authors(posts: QuerySet[Any], thread: str) -> People:
    """Two unknown authors are not one person."""
    people = defaultdict(set)
    for home, id, author in posts.values_list(thread, "id", "author"):
        people[home].add(author or f"{posts.model.__name__} {id}")
    return people


def pairs_among(ids: Collection[str]) -> dict[tuple[str, str], float]:
    chunks = (list(ids)[start : start + ROWS_A_QUERY] for start in range(0, len(ids), ROWS_A_QUERY))
    rows = (Likeness.objects.filter(one__in=chunk).values_list("one", "other", "closeness") for chunk in chunks)
    return {(one, other): closeness for some in rows for one, other, closeness in some if other in ids}


def compare(ids: Collection[str]) -> None:
    """After these threads were asked, reworded, echoed or given another purpose. Call it once that is committed, so
    that of two threads that come in at once, one finds the other."""
    rows = list(QuestionResult.objects.current().filter(pk__in=ids).values_list("pk", "purpose"))
    pairs: dict[tuple[str, str], float] = {}
    if asking := [id for id, purpose in rows if purpose == "help"]:
        recent = reports(EVERYWHERE)
        pairs |= _pairs([id for id in asking if id in recent], recent)
    if proposed := [id for id, purpose in rows if purpose == "idea"]:
        newest = ideas(EVERYWHERE).order_by("-posted_at").values_list("pk", flat=True)[:_MOST_COMPARED]
        pairs |= _pairs(proposed, {*newest, *proposed})
    compared = {id for pair in pairs for id in pair}.intersection(ids)
    # A thread that is deleted meanwhile takes its pairs with it. Later threads still find these.
    with suppress(IntegrityError), transaction.atomic():
        Likeness.objects.filter(Q(one__in=compared) | Q(other__in=compared)).delete()
        found = (Likeness(one_id=one, other_id=other, closeness=pairs[one, other]) for one, other in pairs)
        upsert(Likeness, found, ["closeness"], unique=["one", "other"])
    count_others({*ids, *(id for pair in pairs if pairs[pair] >= SAME for id in pair)})


def _pairs(ids: Collection[str], among: Iterable[str]) -> dict[tuple[str, str], float]:
    if not ids:
        return {}
    candidates = Candidates(stored_sketches(list(among)), mirror.refresh())
    return {pair: closeness for id in ids for pair, closeness in candidates.pairs_of(id).items()}


def count_others(ids: Collection[str]) -> None:
    """Within one category, so that the number tells no moderator of threads that they may not see."""
    people = me_toos(EVERYWHERE, question__in=ids)
    twins = Likeness.objects.filter(Q(one__in=ids) | Q(other__in=ids), closeness__gte=SAME)
    for one, other, *authors in twins.filter(one__category=F("other__category")).values_list(
        "one", "other", "one__author", "other__author"
    ):
        if authors[0] != authors[1] or not authors[0]:
            people[one].add(authors[1] or f"QuestionResult {other}")
            people[other].add(authors[0] or f"QuestionResult {one}")
    counts = {id: len(people[id]) for id in ids if people[id]}
    if counts != dict(Echo.objects.filter(question__in=ids).values_list("question", "others")):
        with suppress(IntegrityError), transaction.atomic():
            Echo.objects.filter(question__in=ids).exclude(question__in=counts).delete()
            upsert(Echo, (Echo(question_id=id, others=counts[id]) for id in counts), ["others"], unique=["question"])
