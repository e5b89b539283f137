"""The questions that keep coming back, and so deserve a page of documentation."""

from django.utils.translation import gettext as _

from cqa_plugin.analysis.blas import one_thread
from cqa_plugin.analysis.similar.grouping import groups
from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import Scope, User
from cqa_plugin.search.mirror import mirror
from cqa_plugin.search.neighbours import indexed

from .outcomes import help_threads
from .periods import Period
from .plots import Column, Plot

_NEWEST = 1000
_LEAST_ASKERS = 3
_MOST_GROUPS = 10


def recurring(scope: Scope, period: Period, user: User) -> Plot:
    """A group is named by its shortest title that has an answer, which is where such a page would start from."""
    rows = help_threads(scope).filter(**period.covering("posted_at")).order_by("-posted_at", "pk")
    entries = sorted(indexed(list(rows.values_list("pk", flat=True)[:_NEWEST])), key=lambda entry: entry.key)
    with one_thread():
        places = groups([each.sketch for each in entries], mirror.refresh())
    found = [[entries[place] for place in group] for group in places]
    found = [group for group in found if len({each.author or each.key for each in group}) >= _LEAST_ASKERS][
        :_MOST_GROUPS
    ]
    posts = get_adapter().visible_questions(user, [each.id for group in found for each in group])
    shown = [some for group in found if (some := [each for each in group if each.id in posts])]
    heads = [min(group, key=lambda each: (not each.has_answer, len(posts[each.id].title))).id for group in shown]
    return Plot(
        key="recurring",
        title=_("Questions that keep coming back"),
        note=_("Each was asked by three people or more, and may deserve a page of documentation."),
        heading=_("Question"),
        columns=[Column("questions", _("Questions"), "count", "bar")],
        rows=[
            {"label": posts[id].title, "key": id, "questions": len(group)}
            for id, group in zip(heads, shown, strict=True)
        ],
        members={id: [each.id for each in group] for id, group in zip(heads, shown, strict=True)},
        horizontal=True,
    )
