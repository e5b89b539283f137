"""Ways of writing and locking that the ORM leaves to differ between databases."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from django.db import connection, transaction
from django.db.models import F, Model, QuerySet

ROWS_A_QUERY = 1000


def upsert(model: Any, rows: Iterable[Model], update: Sequence[str], *, unique: Sequence[str] = ("pk",)) -> None:
    """Insert the rows. Where one with the same `unique` fields is there, set its `update` fields instead.

    MySQL goes by every unique key of the table, so the rows must be able to clash on this one alone.
    """
    fields = [model._meta.pk if name == "pk" else model._meta.get_field(name) for name in unique]
    model.objects.bulk_create(
        sorted(rows, key=attrgetter(*(field.attname for field in fields))),  # so that two writers cannot deadlock
        batch_size=ROWS_A_QUERY,
        update_conflicts=True,
        update_fields=update,
        unique_fields=unique if connection.features.supports_update_conflicts_with_target else None,
    )


def lock(rows: QuerySet[Any], column: str) -> bool:
    """Hold the rows until the transaction ends, and say whether there are any.

    SQLite has no SELECT FOR UPDATE, so this writes one of their columns back unchanged.
    """
    return bool(rows.update(**{column: F(column)}))


def update_unlocked(rows: QuerySet[Any], **values: Any) -> None:
    """Update the rows that no other transaction holds, as waiting for those could deadlock.

    Their keys are read first, because MySQL updates no table from a subquery of itself.
    """
    with transaction.atomic():
        free = rows.select_for_update(skip_locked=connection.features.has_select_for_update_skip_locked)
        keys = list(free.order_by().values_list("pk", flat=True))
        for start in range(0, len(keys), ROWS_A_QUERY):
            rows.model.objects.filter(pk__in=keys[start : start + ROWS_A_QUERY]).update(**values)
