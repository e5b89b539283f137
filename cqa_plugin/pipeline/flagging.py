"""Keeps `low_quality` in line with the site's own share of non-answers."""

from typing import TYPE_CHECKING

from django.db import transaction

from cqa_plugin.conf import conf
from cqa_plugin.models import ReplyResult, SiteState

if TYPE_CHECKING:
    from cqa_plugin.analysis.models import Models

_SAMPLE = 2000
_LEAST_MOVE = 0.002


def choose_threshold(models: "Models") -> tuple[float, float | None]:
    """The site's base rate, and the score from which a reply is flagged; with None, none is."""
    from cqa_plugin.analysis.quality.threshold import base_rate, flag_threshold

    recent = ReplyResult.objects.current().order_by("-written_at").values_list("non_answer", "model_version")
    scores = [score for score, version in recent[:_SAMPLE] if score is not None and version == models.version]
    trained_rate = models.quality.non_answer_rate
    rate = base_rate(scores, trained_rate)
    return rate, flag_threshold(rate, trained_rate, conf.PRECISION)


def current_threshold(models: "Models") -> float | None:
    state = SiteState.get()
    return update_threshold(models) if state.base_rate is None else state.threshold


def update_threshold(models: "Models", *, exactly: bool = True) -> float | None:
    """Choose it afresh, and change the flag of the replies that it has passed. Gives the threshold now in force."""
    rate, threshold = choose_threshold(models)
    old = SiteState.get().threshold
    if not exactly and old is not None and threshold is not None and abs(threshold - old) < _LEAST_MOVE:
        return old
    fields = ["base_rate", "threshold"]
    state = SiteState(pk=1, base_rate=rate, threshold=threshold)
    flagged, unflagged = (ReplyResult.objects.filter(low_quality__in=[flag]) for flag in (True, False))
    passed = {
        False: flagged if threshold is None else flagged.filter(non_answer__lt=threshold),
        True: unflagged.none() if threshold is None else unflagged.filter(non_answer__gte=threshold),
    }
    with transaction.atomic():
        SiteState.objects.bulk_create([state], update_conflicts=True, unique_fields=["id"], update_fields=fields)
        for flag, rows in passed.items():
            # Waiting for rows that a worker is storing could deadlock. The next update gets them.
            free = rows.select_for_update(skip_locked=True).values("pk")
            ReplyResult.objects.filter(pk__in=free).update(low_quality=flag)
    return threshold
