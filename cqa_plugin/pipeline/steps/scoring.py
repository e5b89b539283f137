"""Fills the plans' stale rows with scores, and reads each changed thread as a whole."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any

from cqa_plugin.analysis import results
from cqa_plugin.analysis.reasons import Reason
from cqa_plugin.analysis.risk.history import Context
from cqa_plugin.analysis.threads import Thread
from cqa_plugin.clock import now
from cqa_plugin.logs import log_failure
from cqa_plugin.models import Encoding, QuestionResult, ReplyResult
from cqa_plugin.models.results import Result
from cqa_plugin.pipeline.workers.leases import OUTAGES, TRIES, Batch

from .comparing import OPENING, Plan
from .risk_contexts import contexts_of

if TYPE_CHECKING:
    from cqa_plugin.analysis.analyzer import Analyzer

_POSTS_AT_ONCE = 250  # so that the lease is renewed during a very long thread
_OF_ANY_POST = "language", "reasons", "truncated", "predicted_spam"
_SCORES: dict[type[Result], tuple[str, ...]] = {
    QuestionResult: (*_OF_ANY_POST, "level1", "level2", "level3", "answer_type", "risk", "purposes"),
    ReplyResult: (*_OF_ANY_POST, "predicted_quality", "predicted_non_answer", "predicted_kind", "harm"),
}


def score_plans(plans: Sequence[Plan], batch: Batch, analyzer: "Analyzer") -> list[Plan]:
    """The plans that are ready to store. Those that raised are left for another try."""
    contexts = contexts_of(
        [plan.thread for plan in plans if plan.thread and plan.stale_question],
        fresh=[plan.thread for plan in plans if plan.thread],
    )
    _recall_encodings({plan.id: plan for plan in plans if plan.reread})
    scorer = score if batch.attempt < TRIES else _score_around_failures
    ready = []
    for plan in plans:
        try:
            if batch.attempt > TRIES:
                _set_aside(plan.stale, "WorkerLost")
            elif plan.reread:
                for start in range(0, len(plan.stale) or 1, _POSTS_AT_ONCE):
                    batch.keep_alive()
                    scorer(plan.stale[start : start + _POSTS_AT_ONCE], plan, contexts.get(plan.id), analyzer)
        except OUTAGES:
            raise
        except Exception as error:
            log_failure(f"Could not analyse thread {plan.id}", error)
        else:
            ready.append(plan)
    return ready


def score(rows: Sequence[Result], plan: Plan, context: Context | None, analyzer: "Analyzer") -> None:
    """Scores some of the plan's stale rows, and reads the thread as far as the next of them."""
    assert plan.thread and plan.question  # only a thread that is there is read
    only = {row.pk for row in rows if isinstance(row, ReplyResult)}
    known = plan.kept_encodings | plan.new_encodings
    thread = _readable_part(plan.thread, plan, only)
    result = analyzer.analyze(thread, context, only=only, known=known, judged=plan.judged)
    plan.new_encodings |= {key: data for key, data in result.encodings.items() if key not in known}
    plan.question.predicted_state, plan.question.predicted_solution = result.state or "", result.solution or ""
    plan.question.predicted_need = result.need
    if written := result.written:
        plan.written = written._replace(replies=(plan.written.replies if plan.written else {}) | written.replies)
    replies = {reply.id: reply for reply in result.replies}
    for row in rows:
        if isinstance(row, ReplyResult):
            _fill(row, _of_reply(replies[row.pk]))
        else:
            plan.wording = result.question
            _fill(row, _of_question(result))


def _recall_encodings(plans: dict[str, Plan]) -> None:
    stale = {key for plan in plans.values() for key in map(plan.key_of, plan.stale)}
    for thread, reply, data in Encoding.objects.filter(question__in=plans).values_list("question", "reply", "data"):
        if (key := (thread, reply or OPENING)) not in stale:
            plans[thread].kept_encodings[key[1]] = bytes(data)


def _readable_part(thread: Thread, plan: Plan, only: set[str]) -> Thread:
    """Up to the first reply that is still to be scored. One that was set aside keeps its place, with no text."""
    unscored = {row.pk for row in plan.stale if isinstance(row, ReplyResult) and row.analysed_at is None} - only
    replies = []
    for reply in thread.replies:
        if reply.id in unscored:
            break
        replies.append(replace(reply, body="") if plan.replies[reply.id].error and reply.id not in only else reply)
    return replace(thread, replies=tuple(replies))


def _score_around_failures(rows: Sequence[Result], plan: Plan, context: Context | None, analyzer: "Analyzer") -> None:
    """Finds the posts that raise by halving, and sets only those aside."""
    try:
        score(rows, plan, context, analyzer)
    except Exception as error:
        if len(rows) <= 1 or _fails_without_replies(plan, context, analyzer):
            _set_aside(rows, type(error).__name__)
        else:
            _score_around_failures(rows[: len(rows) // 2], plan, context, analyzer)
            _score_around_failures(rows[len(rows) // 2 :], plan, context, analyzer)


def _fails_without_replies(plan: Plan, context: Context | None, analyzer: "Analyzer") -> bool:
    assert plan.thread
    try:
        analyzer.analyze(replace(plan.thread, replies=()), context, only=set())
    except Exception:
        return True
    return False


def _set_aside(rows: Sequence[Result], cause: str) -> None:
    """The rows keep their fingerprints, so they are tried again when the text or the models change, and no sooner."""
    for row in rows:
        _fill(row, {}, cause)


def _fill(row: Any, scores: dict[str, Any], error: str = "") -> None:
    for name in _SCORES[type(row)]:
        setattr(row, name, scores[name] if name in scores else row._meta.get_field(name).get_default())
    row.error, row.analysed_at = error, now()


def _of_any_post(result: results.ThreadResult | results.ReplyResult, reasons: Sequence[Reason]) -> dict[str, Any]:
    return {
        "language": result.language,
        "reasons": [asdict(reason) for reason in reasons],
        "truncated": result.truncated,
        "predicted_spam": result.spam,
    }


def _of_question(result: results.ThreadResult) -> dict[str, Any]:
    return {
        **_of_any_post(result, result.risk_reasons),
        "risk": result.risk,
        "purposes": result.purposes,
        **(result.intent.as_json() if result.intent else {}),
    }


def _of_reply(result: results.ReplyResult) -> dict[str, Any]:
    return {
        **_of_any_post(result, result.reasons),
        "predicted_quality": result.quality,
        "predicted_non_answer": result.non_answer,
        "predicted_kind": result.kind or "",
        "harm": result.harm or "",
    }
