"""Who decided what."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet
from rest_framework import serializers

from cqa_plugin.hosts.base import Scope, User
from cqa_plugin.hosts.categories import narrowed
from cqa_plugin.hosts.people import usernames
from cqa_plugin.models import QuestionResult, ReplyResult, Verdict
from cqa_plugin.models.live import question_within, reply_within

from .items import Item, items_of, thread_items_of


def verdicts_within(scope: Scope) -> QuerySet[Verdict]:
    on_replies = reply_within(scope, "reply", with_hidden=True)
    return Verdict.objects.filter(on_replies | question_within(scope, "question", with_hidden=True))


class LogFilters(serializers.Serializer):
    category = serializers.CharField(required=False)
    reply = serializers.CharField(required=False)

    def verdicts(self, scope: Scope) -> QuerySet[Verdict]:
        self.is_valid(raise_exception=True)
        verdicts = verdicts_within(narrowed(scope, self.validated_data.get("category")))
        if "reply" in self.validated_data:
            verdicts = verdicts.filter(reply=self.validated_data["reply"])
        return verdicts.order_by("-pk")


@dataclass(frozen=True)
class Entry:
    verdict: Verdict
    item: Item
    moderator: str | None
    """A name. Like `undone_by`, None once the account is gone."""
    undone_by: str | None

    @property
    def state(self) -> str:
        """The verdict's state, or "lapsed" where the post's text has changed since."""
        lapsed = self.verdict.state == Verdict.State.STANDING and self.verdict != self.item.verdict
        return "lapsed" if lapsed else self.verdict.state

    @property
    def still_hidden(self) -> bool:
        return self.verdict.hid and self.verdict.state == Verdict.State.STANDING and self.item.hidden

    @property
    def kind(self) -> str | None:
        return self.verdict.kind if self.verdict.reply_id else None

    @property
    def reply(self) -> object:
        return self.item.post if self.verdict.reply_id else None


def entries_of(user: User, scope: Scope, log: Iterable[Verdict]) -> list[Entry]:
    verdicts = list(log)
    reply_ids, question_ids = {each.reply_id for each in verdicts}, {each.question_id for each in verdicts}
    replies = ReplyResult.objects.within(scope, with_hidden=True).filter(pk__in=reply_ids - {None})
    questions = QuestionResult.objects.within(scope, with_hidden=True).filter(pk__in=question_ids - {None})
    items: dict[tuple[str | None, str | None], Item] = {(None, item.id): item for item in items_of(user, replies)}
    items |= {(item.id, None): item for item in thread_items_of(user, questions)}
    names = usernames(id for verdict in verdicts for id in (verdict.moderator, verdict.undone_by))
    return [
        Entry(verdict, item, names.get(verdict.moderator), names.get(verdict.undone_by))
        for verdict in verdicts
        if (item := items.get((verdict.question_id, verdict.reply_id)))
    ]
