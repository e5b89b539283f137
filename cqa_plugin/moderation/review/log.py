"""Who decided what."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.contrib.auth import get_user_model
from django.db.models import QuerySet
from rest_framework import serializers

from cqa_plugin.hosts.base import Scope, User, keys_of
from cqa_plugin.models import Verdict

from .filters import moderated_replies
from .items import Item, items_of


class LogFilters(serializers.Serializer):
    category = serializers.CharField(required=False)
    reply = serializers.CharField(required=False)

    def verdicts(self, scope: Scope) -> QuerySet[Verdict]:
        self.is_valid(raise_exception=True)
        replies = moderated_replies(scope, self.validated_data.get("category"))
        if "reply" in self.validated_data:
            replies = replies.filter(pk=self.validated_data["reply"])
        return Verdict.objects.filter(reply__in=replies).select_related("reply").order_by("-pk")


@dataclass(frozen=True)
class Entry:
    verdict: Verdict
    item: Item
    moderator: str | None
    """A name. Like `undone_by`, None once the account is gone."""
    undone_by: str | None

    @property
    def state(self) -> str:
        """The verdict's own, or "lapsed" where the reply's text has changed since."""
        lapsed = self.verdict.state == Verdict.State.STANDING and self.verdict != self.item.verdict
        return "lapsed" if lapsed else self.verdict.state


def entries_of(user: User, log: Iterable[Verdict]) -> list[Entry]:
    verdicts, users = list(log), get_user_model()
    items = {item.row.pk: item for item in items_of(user, {verdict.reply for verdict in verdicts})}
    people = {id for verdict in verdicts for id in (verdict.moderator, verdict.undone_by) if id}
    names = {str(one.pk): one.get_username() for one in users._default_manager.filter(pk__in=keys_of(users, people))}
    return [
        Entry(verdict, items[verdict.reply_id], names.get(verdict.moderator), names.get(verdict.undone_by))
        for verdict in verdicts
        if verdict.reply_id in items
    ]
