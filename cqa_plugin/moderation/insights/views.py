from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.categories import category_choices
from cqa_plugin.moderation.pages import ModeratorPage
from cqa_plugin.wording import STATES

from .addresses import Addresses
from .cells import cell, points, tabulated
from .periods import PERIODS
from .report import InsightFilters, Report
from .threads import ThreadFilters, threads_behind
from .try_box import FAILED, TriedText, analyse_text

_PAGE_SIZE = 50


class InsightsPage(ModeratorPage):
    tab = "insights"

    def get(self, request: HttpRequest) -> HttpResponse:
        filters = InsightFilters(data=request.GET)
        if not filters.is_valid():
            return self.render("insights.html", {"problems": filters.errors}, status=400)
        chosen = filters.validated_data
        report = Report(self.moderated, request.user, **chosen)
        found, addresses = report.figures(), Addresses(report.period, chosen.get("category"))
        context = {
            "report": found,
            "sections": [
                part | {"plots": [tabulated(plot, addresses.of) for plot in part["plots"]]}
                for part in found["sections"]
            ],
            **{name: cell(found[name], "count") for name in ("questions", "sampled", "backlog", "asked")},
            "waiting": found["backlog"] / found["asked"] if found["asked"] else None,
            "urls": {
                "waiting": addresses.of("backlog"),
                "unanswered": addresses.of("unanswered", column="unanswered"),
                "judged": addresses.of("wait"),
            },
            "median": cell(found["median_hours"], "hours"),
            "interval": cell(found["interval"], "interval"),
            "trial": found["trial"] and _worded(found["trial"]),
            "category": chosen.get("category"),
            "categories": category_choices(self.moderated),
            "periods": PERIODS,
        }
        return self.render("insights.html", context)


class ThreadsPage(ModeratorPage):
    tab = "insights"

    def get(self, request: HttpRequest) -> HttpResponse:
        filters = ThreadFilters(data=request.GET)
        if not filters.is_valid():
            return self.render("threads.html", {"problems": filters.errors}, status=400)
        chosen = filters.validated_data
        report = Report(self.moderated, request.user, chosen.get("period"), chosen.get("category"))
        found = threads_behind(report, chosen["plot"], chosen.get("row"), chosen.get("column"))
        if found is None:
            return self.render("threads.html", {"gone": True}, status=404)
        names, rows = found
        page = Paginator(rows, _PAGE_SIZE).get_page(request.GET.get("page"))
        posts = get_adapter().visible_questions(request.user, [row.pk for row in page])
        threads = [(row, posts[row.pk], STATES.get(row.thread_state, "")) for row in page if row.pk in posts]
        return self.render("threads.html", {"names": names, "page": page, "threads": threads})


def _worded(trial: dict[str, Any]) -> dict[str, Any]:
    names = {"shown": _("Saw hints"), "withheld": _("Hints withheld")}
    groups = [
        (name, trial[arm] | {"interval": cell(trial[arm]["interval"], "interval")}) for arm, name in names.items()
    ]
    gap = [points(share) for share in (trial["difference"], *trial["interval"])] if trial["finding"] else []
    return trial | {"groups": groups, "gap": gap}


@method_decorator(sensitive_post_parameters(), name="dispatch")
class TryPage(ModeratorPage):
    tab = "try"

    def get(self, request: HttpRequest) -> HttpResponse:
        return self.render("try.html", {})

    def post(self, request: HttpRequest) -> HttpResponse:
        text = TriedText(data=request.POST)
        if not text.is_valid():
            return self.render("try.html", {"problems": text.errors}, status=400)
        result = analyse_text(self.language, **text.validated_data)
        return (
            self.render("try.html", {"result": result}) if result else self.render("try.html", {"failure": FAILED}, 503)
        )
