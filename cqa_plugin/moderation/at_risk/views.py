from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from cqa_plugin.hosts.categories import category_choices, narrowed
from cqa_plugin.models.paging import ByKeys
from cqa_plugin.moderation.at_risk.forms import AtRiskFilters
from cqa_plugin.moderation.pages import ModeratorPage
from cqa_plugin.needs_help.demand import cards, ideas_by_demand, rising
from cqa_plugin.needs_help.entries import entries
from cqa_plugin.needs_help.waiting import LEFT_OUT, RECENT_DAYS, at_risk

_PAGE_SIZE = 25
_STATES = {
    "open": _("Waiting"),
    "claimed": _("Claimed"),
    "snoozed": _("Snoozed"),
    "dismissed": _("Dismissed"),
    LEFT_OUT: _("Left out"),
}
_WINDOWS = (3, RECENT_DAYS, 30, 90, 365)
_CORRECTIONS = (
    ("w", "state", "waiting"),
    ("t", "state", "askers_turn"),
    ("a", "state", "answered"),
    ("v", "state", "solved"),
    ("i", "purpose", "idea"),
    ("n", "purpose", "share"),
    ("x", "purpose", "spam"),
)


class AtRiskPage(ModeratorPage):
    tab = "at-risk"
    template = "at_risk.html"

    def get(self, request: HttpRequest) -> HttpResponse:
        filters = AtRiskFilters(data=request.GET)
        if not filters.is_valid():
            return self.render(self.template, {"problems": filters.errors}, status=400)
        chosen = filters.validated_data
        shared = {"chosen": chosen, "states": _STATES, "categories": category_choices(self.moderated)}
        return self.render(self.template, shared | self.content(chosen))

    def content(self, chosen: dict[str, Any]) -> dict[str, Any]:
        user, scope = self.request.user, narrowed(self.moderated, chosen.get("category"))
        rows = at_risk(self.moderated, str(user.pk), **chosen)
        page = Paginator(ByKeys(rows), _PAGE_SIZE).get_page(self.request.GET.get("page"))
        quiet = chosen["state"] == "open" and chosen["days"] and not page.paginator.count
        return {
            "older": at_risk(scope, str(user.pk), days=0).count() if quiet else 0,
            "shown": chosen["state"],
            "windows": sorted({*_WINDOWS, chosen["days"]} - {0}),
            "page": page,
            "rising": rising(scope, user) if chosen["state"] == "open" and page.number == 1 else [],
            "entries": entries(list(page), user, self.language),
            "corrections": _CORRECTIONS,
        }


class IdeasPage(AtRiskPage):
    template = "ideas.html"

    def content(self, chosen: dict[str, Any]) -> dict[str, Any]:
        ideas = ideas_by_demand(narrowed(self.moderated, chosen.get("category")))
        page = Paginator(ideas, _PAGE_SIZE).get_page(self.request.GET.get("page"))
        return {"shown": "ideas", "page": page, "ideas": cards(list(page), self.request.user)}
