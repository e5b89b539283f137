"""Dates here always carry a time zone, whatever the site's `USE_TZ`."""

from datetime import UTC, datetime

from django.utils import timezone


def now() -> datetime:
    return datetime.now(UTC)


def aware(moment: datetime | None) -> datetime | None:
    if moment is None:
        return None
    if timezone.is_naive(moment):
        moment = timezone.make_aware(moment, timezone.get_default_timezone())
    return moment.astimezone(UTC)
