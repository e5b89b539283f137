"""The plots over time. The database counts every post of the period."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from django.db.models import Count, Q
from django.utils.translation import gettext as _

from cqa_plugin.analysis.labels import grade_of
from cqa_plugin.conf import conf
from cqa_plugin.hosts.base import Scope
from cqa_plugin.models import ReplyResult
from cqa_plugin.needs_help.waiting import unanswered

from .changes import last_change
from .outcomes import answered, old_enough, settled
from .periods import Period
from .plots import Column, Plot, rate, rate_columns, rate_row


class Answering:
    """How many questions of each step were answered in time, and after how long."""

    def __init__(self, scope: Scope, period: Period) -> None:
        self.period = period
        self.asked: Counter[int] = Counter()
        self.waits: dict[int, Counter[float]] = defaultdict(Counter)
        rows = settled(scope).filter(**period.covering("posted_at")).annotate(step=period.step_of("posted_at"))
        groups = rows.values_list("step", "profile__hours_to_reply")
        for step, hours, asked, in_time in groups.annotate(asked=Count("*"), in_time=Count("risk", filter=answered())):
            self.asked[step] += asked
            if in_time:
                self.waits[step][hours] += in_time

    def summary(self) -> dict[str, Any]:
        waits = sum(self.waits.values(), Counter[float]())
        asked = self.asked.total()
        return rate("unanswered", asked - waits.total(), asked) | {"median_hours": _quantile(waits, asked, 0.5)}

    def trend(self) -> dict[str, Any] | None:
        """The unanswered rate since its last clear change, against the stretch before that."""
        steps = sorted(self.asked)
        if len(steps) < 2:
            return None
        change = last_change([(self.asked[at] - self.waits[at].total(), self.asked[at]) for at in steps])
        return {
            "step": self.period.labels[steps[change.place]],
            "before": change.before,
            "since": change.since,
            "direction": "unclear" if not change.clear else "worse" if change.since > change.before else "better",
        }

    def plots(self) -> list[Plot]:
        steps, labels = _span(self.asked), self.period.labels
        members = {labels[at]: self.period.asked_in(at) & old_enough() for at in steps}
        missed = Plot(
            key="unanswered",
            title=_("Unanswered rate"),
            note=_("No reply from anyone but the asker within %(days)g days.") % {"days": conf.HORIZON_DAYS},
            heading=_("Asked"),
            columns=rate_columns(),
            rows=[
                rate_row(labels[at], self.asked[at] - self.waits[at].total(), self.asked[at]) | {"key": labels[at]}
                for at in steps
            ],
            members=members,
            average=self.summary()["unanswered"],
        )
        wait = Plot(
            key="wait",
            title=_("Time to first reply"),
            note=_("In hours, of all the questions. A gap means that too few got a reply in time."),
            heading=_("Asked"),
            columns=[
                Column("median_hours", _("Half within"), "hours", "line"),
                Column("slow_hours", _("Three in four within"), "hours", "line", "edge"),
            ],
            rows=[
                {
                    "label": labels[at],
                    "key": labels[at],
                    "median_hours": _quantile(self.waits[at], self.asked[at], 0.5),
                    "slow_hours": _quantile(self.waits[at], self.asked[at], 0.75),
                }
                for at in _span(at for at in steps if self.waits[at])
            ],
            members=members,
        )
        return [missed, wait]


def backlog(scope: Scope, period: Period) -> Plot:
    rows = unanswered(scope).filter(**period.covering("posted_at")).annotate(step=period.step_of("posted_at"))
    groups = rows.values_list("step").annotate(waiting=Count("*"), silent=Count("risk", filter=Q(answered_at=None)))
    counts = {step: (silent, waiting - silent) for step, waiting, silent in groups if waiting}
    return Plot(
        key="backlog",
        title=_("Backlog"),
        note=_("Open questions that have no real answer today."),
        heading=_("Asked"),
        columns=[
            Column("no_reply", _("No reply"), "count", "bar"),
            Column("no_answer", _("Replies, but no answer"), "count", "bar", "middling"),
        ],
        rows=[
            {
                "label": period.labels[at],
                "key": period.labels[at],
                **dict(zip(("no_reply", "no_answer"), counts.get(at, (0, 0)), strict=True)),
            }
            for at in _span(counts)
        ],
        members={period.labels[at]: period.asked_in(at) for at in _span(counts)},
        stacked=True,
    )


def reply_quality(scope: Scope, period: Period) -> Plot:
    rows = ReplyResult.objects.current().within(scope).by_others().filter(**period.covering("written_at"))
    graded = rows.filter(question__asks_help=True).exclude(kind="")
    groups = graded.annotate(step=period.step_of("written_at")).values_list("step", "kind")
    grades: dict[int, Counter[str]] = defaultdict(Counter)
    for step, kind, count in groups.annotate(count=Count("*")):
        grades[step][grade_of(kind)] += count
    shares = [
        Column("good", _("Good answer"), "share", "bar", "good"),
        Column("partial", _("Thin answer"), "share", "bar", "middling"),
        Column("bad", _("Not an answer"), "share", "bar", "edge"),
    ]

    def row(at: int) -> dict[str, Any]:
        total = grades[at].total()
        split = {share.key: grades[at][share.key] / total if total else None for share in shares}
        return {"label": period.labels[at], "replies": total, **split}

    return Plot(
        key="quality",
        title=_("Reply quality"),
        note=_("Replies by others than the asker. A moderator's verdict overrides the score."),
        heading=_("Written"),
        columns=[Column("replies", _("Replies"), "count"), *shares],
        rows=[row(at) for at in _span(grades)],
        stacked=True,
    )


def _span(steps: Iterable[int]) -> range:
    """From the first step that has any post to the last."""
    filled = sorted(steps)
    return range(filled[0], filled[-1] + 1) if filled else range(0)


def _quantile(counts: Counter[float], total: int, share: float) -> float | None:
    """Those of `total` that `counts` lacks are still waiting."""
    values, wanted = sorted(counts), share * total
    below = accumulate(counts[value] for value in values)
    return next((value for value, count in zip(values, below, strict=True) if count >= wanted), None)
