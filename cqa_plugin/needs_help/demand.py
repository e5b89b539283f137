"""Threads about one thing, with how many people are behind them: trouble that is rising, and ideas."""

from collections.abc import Mapping, Sequence
from typing import Any

from cqa_plugin.analysis.similar.grouping import Pairs, headcount, idea_groups, troubles
from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import Scope, User
from cqa_plugin.models import QuestionResult, Triage

from .alike import People, askers, ideas, me_toos, pairs_among, reports

_MOST_CARDS, _MOST_THREADS = 3, 20


Group = People
"""The most typical thread first."""


def rising(scope: Scope, user: User) -> list[dict[str, Any]]:
    """A card goes once each of its threads is solved, closed or dismissed."""
    people = reports(scope)
    pairs = pairs_among(people)
    found = troubles(people, pairs)
    rows = QuestionResult.objects.filter(pk__in=[id for group in found for id in group]).still_open()
    unsettled = set(
        rows.exclude(thread_state="solved").exclude(triage__state=Triage.State.DISMISSED).values_list("pk", flat=True)
    )
    live = [group for group in found if not unsettled.isdisjoint(group)]
    return cards(_described(live[:_MOST_CARDS], people, pairs), user)


def ideas_by_demand(scope: Scope) -> list[Group]:
    """Those that are still open on the forum, the newest first among equals."""
    open_ideas = ideas(scope).still_open()
    people = askers(open_ideas.order_by("-posted_at"))
    for id, backers in me_toos(scope, question__in=open_ideas).items():
        if id in people:
            people[id] |= backers
    pairs = pairs_among(people)
    return _described(idea_groups(people, pairs), people, pairs)


def _described(groups: Sequence[list[str]], people: People, pairs: Pairs) -> list[Group]:
    def oddness(id: str, group: list[str]) -> float:
        return -sum(2 ** pairs[pair] for other in group if (pair := (min(id, other), max(id, other))) in pairs)

    return [{id: people[id] for id in sorted(group, key=lambda id: oddness(id, group))} for group in groups]


def cards(groups: Sequence[Group], user: User) -> list[dict[str, Any]]:
    """With the threads that the host would show this user now."""
    ids = [id for group in groups for id in list(group)[:_MOST_THREADS]]
    if not ids:
        return []
    posts = get_adapter().visible_questions(user, ids)
    rows: Mapping[str, QuestionResult] = QuestionResult.objects.in_bulk(posts)
    refused = set(ids) - set(rows)

    def thread(id: str, group: Group) -> dict[str, Any]:
        link = {"id": id, "title": posts[id].title, "url": posts[id].url, "people": len(group[id])}
        return link | {"posted_at": rows[id].posted_at, "thread_state": rows[id].thread_state}

    shown = ((group, [thread(id, group) for id in group if id in rows]) for group in groups)
    return [
        {"title": some[0]["title"], "people": headcount(group.keys() - refused, group), "threads": some}
        for group, some in shown
        if some
    ]
