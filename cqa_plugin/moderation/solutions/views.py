from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from cqa_plugin.hosts.categories import category_choices
from cqa_plugin.moderation.pages import ModeratorPage
from cqa_plugin.solutions.offers import RECENT_DAYS, entries, fixes

from .forms import FixFilters

_PAGE_SIZE = 25


class FixesPage(ModeratorPage):
    tab = "solutions"

    def get(self, request: HttpRequest) -> HttpResponse:
        filters = FixFilters(data=request.GET)
        if not filters.is_valid():
            return self.render("fixes.html", {"problems": filters.errors}, status=400)
        chosen = filters.validated_data
        page = Paginator(fixes(self.moderated, **chosen), _PAGE_SIZE).get_page(request.GET.get("page"))
        context = {
            "chosen": chosen,
            "windows": sorted({RECENT_DAYS, 365, chosen["days"]} - {0}),
            "categories": category_choices(self.moderated),
            "page": page,
            "entries": entries(list(page), request.user, marked=chosen["marked"]),
        }
        return self.render("fixes.html", context)
