"""Who was invited, and what came of it."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q

from cqa_plugin.analysis.labels import NON_ANSWER_KINDS
from cqa_plugin.hosts.base import EVERYWHERE, Scope
from cqa_plugin.hosts.people import usernames
from cqa_plugin.models import Invitation, QuestionResult, ReplyResult


def invited_to(ids: Collection[str]) -> dict[str, list[dict[str, Any]]]:
    """The invitations to each of these questions, oldest first."""
    rows = list(Invitation.objects.filter(question__in=ids).order_by("pk"))
    names = usernames(person for row in rows for person in (row.person, row.moderator))
    invited: dict[str, list[dict[str, Any]]] = {id: [] for id in ids}
    for row in rows:
        if row.question_id and row.person in names:
            invited[row.question_id].append(
                {
                    "id": row.person,
                    "name": names[row.person],
                    "moderator": names.get(row.moderator),
                    "automatic": row.automatic,
                    "sent_at": row.sent_at,
                    "confirmed": row.confirmed,
                }
            )
    return invited


def invitation_outcomes(scope: Scope, since: datetime) -> dict[str, int]:
    """How many were sent in the scope, and after how many the invited member gave a real answer."""
    shown = QuestionResult.objects.current().within(scope).filter(pk=OuterRef("question"))
    replies = ReplyResult.objects.current().within(EVERYWHERE)
    answers = replies.filter(question=OuterRef("question"), author=OuterRef("person")).filter(
        Q(accepted=True) | ~Q(kind__in=NON_ANSWER_KINDS), Q(posted_at=None) | Q(posted_at__gte=OuterRef("sent_at"))
    )
    sent = Invitation.objects.filter(Exists(shown), confirmed=True, sent_at__gte=since)
    return sent.aggregate(sent=Count("pk"), answered=Count("pk", filter=Exists(answers)))
