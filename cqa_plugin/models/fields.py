from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.db import models
from django.utils import timezone

from cqa_plugin.clock import aware

ID_LENGTH = 255
HASH_LENGTH = 16
EXACT_COLLATION = "utf8mb4_bin"
# The calendar's very ends have no place in some time zones.
_EARLIEST, _LATEST = datetime(1, 1, 3, tzinfo=UTC), datetime(9999, 12, 29, tzinfo=UTC)

if TYPE_CHECKING:
    _CharField = models.CharField[Any, Any]
    _DateTimeField = models.DateTimeField[Any, Any]
    _TextField = models.TextField[Any, Any]
else:
    _CharField = models.CharField
    _DateTimeField = models.DateTimeField
    _TextField = models.TextField


class KeyField(_CharField):
    """An id or a name from the host. MySQL's usual collations would take "Go" for "go", and one emoji for another."""

    def db_type(self, connection: Any) -> Any:
        # As part of the type, because Django leaves a column's collation out when it changes only its `null`.
        kind = super().db_type(connection)
        return f"{kind} COLLATE {EXACT_COLLATION}" if connection.vendor == "mysql" else kind


class WordsField(_TextField):
    """Holds Chinese, whatever a MySQL database's own character set."""

    def db_parameters(self, connection: Any) -> Any:
        parameters = super().db_parameters(connection)
        return {**parameters, "collation": EXACT_COLLATION} if connection.vendor == "mysql" else parameters


class MomentField(_DateTimeField):
    """Takes and gives dates with a time zone, on a site without `USE_TZ` too."""

    def get_prep_value(self, value: Any) -> Any:
        if not settings.USE_TZ and isinstance(value, datetime) and timezone.is_aware(value):
            value = timezone.make_naive(min(max(value, _EARLIEST), _LATEST), timezone.get_default_timezone())
        return super().get_prep_value(value)

    def from_db_value(self, value: datetime | None, expression: Any, connection: Any) -> datetime | None:
        return aware(value)
