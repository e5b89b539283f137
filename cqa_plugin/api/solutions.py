from rest_framework.request import Request
from rest_framework.response import Response

from cqa_plugin.models import SolutionMark
from cqa_plugin.moderation.solutions.forms import FixFilters, SolutionChange
from cqa_plugin.solutions.marking import mark, unmark
from cqa_plugin.solutions.offers import entries, fixes

from .base import ApiView, ModeratorView, Pages
from .output.solutions import FixSerializer, MarkSerializer


class FixesView(ModeratorView):
    """Questions whose asker has confirmed a fix, and for which the forum shows no solution."""

    def get(self, request: Request) -> Response:
        filters, pages = FixFilters(data=request.query_params), Pages()
        filters.is_valid(raise_exception=True)
        page = pages.paginate_queryset(fixes(self.moderated, **filters.validated_data), request)
        shown = entries(page, request.user, marked=filters.validated_data["marked"])
        return pages.get_paginated_response(FixSerializer(shown, many=True).data)


class SolutionView(ApiView):
    """For the asker and the thread's moderators."""

    def put(self, request: Request, id: str) -> Response:
        """Marks a reply as the solution, or declines to. For the asker and the thread's moderators."""
        change = SolutionChange(data=request.data)
        change.is_valid(raise_exception=True)
        mark(id, change.validated_data["reply"], request.user, worked=change.validated_data["worked"])
        return _stored_mark(id)

    def delete(self, request: Request, id: str) -> Response:
        """Undoes that."""
        unmark(id, request.user)
        return _stored_mark(id)


def _stored_mark(id: str) -> Response:
    stored = SolutionMark.objects.filter(pk=id).values("reply", "how").first()
    return Response(MarkSerializer(stored or {"reply": None, "how": None}).data)
