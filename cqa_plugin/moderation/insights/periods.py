"""The stretch of time that the plots cover, cut into steps of the site's calendar."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from django.db.models import Case, Q, Value, When
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cqa_plugin.clock import now
from cqa_plugin.hosts.base import Scope
from cqa_plugin.models import QuestionResult, ReplyResult

PERIODS = {"month": _("30 days"), "quarter": _("13 weeks"), "year": _("12 months"), "all": _("All time")}
_MOST_STEPS = 40
_LEAST_QUESTIONS = 100
_EARLIEST = datetime(3, 1, 1, tzinfo=UTC)  # an earlier date has no place in some time zones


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

    def bounds(self, step: int) -> tuple[datetime, datetime]:
        return self.starts[step], self.starts[step + 1] if step + 1 < len(self.starts) else now()

    def asked_in(self, step: int) -> Q:
        start, end = self.bounds(step)
        return Q(posted_at__gte=start, posted_at__lt=end)

    def covering(self, field: str) -> dict[str, Any]:
        return {f"{field}__range": (self.starts[0], now())}


def period_of(name: str | None, scope: Scope) -> Period:
    """With no name: the last year, or all time where that holds few questions, as in an archive."""
    rows = QuestionResult.objects.current().within(scope).filter(posted_at__lte=now())
    dates = rows.values_list("posted_at", flat=True)
    today = _day(now())
    if name is None:
        busy = dates.filter(posted_at__gte=now() - timedelta(days=365))[_LEAST_QUESTIONS - 1 :].exists()
        name = "year" if busy else "all"
    first = {"month": today - timedelta(days=29), "quarter": today - timedelta(weeks=12)}.get(name)
    if name == "year":
        first = _month(_months(today) - 11)
    last = today
    if first is None:
        replies = ReplyResult.objects.current().within(scope).filter(written_at__lte=now())
        newest = (
            dates.order_by("-posted_at").first(),
            replies.values_list("written_at", flat=True).order_by("-written_at").first(),
        )
        last = _day(max(filter(None, newest), default=None))
        first = min(_day(dates.order_by("posted_at").first()), last)  # replies may have dates where no question has
    steps = _steps(first, last)
    starts = [datetime.combine(day, time(), timezone.get_current_timezone()) for day in steps]
    return Period(name, starts, list(steps.values()))


def _steps(first: date, last: date) -> dict[date, str]:
    """The first day of each step, with a label that says how long it is."""
    days = (last - first).days
    if days < _MOST_STEPS:
        return {day: day.isoformat() for day in (first + timedelta(days=day) for day in range(days + 1))}
    if days < 7 * _MOST_STEPS:
        monday = first - timedelta(days=first.weekday())
        mondays = (monday + timedelta(days=day) for day in range(0, (last - monday).days + 1, 7))
        return {day: gettext("Week of %(day)s") % {"day": day.isoformat()} for day in mondays}
    size = next(size for size in (1, 3, 12, 120, 1200) if _months(last) - _months(first) < size * _MOST_STEPS)
    starts = map(_month, range(_months(first) // size * size, _months(last) + 1, size))
    return {day: _label(day, size) for day in starts}


def _label(start: date, months: int) -> str:
    if months == 1:
        return start.isoformat()[:7]
    if months == 3:
        return gettext("%(year)d Q%(quarter)d") % {"year": start.year, "quarter": start.month // 3 + 1}
    return str(start.year) if months == 12 else f"{start.year}–{start.year + months // 12 - 1}"


def _day(moment: datetime | None) -> date:
    return max(moment or now(), _EARLIEST).astimezone(timezone.get_current_timezone()).date()


def _months(day: date) -> int:
    return day.year * 12 + day.month - 1


def _month(months: int) -> date:
    return date(max(months // 12, 2), months % 12 + 1, 1)
