"""Keeps what is drawn from the words of rescored posts: what they are searched by, and the marks that they bear."""

from collections.abc import Sequence
from typing import Any

from cqa_plugin.analysis.campaigns.sightings import marks_in
from cqa_plugin.analysis.text.lexicon import Lexicon
from cqa_plugin.models import PostWords, Sighting
from cqa_plugin.models.writing import ROWS_A_QUERY
from cqa_plugin.pipeline.learning.campaigns import worn_out
from cqa_plugin.search.post_words import entry, words_of

from .comparing import OPENING, Plan


class WordNotes:
    """Worked out before the transaction, which then only writes."""

    def __init__(self, plans: Sequence[Plan], lexicon: Lexicon) -> None:
        self._entries: dict[str, list[PostWords]] = {}
        self._sightings: dict[str, list[Sighting]] = {}
        for plan in plans:
            if written := plan.written:
                stale, title = {plan.key_of(row)[1] for row in plan.stale}, words_of(written.title)
                bodies = {OPENING: written.body, **written.replies}
                self._entries[plan.id] = [
                    entry(title | words_of(body), **_post(plan, id)) for id, body in bodies.items() if id in stale
                ]
                self._sightings[plan.id] = [
                    Sighting(mark=mark, planted=planted, **_post(plan, id))
                    for id, mark, planted in marks_in(written, lexicon)
                    if id in stale
                ]

    def store(self, plans: Sequence[Plan]) -> set[str]:
        """Those of the plans whose claims are still held. Gives the marks that were seen."""
        _forget([plan.key_of(row) for plan in plans for row in plan.stale])
        entries = [each for plan in plans for each in self._entries.get(plan.id, ())]
        sightings = [each for plan in plans for each in self._sightings.get(plan.id, ())]
        common = worn_out({each.mark for each in sightings})
        sightings = [each for each in sightings if each.mark not in common]
        PostWords.objects.bulk_create(entries, batch_size=ROWS_A_QUERY)
        Sighting.objects.bulk_create(sightings, batch_size=ROWS_A_QUERY)
        return {each.mark for each in sightings}


def _post(plan: Plan, id: str) -> dict[str, Any]:
    return {"question_id": plan.id} if id == OPENING else {"reply_id": id}


def _forget(posts: list[tuple[str, str]]) -> None:
    questions, replies = [thread for thread, id in posts if id == OPENING], [id for _, id in posts if id != OPENING]
    for model in (PostWords, Sighting):
        model.objects.filter(question__in=questions).delete()
        for start in range(0, len(replies), ROWS_A_QUERY):
            model.objects.filter(reply__in=replies[start : start + ROWS_A_QUERY]).delete()
