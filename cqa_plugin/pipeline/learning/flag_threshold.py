"""Keeps `low_quality` in line with the site's own share of non-answers, and with its moderators' verdicts."""

from collections.abc import Sequence
from datetime import timedelta
from typing import TYPE_CHECKING

from django.db import transaction
from django.db.models import Case, F, When

from cqa_plugin.analysis.odds import logit, sigmoid
from cqa_plugin.analysis.results import SPAM_THRESHOLD, is_low_quality, least_sure
from cqa_plugin.clock import now
from cqa_plugin.conf import conf
from cqa_plugin.models import ReplyResult, SiteState, Verdict
from cqa_plugin.models.verdicts import NOT_ANSWER
from cqa_plugin.models.writing import update_unlocked, upsert

if TYPE_CHECKING:
    from cqa_plugin.analysis.models import Models

_SAMPLE = 2000
_RECENT = timedelta(days=14)
_LEAST_MOVE = 0.05  # in log odds
_LOWEST, _HIGHEST = 0.5, 0.9999
_VERDICTS = 500
_PRIOR_VARIANCE = 0.5  # also the most that one verdict can shift the log odds
# Verdicts that shut the queue would leave nothing to judge, and so never be corrected, if they did not fade.
_HALF_LIFE = timedelta(days=14)

Evidence = tuple[float, bool, float]
"""A judged reply's log odds of being no answer, whether it was none, and the verdict's weight."""


def flag_replies(replies: Sequence[ReplyResult], threshold: float | None) -> None:
    for row in replies:
        row.predicted_low_quality = is_low_quality(row.predicted_non_answer, threshold, row.predicted_spam)


def current_threshold(models: "Models") -> float | None:
    state = SiteState.get()
    return update_threshold(models) if state.first_guess is None else state.threshold


def follow_scores(replies: Sequence[ReplyResult], models: "Models") -> None:
    """After these were stored. A backfill's old replies leave the threshold to the end of its lap.

    Each batch would be a new sample, and each move rewrites flags throughout the table.
    """
    is_past = all(row.written_at and now() - row.written_at > _RECENT for row in replies)
    if replies and not (is_past and ReplyResult.objects.current()[_SAMPLE:].exists()):
        flag_replies(replies, update_threshold(models, exactly=False))


def update_threshold(models: "Models", *, exactly: bool = True) -> float | None:
    """Choose it afresh, and change the flag of the replies that it has passed. Gives the threshold now in force."""
    from cqa_plugin.analysis.quality.threshold import base_rate, flag_threshold

    recent = ReplyResult.objects.current().order_by("-written_at")
    sample = recent.values_list("predicted_non_answer", "language", "model_version")[:_SAMPLE]
    rows = [(score, language, version) for score, language, version in sample if score is not None]
    chinese_share = sum(language == "zh" for _, language, _ in rows) / max(len(rows), 1)
    scores = [score for score, _, version in rows if version == models.version]
    state, trained_rate = SiteState.get(), models.quality.non_answer_rate
    # A rescoring goes from the oldest thread to the newest, so the replies that it has reached are no fair sample.
    is_rescoring = len(scores) < len(rows)
    rate = state.base_rate if is_rescoring and state.base_rate else base_rate(scores, trained_rate)
    first_guess = flag_threshold(rate, trained_rate, conf.PRECISION, chinese_share)
    return _move(state, rate, first_guess, exactly, models.version)


def follow_verdicts() -> None:
    """Move the threshold after a verdict or its undoing. It loads no model."""
    state = SiteState.get()
    if state.first_guess is not None:
        _move(state, state.base_rate, state.first_guess, exactly=False)


def _move(old: SiteState, rate: float | None, first_guess: float, exactly: bool, version: str = "") -> float | None:
    threshold = _corrected(first_guess, least_sure(rate or 0, conf.PRECISION))
    if not exactly and threshold and old.threshold and abs(logit(threshold) - logit(old.threshold)) < _LEAST_MOVE:
        return old.threshold
    fields = ["base_rate", "first_guess", "threshold"]
    state = SiteState(pk=1, base_rate=rate, first_guess=first_guess, threshold=threshold)
    flagged, unflagged = (ReplyResult.objects.filter(predicted_low_quality__in=[flag]) for flag in (True, False))
    flagged = flagged.exclude(predicted_spam__gte=SPAM_THRESHOLD)
    passed = {
        False: flagged if threshold is None else flagged.filter(predicted_non_answer__lt=threshold),
        True: unflagged.none() if threshold is None else unflagged.filter(predicted_non_answer__gte=threshold),
    }
    # New models move the threshold before most replies are rescored. What their own model passed stays passed.
    kept = F("passed_earlier")
    once_flagged = Case(When(model_version=version, then=kept), default=True) if version else kept
    with transaction.atomic():
        upsert(SiteState, [state], fields)
        for flag, rows in passed.items():
            # The next update gets the rows that a worker is storing.
            update_unlocked(rows, predicted_low_quality=flag, passed_earlier=once_flagged if flag else kept)
    return threshold


def _corrected(first_guess: float, chance: float) -> float | None:
    """The score at which the verdicts so far give a reply this chance of being no answer, as the first guess did."""
    assumed = logit(chance) - logit(first_guess)
    judged = Verdict.standing().filter(score__gte=_LOWEST).order_by("-created_at")
    evidence = [
        (logit(score) + assumed, verdict == NOT_ANSWER, 0.5 ** max(0, (now() - given_at) / _HALF_LIFE))
        for score, verdict, given_at in judged.values_list("score", "verdict", "created_at")[:_VERDICTS]
        if score is not None
    ]
    threshold = max(_LOWEST, sigmoid(logit(first_guess) - _correction(evidence))) if evidence else first_guess
    return threshold if threshold <= _HIGHEST else None


def _correction(evidence: Sequence[Evidence]) -> float:
    """The likeliest shift of all log odds, under a normal prior.

    Each verdict is weighed against its own reply's score, so it does no harm that most are on flagged replies.
    """
    low, high = -30.0, 30.0
    while high - low > 1e-3:
        shift = (low + high) / 2
        pull = sum(weight * (truth - sigmoid(odds + shift)) for odds, truth, weight in evidence)
        low, high = (shift, high) if pull > shift / _PRIOR_VARIANCE else (low, shift)
    return (low + high) / 2
