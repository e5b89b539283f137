from django.utils.translation import gettext_lazy as _
from rest_framework import exceptions
from rest_framework.request import Request
from rest_framework.response import Response

from cqa_plugin.hosts.base import Post, Scope
from cqa_plugin.hosts.categories import narrowed
from cqa_plugin.models import QuestionResult
from cqa_plugin.models.paging import ByKeys
from cqa_plugin.moderation.at_risk.forms import AtRiskFilters, CategoryFilter, CorrectionChange, TriageChange
from cqa_plugin.needs_help import corrections
from cqa_plugin.needs_help.alike import compare
from cqa_plugin.needs_help.demand import cards, ideas_by_demand, rising
from cqa_plugin.needs_help.earlier import earlier_answer
from cqa_plugin.needs_help.entries import entries, moderated_question
from cqa_plugin.needs_help.helpers import helpers_for
from cqa_plugin.needs_help.triage import set_state, states_of
from cqa_plugin.needs_help.waiting import at_risk

from .base import ModeratorView, Pages
from .output import at_risk as output


class AtRiskView(ModeratorView):
    """The questions whose askers still wait, most urgent first."""

    def get(self, request: Request) -> Response:
        filters, pages = AtRiskFilters(data=request.query_params), Pages()
        filters.is_valid(raise_exception=True)
        rows = at_risk(self.moderated, str(request.user.pk), **filters.validated_data)
        page = pages.paginate_queryset(ByKeys(rows), request)
        shown = entries(page, request.user, self.language)
        return pages.get_paginated_response(output.AtRiskSerializer(shown, many=True).data)


class _GroupsView(ModeratorView):
    def scope(self) -> Scope:
        filters = CategoryFilter(data=self.request.query_params)
        filters.is_valid(raise_exception=True)
        return narrowed(self.moderated, filters.validated_data.get("category"))


class RisingView(_GroupsView):
    """What several people have reported within the last week."""

    def get(self, request: Request) -> Response:
        return Response(output.RisingSerializer({"rising": rising(self.scope(), request.user)}).data)


class IdeasView(_GroupsView):
    """Ideas, with those that say the same put together, by how many people want each."""

    def get(self, request: Request) -> Response:
        pages = Pages()
        page = pages.paginate_queryset(ideas_by_demand(self.scope()), request)
        return pages.get_paginated_response(output.GroupSerializer(cards(page, request.user), many=True).data)


class OneQuestionView(ModeratorView):
    def question(self, id: str) -> Post:
        if post := moderated_question(id, self.request.user, self.moderated):
            return post
        raise exceptions.NotFound(_("There is no such question in your categories."))

    def result(self, id: str) -> QuestionResult:
        return QuestionResult.objects.get(pk=self.question(id).id)


class TriageView(OneQuestionView):
    """Claims, snoozes, dismisses or reopens a question."""

    def put(self, request: Request, id: str) -> Response:
        self.question(id)
        change = TriageChange(data=request.data)
        change.is_valid(raise_exception=True)
        set_state(id, request.user, **change.validated_data)
        return Response(output.TriageSerializer(states_of([id], request.user)[id]).data)


class CorrectionView(OneQuestionView):
    """Corrects a thread's purpose or state, or goes back to the model's reading."""

    def put(self, request: Request, id: str) -> Response:
        self.question(id)
        change = CorrectionChange(data=request.data)
        change.is_valid(raise_exception=True)
        corrections.correct(id, request.user, **change.validated_data)
        return self._reading(id)

    def delete(self, request: Request, id: str) -> Response:
        self.question(id)
        corrections.undo(id)
        return self._reading(id)

    def _reading(self, id: str) -> Response:
        compare([id])
        return Response(output.ReadingSerializer(corrections.readings_of([self.result(id)])[id]).data)


class HelpersView(OneQuestionView):
    """The members who are likely to answer, and could be invited now."""

    def get(self, request: Request, id: str) -> Response:
        return Response(output.HelpersSerializer({"helpers": helpers_for(self.question(id), request.user)}).data)


class EarlierAnswerView(OneQuestionView):
    """The best answer that another thread has for the question, with a reply that links to it."""

    def get(self, request: Request, id: str) -> Response:
        found = earlier_answer(self.result(id), request.user, request.build_absolute_uri("/"))
        return Response(output.EarlierAnswerSerializer(found or {"thread": None, "reply": None}).data)
