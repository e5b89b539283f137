"""The fixes that askers have confirmed and nobody has marked."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from cqa_plugin.clock import now
from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import Scope, User
from cqa_plugin.hosts.categories import narrowed
from cqa_plugin.models import QuestionResult, ReplyResult, SolutionMark

RECENT_DAYS = 30


def unmarked(scope: Scope) -> QuerySet[QuestionResult]:
    """The solved questions that show no solution. A reply that was declined or unaccepted is not offered again."""
    settled = SolutionMark.objects.filter(question=OuterRef("pk"), reply=OuterRef("predicted_solution"))
    rows = QuestionResult.objects.current().within(scope).unsolved().filter(thread_state="solved")
    return rows.exclude(predicted_solution="").filter(~Exists(settled))


def fixes(
    scope: Scope,
    marked: bool = False,
    days: int = RECENT_DAYS,
    category: str | None = None,
    question: str | None = None,
) -> QuerySet[Any]:
    """Newest first: those to mark by when they were asked, and the `marked` or declined ones by when that was done."""
    scope = narrowed(scope, category)
    rows = QuestionResult.objects.current().within(scope).filter(mark__isnull=False) if marked else unmarked(scope)
    date = "mark__marked_at" if marked else "posted_at"
    if question:
        rows = rows.filter(pk=question)
    if days:
        rows = rows.filter(**{f"{date}__gte": now() - timedelta(days=days)})
    return rows.order_by(f"-{date}", "pk")


def entries(rows: Sequence[QuestionResult], user: User, *, marked: bool = False) -> list[dict[str, Any]]:
    """Each question with its fix, and with the asker's last reply after that, by which to judge it."""
    adapter, ids = get_adapter(), [row.pk for row in rows]
    marks = SolutionMark.objects.in_bulk(ids) if marked else {}
    chosen = {row.pk: marks[row.pk].reply_id if row.pk in marks else row.predicted_solution for row in rows}
    confirmations, reached = {}, set()
    replies = ReplyResult.objects.current().filter(question__in=ids).order_by("posted_at", "pk")
    for question, id, by_asker in replies.values_list("question", "pk", "by_asker"):
        if id == chosen[question]:
            reached.add(question)
        elif by_asker and question in reached:
            confirmations[question] = id
    questions = adapter.visible_questions(user, ids)
    posts = adapter.visible_replies(user, [*chosen.values(), *confirmations.values()])
    return [
        {
            "id": row.pk,
            "title": questions[row.pk].title,
            "url": questions[row.pk].url,
            "posted_at": row.posted_at,
            "reply": posts[chosen[row.pk]],
            "confirmation": posts.get(confirmations.get(row.pk, "")),
            "how": marks[row.pk].how if row.pk in marks else None,
        }
        for row in rows
        if row.pk in questions and chosen[row.pk] in posts
    ]
