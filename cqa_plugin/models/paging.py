"""Pages of a list whose filter and order are costly."""

from typing import Any

from django.db.models import QuerySet


class ByKeys:
    """A paginator takes it. It would run the rows' query twice, to count and to slice; this runs it once, for keys."""

    def __init__(self, rows: QuerySet[Any]) -> None:
        self._rows, self._keys = rows, list(rows.values_list("pk", flat=True))

    def __len__(self) -> int:
        return len(self._keys)

    def __getitem__(self, wanted: slice) -> list[Any]:
        return list(self._rows.filter(pk__in=self._keys[wanted]))
