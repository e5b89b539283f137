from datetime import UTC
from typing import Any

from django.db.models import F, QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cqa_plugin.analysis.labels import ANSWER_TYPES, KINDS
from cqa_plugin.hosts import get_adapter
from cqa_plugin.models import ReplyResult

from .base import ModeratorView, Pages
from .payloads import reply_json, scores_json

_ORDERINGS = {
    "-written_at": "-written_at",
    "written_at": "written_at",
    "quality": F("quality").asc(nulls_last=True),
    "-quality": F("quality").desc(nulls_last=True),
    "-non_answer": F("non_answer").desc(nulls_last=True),
}


def _share(lookup: str) -> serializers.FloatField:
    return serializers.FloatField(source=lookup, min_value=0, max_value=1, required=False)


def _moment(lookup: str) -> serializers.DateTimeField:
    return serializers.DateTimeField(source=lookup, required=False, input_formats=["iso-8601"], default_timezone=UTC)


class ReplyFilters(serializers.Serializer):
    """A query string in, the arguments of `filter()` out: each field's `source` is its lookup."""

    kind = serializers.ListField(source="kind__in", child=serializers.ChoiceField(KINDS), required=False)
    low_quality = serializers.BooleanField(allow_null=True, required=False)
    min_quality = _share("quality__gte")
    max_quality = _share("quality__lte")
    category = serializers.CharField(required=False)
    mode = serializers.ChoiceField(["qa", "discussion"], required=False)
    language = serializers.ChoiceField(["en", "zh", "other"], required=False)
    answer_type = serializers.ChoiceField(ANSWER_TYPES, source="question__answer_type", required=False)
    question = serializers.CharField(required=False)
    since = _moment("written_at__gte")
    until = _moment("written_at__lt")
    ordering = serializers.ChoiceField(list(_ORDERINGS), default="-written_at")

    def apply(self, rows: QuerySet[ReplyResult]) -> QuerySet[ReplyResult]:
        self.is_valid(raise_exception=True)
        lookups: dict[str, Any] = {name: value for name, value in self.validated_data.items() if value is not None}
        ordering: Any = _ORDERINGS[lookups.pop("ordering")]
        return rows.filter(**lookups).order_by(ordering, "pk")


class RepliesView(ModeratorView):
    """The scored replies in the moderator's own categories."""

    def get(self, request: Request) -> Response:
        adapter, pages = get_adapter(), Pages()
        rows = ReplyResult.objects.current().within(self.moderated)
        page = pages.paginate_queryset(ReplyFilters(data=request.query_params).apply(rows), request) or []
        replies = adapter.visible_replies(request.user, [row.pk for row in page])
        questions = adapter.visible_questions(request.user, {row.question_id for row in page})
        return pages.get_paginated_response(
            [
                {
                    **reply_json(row, replies[row.pk]),
                    "question": {"id": question.id, "title": question.title, "url": question.url},
                    "category": row.category or None,
                    "mode": row.mode,
                    **scores_json(row, self.language),
                }
                for row in page
                if row.pk in replies and (question := questions.get(row.question_id))
            ]
        )
