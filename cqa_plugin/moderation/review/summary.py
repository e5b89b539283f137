"""How right the flags have been in a moderator's categories, by the verdicts."""

from typing import Any

from django.db.models import Count, Q

from cqa_plugin.conf import conf
from cqa_plugin.hosts.base import Scope
from cqa_plugin.models import SiteState, Verdict
from cqa_plugin.models.verdicts import NOT_ANSWER
from cqa_plugin.moderation.shares import share


def summary(scope: Scope) -> dict[str, Any]:
    """`missed` is the share of non-answers in the spot checks of unflagged replies."""
    verdicts = Verdict.standing()
    if not scope.everywhere:
        verdicts = verdicts.filter(reply__category__in=scope.categories)
    flagged, sampled, no_answer = Q(flagged=True), Q(sampled=True), Q(verdict=NOT_ANSWER)
    counts = verdicts.aggregate(
        flags=Count("pk", flagged),
        right=Count("pk", flagged & no_answer),
        checks=Count("pk", sampled),
        missed=Count("pk", sampled & no_answer),
    )
    state = SiteState.get()
    return {
        "precision": share(counts["right"], counts["flags"]),
        "missed": share(counts["missed"], counts["checks"]),
        "precision_target": conf.PRECISION,
        "threshold": state.threshold,
        "flagging": "waiting" if state.base_rate is None else "paused" if state.threshold is None else "on",
    }
