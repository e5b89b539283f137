"""Posts as one moderator may see them now, in a fixed number of queries."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

from django.utils import translation

from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import EVERYWHERE, Post, User
from cqa_plugin.languages import locale_of
from cqa_plugin.models import QuestionResult, ReplyResult, Verdict
from cqa_plugin.models.results import Result
from cqa_plugin.pipeline.steps.comparing import text_hash
from cqa_plugin.solutions.offers import unmarked

from .policy import HARMLESS_KINDS
from .wording import MESSAGES

ACTIONS = ("hide", "reject", "redirect", "mark_solution", "leave")
"""What the queue offers. "reject" is the verdict alone, where the forum cannot hide."""


@dataclass(frozen=True)
class Item:
    type: ClassVar[str]
    row: Any
    post: Post
    question: Post
    verdict: Verdict | None

    @property
    def id(self) -> str:
        return self.row.pk

    @property
    def hidden(self) -> bool:
        return self.row.state == Result.State.WITHDRAWN

    @property
    def text_hash(self) -> str:
        raise NotImplementedError

    @property
    def revision(self) -> str:
        """Names the text and the verdict that a moderator saw, so that nobody judges or replaces one unseen."""
        return f"{self.text_hash[:12]}-{self.verdict.pk if self.verdict else 0}"


@dataclass(frozen=True)
class ReplyItem(Item):
    type = "reply"
    has_fix_to_mark: bool

    @property
    def text_hash(self) -> str:
        return text_hash(self.post.body)

    @property
    def harm(self) -> str | None:
        """The harm that the model sees in the reply. None once a moderator has judged it."""
        row = self.row
        holds = not row.verdict and row.kind != "spam" and (row.low_quality or row.harm == "copy")
        return (row.harm or None) if holds else None

    @property
    def action(self) -> str | None:
        row = self.row
        if row.verdict or not (row.low_quality or self.harm):
            return None
        if row.kind == "spam" or self.harm in ("copy", "filler"):
            return "hide" if get_adapter().can_hide else "reject"
        if self.harm:
            return "redirect"
        confirms = row.kind == "thanks" and row.by_asker and self.has_fix_to_mark
        return "mark_solution" if confirms else "leave"

    @property
    def is_harmless(self) -> bool:
        return self.action in ("leave", "mark_solution") and self.row.kind in HARMLESS_KINDS

    @property
    def message(self) -> str | None:
        """A polite note that the moderator can send to the author, in the reply's language."""
        with translation.override(locale_of(self.row.language)):
            message = MESSAGES.get("copy" if self.harm == "copy" else self.row.kind)
            return str(message) if message else None


class ThreadItem(Item):
    """An opening post."""

    type = "question"

    @property
    def text_hash(self) -> str:
        return text_hash(self.post.title, self.post.body)

    @property
    def action(self) -> str | None:
        if self.verdict or not self.row.flagged:
            return None
        return "hide" if get_adapter().can_hide_threads else "reject"


def items_of(user: User, replies: Iterable[ReplyResult]) -> list[ReplyItem]:
    adapter, rows = get_adapter(), list(replies)
    posts = adapter.visible_replies(user, [row.pk for row in rows])
    questions = adapter.visible_questions(user, {row.question_id for row in rows})
    thanked = {row.question_id for row in rows if row.by_asker and row.kind == "thanks"}
    fixed = set(unmarked(EVERYWHERE).filter(pk__in=thanked).values_list("pk", flat=True))
    verdicts = Verdict.in_force(rows)
    return [
        ReplyItem(row, posts[row.pk], questions[row.question_id], verdicts.get(row.pk), row.question_id in fixed)
        for row in rows
        if row.pk in posts and row.question_id in questions
    ]


def thread_items_of(user: User, questions: Iterable[QuestionResult]) -> list[ThreadItem]:
    adapter, rows = get_adapter(), list(questions)
    if not rows:
        return []
    posts = adapter.visible_questions(user, [row.pk for row in rows])
    if hidden := [row.pk for row in rows if row.pk not in posts]:
        posts |= adapter.restorable_questions(user, hidden)
    verdicts = Verdict.in_force(rows)
    return [ThreadItem(row, posts[row.pk], posts[row.pk], verdicts.get(row.pk)) for row in rows if row.pk in posts]
