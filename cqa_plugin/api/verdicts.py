from typing import Any

from rest_framework import serializers, status
from rest_framework.exceptions import APIException
from rest_framework.request import Request
from rest_framework.response import Response

from cqa_plugin.analysis.labels import NON_ANSWER_KINDS
from cqa_plugin.models.fields import ID_LENGTH
from cqa_plugin.models.verdicts import CLEARED, FINE, NOT_ANSWER, THREAD_VERDICTS, VERDICTS
from cqa_plugin.moderation.review.batches import judge_campaign, undo
from cqa_plugin.moderation.review.items import ReplyItem
from cqa_plugin.moderation.review.judging import Decision, judge
from cqa_plugin.moderation.review.log import LogFilters, entries_of
from cqa_plugin.pipeline.learning.flag_threshold import follow_verdicts

from .base import ModeratorView, Pages
from .output.review import (
    BatchSerializer,
    LogEntrySerializer,
    ModeratedQuestionSerializer,
    ModeratedReplySerializer,
    OutcomeSerializer,
    ShownItem,
)

MAX_BULK = 200
_REVISION = "The post's, as you read it. Without it, only a post that has no verdict can be judged."


class _DecisionSerializer(serializers.Serializer):
    verdict = serializers.ChoiceField(VERDICTS)
    kind = serializers.ChoiceField(NON_ANSWER_KINDS, required=False, help_text="Corrects the kind of a non-answer.")
    hide = serializers.BooleanField(default=False, help_text="Also hide the post, by the forum's reversible action.")
    sampled = serializers.BooleanField(default=False, help_text="The reply came from `review/?show=sample`.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "kind" in attrs and attrs["verdict"] != NOT_ANSWER:
            raise serializers.ValidationError({"kind": f"It goes only with the verdict {NOT_ANSWER}."})
        if attrs["hide"] and attrs["verdict"] in (FINE, CLEARED):
            raise serializers.ValidationError({"hide": f"A post that is {attrs['verdict']} cannot be hidden."})
        return attrs


class VerdictSerializer(_DecisionSerializer):
    revision = serializers.CharField(required=False, help_text=_REVISION)


class ThreadVerdictSerializer(VerdictSerializer):
    verdict = serializers.ChoiceField(THREAD_VERDICTS)
    kind = sampled = None  # type: ignore[assignment]


class SeenReplySerializer(serializers.Serializer):
    id = serializers.CharField(max_length=ID_LENGTH)
    revision = serializers.CharField(required=False, help_text=_REVISION)


class BulkVerdictSerializer(_DecisionSerializer):
    replies = serializers.ListSerializer[Any](child=SeenReplySerializer(), allow_empty=False, max_length=MAX_BULK)


def _decision_in(request: Request, serializer: type[VerdictSerializer]) -> tuple[Decision, str | None]:
    """The request's verdict, and the revision of the post that the moderator read."""
    given = serializer(data=request.data)
    given.is_valid(raise_exception=True)
    revision = given.validated_data.pop("revision", None)
    return Decision(**given.validated_data), revision


class ReplyVerdictView(ModeratorView):
    def post(self, request: Request, id: str) -> Response:
        """Judges any reply. The verdict overrides its scores until its text changes."""
        item = judge(request._request, self.moderated, "reply", id, *_decision_in(request, VerdictSerializer))
        follow_verdicts()
        return Response(ModeratedReplySerializer(ShownItem.of(item, self.language)).data, status.HTTP_201_CREATED)


class QuestionVerdictView(ModeratorView):
    def post(self, request: Request, id: str) -> Response:
        """Says whether an opening post is spam. Hiding it hides its thread."""
        item = judge(request._request, self.moderated, "question", id, *_decision_in(request, ThreadVerdictSerializer))
        return Response(ModeratedQuestionSerializer(item).data, status.HTTP_201_CREATED)


class CampaignVerdictView(ModeratorView):
    def post(self, request: Request, id: str) -> Response:
        """Judges all of a campaign's posts in your categories. The next post with its mark follows the verdict."""
        outcome = judge_campaign(request._request, self.moderated, id, *_decision_in(request, ThreadVerdictSerializer))
        return Response(BatchSerializer(outcome).data, status.HTTP_201_CREATED)


class VerdictsView(ModeratorView):
    def get(self, request: Request) -> Response:
        """The log of verdicts, newest first."""
        pages, verdicts = Pages(), LogFilters(data=request.query_params).verdicts(self.moderated)
        entries = entries_of(request.user, self.moderated, pages.paginate_queryset(verdicts, request))
        return pages.get_paginated_response(LogEntrySerializer(entries, many=True).data)

    def post(self, request: Request) -> Response:
        """Gives one verdict to several replies. One that is refused does not stop the rest."""
        serializer = BulkVerdictSerializer(data=request.data)
        serializer.is_valid(raise_exception=True)
        replies = serializer.validated_data.pop("replies")
        decision, judged, refused = Decision(**serializer.validated_data), [], []
        for reply in replies:
            try:
                item = judge(request._request, self.moderated, "reply", reply["id"], decision, reply.get("revision"))
            except APIException as refusal:
                refused.append({"id": reply["id"], "code": refusal.get_codes(), "detail": refusal.detail})
            else:
                judged.append(ShownItem.of(item, self.language))
        follow_verdicts()
        return Response(OutcomeSerializer({"judged": judged, "refused": refused}).data)


class VerdictView(ModeratorView):
    def delete(self, request: Request, id: str) -> Response:
        """Undoes a verdict and those given with it, and restores what they hid. For an opening post it gives 204."""
        item = undo(request._request, self.moderated, int(id))
        follow_verdicts()
        if not isinstance(item, ReplyItem):
            return Response(status=status.HTTP_204_NO_CONTENT)
        return Response(ModeratedReplySerializer(ShownItem.of(item, self.language)).data)
