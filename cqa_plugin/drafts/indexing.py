"""Keeps the index in step with the results. A deleted question's row goes with its result."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from cqa_plugin.analysis.threads import Thread
from cqa_plugin.models import IndexedQuestion
from cqa_plugin.pipeline.plans import Plan

from .terms import Terms, opening_of

if TYPE_CHECKING:
    from cqa_plugin.analysis.analyzer import Analyzer
    from cqa_plugin.analysis.text.reader import Reader


def indexed(thread: Thread, reader: "Reader") -> IndexedQuestion:
    terms = Terms.of(opening_of(thread, reader))
    title, body = (" ".join(sorted(part)) for part in (terms.title, terms.body))
    return IndexedQuestion(question_id=thread.id, title_terms=title, body_terms=body)


def index_questions(plans: Sequence[Plan], analyzer: "Analyzer", **kwargs: Any) -> None:
    """Receives `results_storing`. A question that could not be scored is not indexed."""
    changed = [(plan.thread, plan.question) for plan in plans if plan.thread and plan.question in plan.stale]
    rows = [indexed(thread, analyzer.reader) for thread, result in changed if result and result.level1]
    IndexedQuestion.objects.filter(question__in=[thread.id for thread, _ in changed]).delete()
    IndexedQuestion.objects.bulk_create(rows)
