"""A plot is a small table, with a word on how to draw it."""

from dataclasses import dataclass
from typing import Any, Literal

from django.utils.translation import gettext as _

from cqa_plugin.moderation.shares import share

Unit = Literal["count", "share", "hours", "interval"]


@dataclass(frozen=True)
class Column:
    key: str
    name: str
    unit: Unit
    mark: Literal["line", "dashes", "bar", "backdrop"] | None = None
    """A backdrop is a count, drawn faintly on a scale of its own. With no mark, the column is only in the table."""
    tone: Literal["accent", "good", "middling", "bad", "edge"] = "accent"


@dataclass(frozen=True, kw_only=True)
class Plot:
    key: str
    title: str
    note: str = ""
    heading: str
    """What the rows' labels are."""
    columns: list[Column]
    rows: list[dict[str, Any]]
    """Each has a `label`, and a value or None for each column's key."""
    horizontal: bool = False
    stacked: bool = False
    average: float | None = None


def rate_columns(*, as_bars: bool = False) -> list[Column]:
    return [
        Column("questions", _("Questions"), "count", None if as_bars else "backdrop", "edge"),
        Column("unanswered", _("Unanswered"), "share", "bar" if as_bars else "line"),
        Column("interval", _("Interval"), "interval"),
    ]


def rate_row(label: str, unanswered: int, questions: int) -> dict[str, Any]:
    return {"label": label, **rate("unanswered", unanswered, questions)}


def rate(name: str, hits: int, questions: int) -> dict[str, Any]:
    found = share(hits, questions)
    return {
        "questions": questions,
        name: found["value"],
        "interval": (found["low"], found["high"]) if questions else None,
    }
