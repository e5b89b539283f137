"""What a batch changes for the search. It is worked out before the transaction, which then only writes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cqa_plugin.analysis.similar.sketch import Sketch
from cqa_plugin.models import QuestionSketch, ReplyResult, ThreadLink
from cqa_plugin.search.indexing import links_in, sketch_row, stored_sketches, write_sketches

from .comparing import Plan

if TYPE_CHECKING:
    from cqa_plugin.analysis.text.reader import Reader


class Indexing:
    def __init__(self, plans: Sequence[Plan], reader: "Reader") -> None:
        scored = [
            (plan, plan.thread) for plan in plans if plan and plan.thread and plan.question and plan.question.level1
        ]
        known = stored_sketches([plan.id for plan, _ in scored if not plan.stale_question])
        self._rows = {}
        for plan, thread in scored:
            if plan.id not in known:
                known[plan.id] = Sketch.of(
                    plan.wording or reader.read_question(thread.title, thread.body, thread.markup)
                )
            self._rows[plan.id] = sketch_row(thread, known[plan.id])
        fresh = {
            row.pk for plan in plans for row in plan.changed if isinstance(row, ReplyResult) and row.kind != "spam"
        }
        self._links = links_in((thread, reply) for _, thread in scored for reply in thread.replies if reply.id in fresh)

    def store(self, plans: Sequence[Plan]) -> None:
        """Those of the plans whose claims are still held."""
        ids = {plan.id for plan in plans}
        QuestionSketch.objects.filter(question__in=ids.difference(self._rows)).delete()
        write_sketches([row for id, row in sorted(self._rows.items()) if id in ids])
        touched = [row.pk for plan in plans for row in plan.changed if isinstance(row, ReplyResult)]
        ThreadLink.objects.filter(reply__in=touched).delete()
        ThreadLink.objects.bulk_create(link for link in self._links if link.source in ids)
