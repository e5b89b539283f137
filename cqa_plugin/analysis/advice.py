"""What is said of a question or a reply that is still being written. A site adds what its own posts can tell."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from .analyzer import Analyzer
from .hints import Finding, HintRules
from .hints.reply import adds_nothing
from .labels import Offer
from .results import ThreadResult
from .secrets import find_secrets
from .text.source import Source
from .text.tokens import is_han
from .threads import Markup, Reply, Thread

# The reply model reads a reply beside a question, and tells thanks from an answer beside any.
_ANY_QUESTION = {"en": "How can I solve this problem?", "zh": "这个问题怎么解决？"}


@dataclass(frozen=True, kw_only=True)
class Writing:
    body: str = ""
    markup: Markup = "markdown"
    language: str | None = None
    """Of the messages; by default the text's own."""
    dismissed: Sequence[str] = ()

    def rules(self, base: HintRules | None = None) -> HintRules:
        base = base or HintRules()
        return replace(base, off=base.off.union(self.dismissed), language=self.language)


@dataclass(frozen=True, kw_only=True)
class Draft(Writing):
    title: str = ""
    category: str | None = None
    tags: Sequence[str] = ()
    editing: str | None = None
    """The id of the thread that it rewrites, or the path of a page of that thread."""

    @property
    def thread(self) -> Thread:
        return Thread(id="", title=self.title, body=self.body, markup=self.markup, tags=tuple(self.tags))


@dataclass(frozen=True, kw_only=True)
class ReplyDraft(Writing):
    question: str | None = None
    """The id of its thread."""


def advise_draft(draft: Draft, analyzer: Analyzer) -> dict[str, Any]:
    """With no site, and so with no risk and no similar threads."""
    return advice_on(draft, analyzer.analyze(draft.thread), analyzer, draft.rules())


def advice_on(
    draft: Draft,
    result: ThreadResult,
    analyzer: Analyzer,
    rules: HintRules,
    from_site: Mapping[str, Finding] | None = None,
) -> dict[str, Any]:
    advice = secrets_only(draft, result, rules)
    if not (draft.title.strip() and result.question and result.intent):
        return advice
    hints = analyzer.suggest(result, rules, from_site)
    return advice | {"intent": result.intent.as_json(), "hints": [hint.as_json() for hint in hints]}


def secrets_only(draft: Draft, result: ThreadResult, rules: HintRules) -> dict[str, Any]:
    """What a draft gets where all other advice is withheld."""
    sources = Source(draft.title, "text"), Source(draft.body, draft.markup)
    in_title, in_body = result.question.secrets if result.question else find_secrets(*sources)
    return {
        "language": result.language,
        "intent": None,
        "risk": None,
        "hints": [hint.as_json() for hint in rules.secret(in_title, in_body, result.language)],
        "similar": [],
        "risk_note": None,
        "support_message": None,
    }


def advise_reply(
    draft: ReplyDraft,
    analyzer: Analyzer,
    rules: HintRules | None = None,
    *,
    title: str = "",
    by_asker: bool = False,
    offers: Collection[Offer] = (),
) -> dict[str, Any]:
    """`title` is its question's, and `offers` are the forum's buttons."""
    rules = draft.rules(rules)
    if not title:
        title = _ANY_QUESTION["zh" if any(map(is_han, draft.body)) else "en"]
    reply = Reply(id="draft", body=draft.body, author="asker" if by_asker else None)
    thread = Thread(id="", title=title, markup=draft.markup, author="asker", replies=(reply,))
    (result,) = analyzer.analyze(thread).replies
    source = Source(draft.body, draft.markup)
    (places,) = find_secrets(source)
    found = adds_nothing(result, source, offers, by_asker)
    hints = (*rules.secret([], places, result.language), *rules.worded(found, result.language))
    return {"language": result.language, "hints": [hint.as_json() for hint in hints]}
