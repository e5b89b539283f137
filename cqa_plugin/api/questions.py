from django.db.models import F
from django.db.models.functions import Length
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import EVERYWHERE, Post, User
from cqa_plugin.models import QuestionResult, ReplyResult
from cqa_plugin.search.suggestions import related_to

from .base import ApiView, Pages
from .output.drafts import RelatedSerializer
from .output.posts import QuestionSerializer, ReadersReplySerializer, ScoredReplySerializer, Shown


def visible_question(user: User, id: str) -> tuple[QuestionResult, Post]:
    """Raises the same 404 for a thread that is missing, hidden or not analysed yet, so that none gives it away."""
    post = get_adapter().visible_questions(user, [id]).get(id)
    row = QuestionResult.objects.current().within(EVERYWHERE).filter(pk=id).first()
    if post is None or row is None:
        raise NotFound("There is no analysed question with this id.")
    return row, post


class QuestionView(ApiView):
    """A question's intent and risk."""

    def get(self, request: Request, id: str) -> Response:
        row, post = visible_question(request.user, id)
        reasons = row.explained(self.language, for_moderator=row.category in self.moderated)
        return Response(QuestionSerializer(Shown(row, post, reasons)).data)


class RelatedView(ApiView):
    """Up to five threads on the same problem, among those that the user may read. None while it is not indexed."""

    def get(self, request: Request, id: str) -> Response:
        related = related_to(id, request.user)
        if related is None:
            raise NotFound("There is no question with this id.")
        return Response(RelatedSerializer({"related": related}).data)


class QuestionRepliesView(ApiView):
    """A thread's replies: best first in a Q&A category, and as posted in a discussion. Moderators get the scores."""

    def get(self, request: Request, id: str) -> Response:
        question, _ = visible_question(request.user, id)
        best_first = [F("quality").desc(nulls_last=True)] if question.mode == "qa" else []
        as_posted = "posted_at", Length("pk"), "pk"  # keys are text here, and 9 comes before 10
        rows = list(ReplyResult.objects.current().within(EVERYWHERE).in_threads([id]).order_by(*best_first, *as_posted))
        posts = get_adapter().visible_replies(request.user, [row.pk for row in rows])
        output = ScoredReplySerializer if question.category in self.moderated else ReadersReplySerializer
        pages = Pages()
        page = pages.paginate_queryset([row for row in rows if row.pk in posts], request)
        shown = [Shown(row, posts[row.pk], row.explained(self.language)) for row in page]
        return pages.get_paginated_response(output(shown, many=True).data)
