"""A draft goes through the same analysis as a post, in the request, and nothing is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cqa_plugin.analysis.threads import Thread
from cqa_plugin.clock import now
from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import User

from .contexts import contexts_of
from .live import live_analyzer


@dataclass(frozen=True, kw_only=True)
class Draft:
    title: str
    body: str = ""
    category: str | None = None
    tags: Sequence[str] = ()
    language: str | None = None
    """Of the messages; by default the draft's own."""
    dismissed: Sequence[str] = ()


def analyse_draft(draft: Draft, user: User) -> dict[str, Any]:
    from cqa_plugin.analysis.hints import HintRules

    adapter = get_adapter()
    # A category that the user may not read counts as none, so that the reply tells nothing about it.
    category = draft.category if draft.category in adapter.readable(user) else None
    thread = Thread(
        id="",
        title=draft.title,
        body=draft.body,
        markup="markdown",
        author=str(user.pk) if user.is_authenticated else None,
        created=now(),
        category=category,
        tags=tuple(draft.tags),
    )
    rules = HintRules(off=frozenset(draft.dismissed), language=draft.language)
    result = live_analyzer().analyze(thread, contexts_of([thread])[thread.id], hints=rules)
    advised = category is None or adapter.mode(category) != "off"
    return {
        "language": result.language,
        "intent": result.intent.as_json() if advised and result.intent else None,
        "risk": result.risk if advised else None,
        "hints": [hint.as_json() for hint in result.hints if advised],
        "similar": [],
        "risk_note": None,
        "support_message": None,
    }
