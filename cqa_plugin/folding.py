"""Replies for readers: the solution first, and flagged ones folded. Nothing is deleted, and no score is given out."""

from collections.abc import Iterable
from typing import Any, Self

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Value

from .hosts import get_adapter
from .models import ReplyResult
from .models.keys import KeyAsText
from .safeguards.migrated import is_migrated

_SOLUTION = Q(accepted=True) | Q(question__solution=F("pk"))
# Requests for details and the asker's follow-ups are not folded, as the rest would make no sense without them.
_NEEDED = Q(verdict__in=["", "cleared"], harm="") & (Q(kind="question") | (Q(by_asker=True) & ~Q(kind="spam")))
# In a discussion, thanks and chat are what the thread is for.
_UNWANTED = Q(mode="qa") | Q(kind="spam") | Q(verdict="not_answer")
_FOLDED = (Q(low_quality=True) & _UNWANTED & ~_NEEDED) | Q(harm="copy", verdict="")


def for_readers(replies: QuerySet[Any]) -> QuerySet[Any]:
    """Adds `cqa_solution` and `cqa_folded` to the forum's own replies, and puts the solution before their order."""
    if not is_migrated():
        return replies.annotate(cqa_solution=Value(False), cqa_folded=Value(False))
    solution, folded = Exists(_result().filter(_SOLUTION)), Exists(_result().filter(_FOLDED))
    order = replies.query.order_by or replies.model._meta.ordering or ["pk"]
    marked = replies.annotate(cqa_solution=solution, cqa_folded=Q(folded) & ~Q(solution))
    return marked.order_by("-cqa_solution", *order)


class ForReaders(QuerySet):
    """A site with a reply model of its own can base that model's queryset on this."""

    def for_readers(self) -> Self:
        return for_readers(self)  # type: ignore[return-value]


def arranged(posts: Iterable[Any]) -> list[Any]:
    """`for_readers` for a page of posts, by one query. All but the replies, such as the question, keep their places."""
    posts = list(posts)
    places = [place for place, post in enumerate(posts) if can_be_reply(post)]
    found = for_readers(get_adapter().reply_model._base_manager.filter(pk__in=[posts[place].pk for place in places]))
    known = found.filter(Exists(_result())).values_list("pk", "cqa_solution", "cqa_folded")
    marks = {key: marks for key, *marks in known}
    places = [place for place in places if posts[place].pk in marks]
    replies = [posts[place] for place in places]
    for reply in replies:
        reply.cqa_solution, reply.cqa_folded = map(bool, marks[reply.pk])
    for place, reply in zip(places, sorted(replies, key=lambda reply: not reply.cqa_solution), strict=True):
        posts[place] = reply
    return posts


def can_be_reply(post: Any) -> bool:
    adapter = get_adapter()
    return isinstance(post, adapter.reply_model) and not adapter.is_question(post)


def _result() -> QuerySet[ReplyResult]:
    return ReplyResult.objects.current().filter(pk=KeyAsText(OuterRef("pk")))
