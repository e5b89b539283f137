"""A draft's risk in plain words, against the site's usual rate."""

from statistics import fmean

from cqa_plugin.analysis.risk.history import SETTLED_WINDOW, went_unanswered
from cqa_plugin.analysis.translation import gettext_noop, translate
from cqa_plugin.clock import now
from cqa_plugin.conf import conf
from cqa_plugin.hosts.base import Scope
from cqa_plugin.minute_cache import MinuteCache
from cqa_plugin.models import QuestionResult

_LEAST_QUESTIONS = 20
_NOTABLE_RATIO, _NOTABLE_GAP = 1.3, 0.05
_COMPARISONS = {
    "worse": gettext_noop("As it stands, this question is less likely than usual to get a reply."),
    "better": gettext_noop("As it stands, this question is more likely than usual to get a reply."),
}
_IN_A_DAY = gettext_noop("{comparison} About {share} of questions here get one within a day.")
_IN_DAYS = gettext_noop("{comparison} About {share} of questions here get one within {days} days.")
_memory = MinuteCache[list[bool]](full=SETTLED_WINDOW)


def usual_rate(scope: Scope) -> float | None:
    """The share of recent questions that went unanswered, in the categories that the user may read."""
    outcomes = _memory.get((scope, conf.horizon), lambda: _recent_outcomes(scope))
    return fmean(outcomes) if len(outcomes) >= _LEAST_QUESTIONS else None


def _recent_outcomes(scope: Scope) -> list[bool]:
    horizon = conf.horizon
    rows = QuestionResult.objects.current().within(scope).filter(asks_help=True, posted_at__lte=now() - horizon)
    dates = rows.order_by("-posted_at").values_list("posted_at", "answered_at")[:SETTLED_WINDOW]
    return [went_unanswered(posted, answered, horizon) for posted, answered in dates if posted]


def risk_note(risk: float, usual: float, language: str, *, needs_fixing: bool = False) -> str | None:
    low, high = sorted((risk, usual))
    notable = high >= max(low * _NOTABLE_RATIO, low + _NOTABLE_GAP)
    # Good odds come from the asker's record or the topic, but would read as "the fix does not matter".
    if not notable or (needs_fixing and risk < usual):
        return None
    comparison = translate(_COMPARISONS["worse" if risk > usual else "better"], language)
    note = translate(_IN_A_DAY if conf.HORIZON_DAYS == 1 else _IN_DAYS, language)
    return note.format(comparison=comparison, share=f"{1 - usual:.0%}", days=f"{conf.HORIZON_DAYS:g}")
