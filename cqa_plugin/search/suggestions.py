"""Neighbours as a reader is shown them: each with what became of it, and the reply that worked."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from cqa_plugin.analysis.similar.entries import Answer, Status, best_first
from cqa_plugin.analysis.similar.ranking import worth_showing
from cqa_plugin.analysis.text.excerpts import plain_excerpt
from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import Post, User
from cqa_plugin.models import ReplyResult
from cqa_plugin.models.derived import columns_of
from cqa_plugin.models.results import SEARCHED

from .neighbours import Neighbour, neighbours_of

_SPARE_ANSWERS = 2  # in case the best was hidden a moment ago
_OF_A_REPLY = columns_of(ReplyResult, ("question", "kind", "quality", "accepted", "by_asker", "by_masked_asker"))


@dataclass(frozen=True)
class ShownAnswer:
    id: str
    url: str | None
    excerpt: str


@dataclass(frozen=True, kw_only=True)
class Suggestion:
    id: str
    title: str
    url: str | None
    status: Status
    posted_at: datetime | None
    answer: ShownAnswer | None
    likeness: float

    @property
    def solved(self) -> bool:
        return self.status == "solved"


def related_to(id: str, user: User) -> list[Suggestion] | None:
    """None unless the user may see this question."""
    if id not in get_adapter().visible_questions(user, [id]):
        return None
    return suggestions([neighbours_of([id], user).get(id, [])], user)[0]


def suggestions(neighbourhoods: Iterable[Sequence[Neighbour]], user: User) -> list[list[Suggestion]]:
    """Up to five from each list of neighbours, best first, in a fixed number of queries."""
    chosen = []
    for neighbours in neighbourhoods:
        by_id = {each.post.id: each for each in neighbours if each.post.url}
        chosen.append([by_id[match.entry.id] for match in worth_showing(each.match for each in by_id.values())])
    answers = _answers([each for some in chosen for each in some if each.match.entry.has_answer], user)
    return [[_suggestion(each, answers) for each in some] for some in chosen]


def _suggestion(neighbour: Neighbour, answers: dict[str, tuple[Post | None, bool]]) -> Suggestion:
    post, entry = neighbour.post, neighbour.match.entry
    (answer, is_best), status = answers.get(post.id, (None, True)), entry.status
    if not is_best:
        status = "answered" if answer else "open"
    return Suggestion(
        id=post.id,
        title=post.title,
        url=post.url,
        status=status,
        posted_at=entry.posted_at,
        answer=ShownAnswer(answer.id, answer.url or post.url, plain_excerpt(answer.body, answer.markup))
        if answer
        else None,
        likeness=neighbour.match.likeness,
    )


def _answers(neighbours: Collection[Neighbour], user: User) -> dict[str, tuple[Post | None, bool]]:
    """For each thread that has an answer, the best that this user may read, and whether that is its very best."""
    if not neighbours:
        return {}
    entries = {each.post.id: each.match.entry for each in neighbours}
    rows = ReplyResult.objects.filter(question__in=entries, state__in=SEARCHED).order_by("posted_at", "pk")
    replies = defaultdict(list)
    for row in rows.only(*_OF_A_REPLY):
        own = row.by_asker or row.by_masked_asker
        answer = Answer(id=row.pk, kind=row.kind, quality=row.quality, accepted=row.accepted, by_asker=own)
        replies[row.question_id].append(answer)
    ranked = {id: best_first(replies[id], entry.solution)[: 1 + _SPARE_ANSWERS] for id, entry in entries.items()}
    wanted = {id for ids in ranked.values() for id in ids}
    posts = get_adapter().visible_replies(user, wanted) if wanted else {}
    return {
        thread: (next((posts[id] for id in ids if id in posts), None), ids[0] in posts)
        for thread, ids in ranked.items()
        if ids
    }
