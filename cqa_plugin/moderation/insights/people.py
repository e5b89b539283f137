"""How much of the answering rests on how few people."""

from itertools import accumulate
from typing import Any

from django.db.models import Count, Q
from django.utils.translation import gettext as _

from cqa_plugin.analysis.labels import ANSWER_KINDS
from cqa_plugin.hosts.base import Scope
from cqa_plugin.hosts.people import usernames
from cqa_plugin.models import ReplyResult

from .periods import Period
from .plots import Column, Plot

_NAMED = 10


class Answerers:
    """Answers to other people's help threads. An anonymous one is put down to no one."""

    def __init__(self, scope: Scope, period: Period) -> None:
        rows = ReplyResult.objects.current().within(scope).by_others().exclude(author="")
        self._answers = rows.filter(kind__in=ANSWER_KINDS, question__asks_help=True, **period.covering("written_at"))
        counts = self._answers.values_list("author").annotate(answers=Count("*"))
        self._counts: dict[str, int] = dict(counts.order_by("-answers", "author"))
        self._total = sum(self._counts.values())

    def summary(self) -> dict[str, Any]:
        """`half_by` is the fewest people who together wrote half of the answers."""
        running = enumerate(accumulate(self._counts.values()), 1)
        return {
            "people": len(self._counts),
            "half_by": next((n for n, so_far in running if 2 * so_far >= self._total), 0),
        }

    def plot(self) -> Plot:
        busiest = dict(list(self._counts.items())[:_NAMED])
        names = usernames(busiest)
        return Plot(
            key="answerers",
            title=_("Who answers"),
            note=_("If a few people give most answers, the forum goes quiet when they do."),
            heading=_("Member"),
            columns=[Column("answers", _("Answers"), "count"), Column("share", _("Share of answers"), "share", "bar")],
            rows=[
                {"label": names[id], "key": id, "answers": count, "share": count / self._total}
                for id, count in busiest.items()
                if id in names
            ],
            members={id: Q(pk__in=self._answers.filter(author=id).values("question")) for id in busiest},
            horizontal=True,
        )
