"""Dates here always carry a time zone, whatever the site's `USE_TZ`."""

from datetime import UTC, datetime

from django.utils import timezone


def now() -> datetime:
    return datetime.now(UTC)


def aware(moment: datetime | None) -> datetime | None:
    if moment is None:
        return None
    return (moment if timezone.is_aware(moment) else moment.replace(tzinfo=timezone.get_default_timezone())).astimezone(
        UTC
    )
