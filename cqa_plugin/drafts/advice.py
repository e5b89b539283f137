"""A draft goes through the same analysis as a post, in the request."""

from dataclasses import replace
from typing import Any

from cqa_plugin.analysis.advice import Draft, advice_on, secrets_only
from cqa_plugin.analysis.blas import one_thread
from cqa_plugin.analysis.hints import in_language, suggests_crisis
from cqa_plugin.analysis.labels import EMOTIONAL
from cqa_plugin.analysis.risk.history import SETTLED_WINDOW, Asked, Context, History
from cqa_plugin.analysis.threads import Thread
from cqa_plugin.clock import now
from cqa_plugin.conf import conf
from cqa_plugin.current_models import live_analyzer
from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import Scope, User
from cqa_plugin.minute_cache import MinuteCache
from cqa_plugin.pipeline.steps.risk_contexts import askers_past, forums_past
from cqa_plugin.search.neighbours import neighbours_of_draft
from cqa_plugin.search.suggestions import suggestions

from .placing import better_places
from .risk_note import risk_note, usual_rate
from .site_rules import by_language, site_rules

_memory = MinuteCache[dict[str, Asked]](full=SETTLED_WINDOW)


@one_thread()
def analyse_draft(draft: Draft, user: User) -> dict[str, Any]:
    adapter, analyzer = get_adapter(), live_analyzer()
    scope = adapter.readable(user)
    thread = replace(
        draft.thread,
        author=str(user.pk) if user.is_authenticated else None,
        created=now(),
        # A category that the user may not read counts as none, so that the reply tells nothing about it.
        category=draft.category if draft.category in scope else None,
    )
    result = analyzer.analyze(thread, draft_context(thread, scope))
    question, mode = result.question, adapter.mode(thread.category)
    rules, language = draft.rules(site_rules(thread.category, mode)), draft.language or result.language
    is_off = mode == "off" and not _may_go_elsewhere(thread)
    if not (draft.title.strip() and question and result.intent) or result.risk is None or is_off:
        return secrets_only(draft, result, rules)
    if suggests_crisis(question):
        support = conf.SUPPORT_MESSAGE and in_language(by_language(conf.SUPPORT_MESSAGE), language)
        return advice_on(draft, result, analyzer, rules) | {"support_message": support}

    neighbours = neighbours_of_draft(question, user, scope, draft.editing)
    advice = advice_on(draft, result, analyzer, rules, better_places(thread, neighbours, user, scope))
    usual = None if result.intent.level1 == EMOTIONAL else usual_rate(scope)
    needs_fixing = any(hint["severity"] == "fix" for hint in advice["hints"])
    return advice | {
        "risk": result.risk,
        "similar": suggestions([neighbours], user)[0],
        "risk_note": None if usual is None else risk_note(result.risk, usual, language, needs_fixing=needs_fixing),
    }


def _may_go_elsewhere(draft: Thread) -> bool:
    """A draft with no category yet, on a site that has turned single categories on."""
    return draft.category is None and any(mode != "off" for mode in conf.CATEGORY_MODES.values())


def draft_context(draft: Thread, scope: Scope) -> Context:
    """Within its writer's `scope`, or its risk would tell them which tags a closed category uses."""
    forums = _memory.get((scope, conf.horizon), lambda: forums_past([draft], scope=scope))
    own, replied = askers_past([draft], scope=scope)
    return History((forums | own).values(), replied, conf.horizon).context(draft)
