"""Claims pending threads, scores what changed in them, stores it and tells whoever listens."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from django.db import Error

from cqa_plugin.analysis.blas import one_thread
from cqa_plugin.current_models import live_analyzer
from cqa_plugin.logs import log_failure
from cqa_plugin.models import QuestionResult, ReplyResult
from cqa_plugin.needs_help.corrections import follow_conversations
from cqa_plugin.safeguards.sqlite_turns import our_work
from cqa_plugin.signals import results_storing

from .learning.campaigns import follow_campaigns
from .learning.flag_threshold import current_threshold, flag_replies, follow_scores
from .learning.purpose_mix import decide_purposes, update_mixes
from .steps.announcing import announce
from .steps.comparing import Plan, plans_for
from .steps.echoing import find_echoes
from .steps.indexing import Indexing
from .steps.noting_words import WordNotes
from .steps.profiling import profile_questions
from .steps.scoring import score_plans
from .steps.storing import store
from .workers.leases import OUTAGES, TRIES, Batch, any_waiting

if TYPE_CHECKING:
    from cqa_plugin.analysis.analyzer import Analyzer


@our_work()
def drain() -> None:
    """Analyse all that is pending, here and now, apart from what other workers hold."""
    while process_batch(settled_only=False):
        pass


def process_batch(*, settled_only: bool) -> bool:
    """False if nothing was waiting."""
    if not any_waiting(settled_only):
        return False
    analyzer = live_analyzer()  # before the claim: loading is slow, and its failure is no thread's fault
    try:
        _see_through(Batch(settled_only), analyzer)
    except OUTAGES as error:
        if not _is_mysql_deadlock(error):
            raise
    return True


def _is_mysql_deadlock(error: Exception) -> bool:
    """On a small table MySQL deletes by a scan, which waits for other workers' rows. The loser only has to go again."""
    return error.args[:1] == (1213,)


def _see_through(batch: Batch, analyzer: "Analyzer") -> None:
    try:
        _process(batch, analyzer)
    except (*OUTAGES, KeyboardInterrupt, SystemExit):
        with suppress(Error):
            batch.give_back()
        raise
    except Exception as error:
        log_failure(f"Could not read or store threads {', '.join(batch.ids)}", error)
        if batch.attempt >= TRIES:
            with batch.finishing(batch.ids) as held:
                for id in held:
                    QuestionResult.objects.update_or_create(id=id, defaults=_unreadable(error))
    batch.retry_rest()


def _unreadable(error: Exception) -> dict[str, str]:
    return {"error": type(error).__name__, "fingerprint": ""}


@one_thread()
def _process(batch: Batch, analyzer: "Analyzer") -> None:
    """The whole way of a saved post: read, analyse, store, index, announce."""
    plans = plans_for(batch.ids, analyzer.models.version)
    replies = [row for plan in plans for row in plan.changed if isinstance(row, ReplyResult)]
    flagged_before = {row.pk for row in replies if row.low_quality}

    plans = score_plans(plans, batch, analyzer)
    decide_purposes(_rescored_questions(plans))
    flag_replies(replies, current_threshold(analyzer.models))
    indexing, notes = Indexing(plans, analyzer.reader), WordNotes(plans, analyzer.models.lexicon)

    marks: set[str] = set()
    with batch.finishing(plan.id for plan in plans) as held:
        plans = [plan for plan in plans if plan and plan.id in held]
        if plans:
            store(plans)
            indexing.store(plans)
            profile_questions(plans)
            follow_conversations([plan.id for plan in plans])
            marks = notes.store(plans)
            results_storing.send(sender=None, plans=plans, analyzer=analyzer)

    follow_campaigns(marks, regroup=any(row.campaign for plan in plans for row in plan.stale))
    update_mixes(_rescored_questions(plans))
    find_echoes(plans)
    follow_scores(replies, analyzer.models)
    for plan in plans:
        announce(plan, flagged_before)


def _rescored_questions(plans: Sequence[Plan]) -> list[QuestionResult]:
    return [row for plan in plans if (row := plan.stale_question)]
