from rest_framework.request import Request
from rest_framework.response import Response

from cqa_plugin.moderation.review.filters import ReplyFilters
from cqa_plugin.moderation.review.items import items_of

from .base import ModeratorView, Pages
from .output.review import ModeratedReplySerializer, ShownItem


class RepliesView(ModeratorView):
    """The scored replies in the moderator's own categories."""

    filters = ReplyFilters

    def get(self, request: Request) -> Response:
        pages, rows = Pages(), self.filters(data=request.query_params).replies(self.moderated)
        items = items_of(request.user, pages.paginate_queryset(rows, request))
        shown = [ShownItem.of(item, self.language) for item in items]
        return pages.get_paginated_response(ModeratedReplySerializer(shown, many=True).data)
