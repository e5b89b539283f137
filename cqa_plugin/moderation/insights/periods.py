"""The stretch of time that the plots cover, cut into days, weeks or months of the site's time zone."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db.models import Case, Value, When
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from cqa_plugin.clock import now
from cqa_plugin.hosts.base import Scope
from cqa_plugin.models import QuestionResult

PERIODS = {"month": _("30 days"), "quarter": _("13 weeks"), "year": _("12 months"), "all": _("All time")}
_MOST_STEPS = 40
_LEAST_QUESTIONS = 100


@dataclass(frozen=True)
class Period:
    name: str
    starts: list[datetime]
    """Of its steps. The last one runs until now."""
    labels: list[str]

    def step_of(self, field: str) -> Any:
        """The place of a date's step, by bisection: far quicker than truncating each date in a time zone."""

        def among(first: int, end: int) -> Any:
            if end - first == 1:
                return Value(first)
            middle = (first + end) // 2
            return Case(
                When(**{f"{field}__lt": self.starts[middle]}, then=among(first, middle)), default=among(middle, end)
            )

        return among(0, len(self.starts))

    def covering(self, field: str) -> dict[str, Any]:
        return {f"{field}__range": (self.starts[0], now())}


def period_of(name: str | None, scope: Scope) -> Period:
    """With no name: the last year, or all time where that holds few questions, as in an archive."""
    rows = QuestionResult.objects.current().within(scope).filter(posted_at__lte=now())
    dates = rows.values_list("posted_at", flat=True)
    today = now().astimezone(timezone.get_current_timezone()).date()
    if name is None:
        busy = dates.filter(posted_at__gte=now() - timedelta(days=365))[_LEAST_QUESTIONS - 1 :].exists()
        name = "year" if busy else "all"
    first = {"month": today - timedelta(days=29), "quarter": today - timedelta(weeks=12)}.get(name)
    if name == "year":
        first = _month(_months(today) - 11)
    first = first or (dates.order_by("posted_at").first() or now()).date() - timedelta(days=1)
    days, pattern = _steps(first, today)
    starts = [datetime.combine(day, time(), timezone.get_current_timezone()) for day in days]
    return Period(name, starts, [day.isoformat()[pattern] for day in days])


def _steps(first: date, today: date) -> tuple[list[date], slice]:
    """The first day of each step, and the part of an ISO date that tells them apart."""
    days = (today - first).days
    if days < _MOST_STEPS:
        return [first + timedelta(days=day) for day in range(days + 1)], slice(5, 10)
    if days < 7 * _MOST_STEPS:
        monday = first - timedelta(days=first.weekday())
        return [monday + timedelta(days=day) for day in range(0, (today - monday).days + 1, 7)], slice(5, 10)
    months = _months(today) - _months(first)
    size = next(size for size in (1, 3, 6, 12, 120, 1200) if months < size * _MOST_STEPS)
    start = _months(first) // size * size
    return [_month(month) for month in range(start, _months(today) + 1, size)], slice(0, 7 if size < 12 else 4)


def _months(day: date) -> int:
    return day.year * 12 + day.month - 1


def _month(months: int) -> date:
    return date(max(months // 12, 2), months % 12 + 1, 1)
