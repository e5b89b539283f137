"""A query string in, lists of posts out. The pages and the API share it."""

import math
from datetime import UTC, timedelta
from typing import Any

from django.db.models import F, Max, Q, QuerySet
from rest_framework import serializers

from cqa_plugin.analysis.labels import ANSWER_TYPES, HARMS, KINDS
from cqa_plugin.clock import now
from cqa_plugin.conf import conf
from cqa_plugin.hosts.base import Scope
from cqa_plugin.hosts.categories import narrowed
from cqa_plugin.models import QuestionResult, ReplyResult
from cqa_plugin.models.live import ReplyResultQuerySet
from cqa_plugin.models.verdicts import VERDICTS
from cqa_plugin.search.post_words import few_holding, holding

from . import policy

SAMPLE_SIZE = 10
_SUREST = F("non_answer").desc(nulls_last=True)
_ORDERINGS: dict[str, list[Any]] = {
    "-written_at": ["-written_at"],
    "written_at": ["written_at"],
    "quality": [F("quality").asc(nulls_last=True)],
    "-quality": [F("quality").desc(nulls_last=True)],
    "-non_answer": [_SUREST],
    "urgency": [policy.BY_HARM, _SUREST],
}
ORDERINGS = tuple(_ORDERINGS)
_FOR_REPLIES_ALONE = {"harm", "verdict", "quality__gte", "quality__lte", "question__answer_type", "pk"}
_OF_AN_OPENING_POST = {
    "mode": "mode",
    "language": "language",
    "question": "pk",
    "written_at__gte": "posted_at__gte",
    "written_at__lt": "posted_at__lt",
}


def _refuse_nan(value: float) -> None:
    if math.isnan(value):  # DRF 3.14 lets it through
        raise serializers.ValidationError(serializers.FloatField.default_error_messages["invalid"])


def _share(lookup: str) -> serializers.FloatField:
    return serializers.FloatField(source=lookup, min_value=0, max_value=1, required=False, validators=[_refuse_nan])


def _moment(lookup: str) -> serializers.DateTimeField:
    return serializers.DateTimeField(source=lookup, required=False, input_formats=["iso-8601"], default_timezone=UTC)


class ReplyFilters(serializers.Serializer):
    """The filters of a list of replies. Each field's `source` is the ORM lookup that its value goes into."""

    kind = serializers.ListField(source="kind__in", child=serializers.ChoiceField(KINDS), required=False)
    low_quality = serializers.BooleanField(allow_null=True, default=None)
    harm = serializers.ChoiceField(HARMS, required=False)
    verdict = serializers.ChoiceField(VERDICTS, required=False)
    min_quality = _share("quality__gte")
    max_quality = _share("quality__lte")
    category = serializers.CharField(required=False)
    mode = serializers.ChoiceField(["qa", "discussion"], required=False)
    language = serializers.ChoiceField(["en", "zh", "other"], required=False)
    answer_type = serializers.ChoiceField(ANSWER_TYPES, source="question__answer_type", required=False)
    question = serializers.CharField(required=False)
    reply = serializers.CharField(source="pk", required=False)
    since = _moment("written_at__gte")
    until = _moment("written_at__lt")
    search = serializers.CharField(
        max_length=200, required=False, help_text="Words that must all be in the post or its title."
    )
    ordering = serializers.ChoiceField(list(_ORDERINGS), default="-written_at")

    @property
    def chosen(self) -> dict[str, Any]:
        self.is_valid(raise_exception=True)
        return {name: value for name, value in self.validated_data.items() if value is not None}

    @property
    def is_recent(self) -> bool:
        return False

    def replies(self, scope: Scope) -> QuerySet[ReplyResult]:
        chosen = self.chosen
        rows = ReplyResult.objects.within(narrowed(scope, chosen.pop("category", None)))
        return self._narrow(rows, chosen)

    def _narrow(self, rows: ReplyResultQuerySet, chosen: dict[str, Any], few: bool = False) -> QuerySet[ReplyResult]:
        """Applies the filters. `few` says that they leave few rows, which a database finds by another index."""
        few = few or bool(chosen.keys() & {"question", "pk"})
        if text := chosen.pop("search", None):
            listed = None if few or self.is_recent else few_holding(text, "reply")
            few = few or listed is not None
            rows = rows.filter(holding(text, "reply") if listed is None else Q(pk__in=listed))
        if thread := chosen.pop("question", None):
            rows = rows.in_threads([thread])
        rows = rows.current_few() if few else rows.current()
        ordering = _ORDERINGS[chosen.pop("ordering")]
        return rows.filter(**chosen).order_by(*ordering, "pk")


class ReviewFilters(ReplyFilters):
    show = serializers.ChoiceField(
        ["queue", "flagged", "sample", "all"],
        default="queue",
        help_text="`flagged` adds what the queue leaves out. `sample` is a few unflagged replies, drawn at random.",
    )
    period = serializers.ChoiceField(
        ["recent", "all"], default="recent", help_text="Naming a date, a question or a reply means `all`."
    )
    ordering = serializers.ChoiceField(ORDERINGS, required=False, help_text="`urgency`: by harm, then the surest.")

    @property
    def is_recent(self) -> bool:
        named = self.validated_data.keys() & {"written_at__gte", "written_at__lt", "question", "pk"}
        return self.validated_data["period"] == "recent" and not named

    @property
    def _lists_spam(self) -> bool:
        """Whether campaigns and opening posts belong in the list. They have no age limit, as there are few."""
        chosen = self.chosen
        wanted = "spam" in (chosen.get("kind__in") or ["spam"]) and chosen.get("low_quality", True)
        return chosen["show"] in ("queue", "flagged") and wanted and not chosen.keys() & _FOR_REPLIES_ALONE

    def campaigns(self, scope: Scope) -> list[str]:
        """The ids of the campaigns that have a post which fits the filters, the most recently active first."""
        if not self._lists_spam:
            return []
        chosen = {name: value for name, value in self.chosen.items() if name not in ("show", "period", "category")}
        replies = ReplyResult.objects.within(self._scope(scope)).filter(policy.IN_CAMPAIGN, verdict="")
        questions = self._threads(scope).filter(policy.IN_CAMPAIGN, policy.UNJUDGED_THREAD)
        latest = [
            (moment.timestamp() if moment else 0, id)
            for rows in (questions, super()._narrow(replies, chosen | {"ordering": "written_at"}, few=True))
            for id, moment in rows.order_by().values_list("campaign").annotate(Max("posted_at"))
        ]
        return list(dict.fromkeys(id for _, id in sorted(latest, reverse=True)))

    def threads(self, scope: Scope) -> QuerySet[QuestionResult]:
        """Opening posts that are spam by themselves. Under `all`, the one that is named, so that any can be judged."""
        if self._lists_spam:
            return self._threads(scope).filter(policy.spam_threads()).order_by(policy.BY_SURETY.desc(), "pk")
        named = self.chosen["show"] == "all" and self.chosen.keys() - {"show", "period", "kind__in"} == {"question"}
        return self._threads(scope).order_by("pk") if named else QuestionResult.objects.none()

    def lone_replies(self, scope: Scope) -> QuerySet[ReplyResult]:
        """The replies that are items of their own, and not listed as part of a campaign."""
        return self.replies(scope).exclude(policy.IN_CAMPAIGN) if self._lists_spam else self.replies(scope)

    def _scope(self, scope: Scope) -> Scope:
        return narrowed(scope, self.chosen.get("category"))

    def _threads(self, scope: Scope) -> QuerySet[QuestionResult]:
        chosen, rows = self.chosen, QuestionResult.objects.current().within(self._scope(scope))
        if text := chosen.get("search"):
            rows = rows.filter(holding(text, "question"))
        return rows.filter(**{lookup: chosen[name] for name, lookup in _OF_AN_OPENING_POST.items() if name in chosen})

    def _narrow(self, rows: ReplyResultQuerySet, chosen: dict[str, Any], few: bool = False) -> QuerySet[ReplyResult]:
        show = chosen.pop("show")
        del chosen["period"]
        if self.is_recent:
            rows = rows.filter(written_at__gte=now() - timedelta(days=conf.REVIEW_DAYS))
        if show == "sample":
            # Any other filter would bias it. A hash is random, yet a reload does not draw again.
            dates = {name: value for name, value in chosen.items() if name.startswith("written_at")}
            unflagged = rows.current().filter(low_quality=False, verdict="", non_answer__isnull=False, **dates)
            return unflagged.order_by("fingerprint")[:SAMPLE_SIZE]
        chosen.setdefault("ordering", "-written_at" if show == "all" else "urgency")
        shown = policy.queued() if show == "queue" else policy.FLAGGED if show == "flagged" else Q()
        return super()._narrow(rows.filter(shown), chosen, few=show == "queue" and not self.is_recent)
