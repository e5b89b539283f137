from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cqa_plugin.moderation.review.batches import clear
from cqa_plugin.moderation.review.filters import ReviewFilters
from cqa_plugin.moderation.review.listing import Listing
from cqa_plugin.moderation.review.policy import HARMLESS_KINDS
from cqa_plugin.moderation.review.summary import summary

from .base import ModeratorView, Pages
from .output.review import BatchSerializer, QueueItemSerializer, SummarySerializer, queue_item
from .replies import RepliesView


class ReviewView(RepliesView):
    """The replies in the review queue, the most harmful first."""

    filters = ReviewFilters


class ItemsView(ModeratorView):
    """The whole review queue, as its page has it: campaigns, opening posts that are spam, and then replies."""

    def get(self, request: Request) -> Response:
        pages, listing = Pages(), Listing(request.user, self.moderated, ReviewFilters(data=request.query_params))
        items = [queue_item(item, self.language) for item in pages.paginate_queryset(listing, request)]
        return pages.get_paginated_response(QueueItemSerializer(items, many=True).data)


class ClearingSerializer(serializers.Serializer):
    kind = serializers.ChoiceField(HARMLESS_KINDS)


class ClearView(ModeratorView):
    def post(self, request: Request) -> Response:
        """Gives the verdict `cleared` to up to 1,000 harmless replies of one kind, among those that are listed."""
        given, filters = ClearingSerializer(data=request.data), ReviewFilters(data=request.query_params)
        given.is_valid(raise_exception=True)
        if filters.chosen["show"] == "sample":
            raise serializers.ValidationError({"show": "A spot check holds no flagged reply to clear."})
        outcome = clear(request._request, filters.replies(self.moderated), given.validated_data["kind"])
        return Response(BatchSerializer(outcome).data)


class SummaryView(ModeratorView):
    """The precision of the flags so far, the share that they miss, and the threshold."""

    def get(self, request: Request) -> Response:
        return Response(SummarySerializer(summary(self.moderated)).data)
