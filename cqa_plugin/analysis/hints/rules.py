"""Runs the rules, then ranks and words what they find."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import chain

from cqa_plugin.analysis.results import Edit, Hint
from cqa_plugin.analysis.text.source import Span
from cqa_plugin.analysis.translation import gettext_noop, translate

from . import body, needs, title
from .catalog import CATALOG, OFF_BY_DEFAULT, SECRET, Finding, Severity
from .crisis import suggests_crisis
from .draft import Draft
from .pleas import pleads
from .wording import Wording

MOST_HINTS = 3
MASK = "xxxxxxxx"
_MORE = gettext_noop("{advice} Also add {more}.")
_BOTH = gettext_noop("{one} and {other}")
# News and chat want no answer, so advice on getting one would be beside the point.
_FOR_ANY_PURPOSE = ("no_question", "unformatted_code")

# Each rule is named for its hint. The catalog's others come from `needs`, a site's data or a reply.
RULES: dict[str, Callable[[Draft], Finding | None]] = {
    code: getattr(module, code) for module in (title, body) for code in CATALOG if hasattr(module, code)
}


def in_language(message: Mapping[str, str], language: str) -> str:
    return message.get(language) or next(iter(message.values()))


def _any_of(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """A phrase does not match inside a Latin word."""
    alternatives = (re.escape(Wording.of(phrase).folded) for phrase in phrases)
    inside_a_word = "(?!(?<=[a-z])[a-z])"
    return re.compile(f"{inside_a_word}(?:{'|'.join(alternatives) or '(?!)'}){inside_a_word}")


@dataclass(frozen=True, kw_only=True)
class AddedHint:
    """A site's own hint. It is given where all of its conditions hold."""

    code: str
    message: Mapping[str, str]
    """By language. Where one is missing, the other is shown."""
    severity: Severity = "tip"
    when: tuple[str, ...] = ()
    """Plain phrases, one of which the draft must hold."""
    unless: tuple[str, ...] = ()
    """Plain phrases, none of which it may hold. Like `when`, these are looked for in code too."""
    intents: tuple[str, ...] = ()
    """Level 1 types, one of which it must have."""

    def find(self, draft: Draft) -> Finding | None:
        text = Wording.of("\n".join([draft.whole.written, *draft.question.body.document.code]))
        words = text.find(_any_of(self.when))
        if (self.when and not words) or text.has(_any_of(self.unless)):
            return None
        if self.intents and draft.intent.level1 not in self.intents:
            return None
        return Finding(words.excerpt if words else None)


@dataclass(frozen=True, kw_only=True)
class HintRules:
    off: frozenset[str] = OFF_BY_DEFAULT
    """Codes that the admin has switched off, or the asker has dismissed."""
    language: str | None = None
    """Of the messages; by default the draft's. What is offered for the draft itself stays in the draft's."""
    reworded: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Messages by code and language, in place of ours."""
    added: tuple[AddedHint, ...] = ()

    def suggest(self, draft: Draft, from_site: Mapping[str, Finding] | None = None) -> tuple[Hint, ...]:
        question = draft.question
        secret = self.secret(*question.secrets, question.language)
        if suggests_crisis(question):
            return secret
        found = {**self._found(draft), **(from_site or {})}
        hints = chain(secret, self._added(draft), self.worded(found, question.language))
        return tuple(sorted(hints, key=lambda hint: hint.severity != "fix")[:MOST_HINTS])

    def secret(self, in_title: Sequence[Span], in_body: Sequence[Span], language: str) -> tuple[Hint, ...]:
        """One hint for them all, which nothing switches off."""
        edits = (*(Edit("title", *span, MASK) for span in in_title), *(Edit("body", *span, MASK) for span in in_body))
        return (replace(self._hint(SECRET, Finding(edits=edits), language), field=edits[0].field),) if edits else ()

    def worded(self, found: Mapping[str, Finding], language: str) -> list[Hint]:
        return [self._hint(code, found[code], language) for code in CATALOG if code in found and code not in self.off]

    def _found(self, draft: Draft) -> dict[str, Finding]:
        only_shares = draft.only_shares and not pleads(draft.title)
        codes = _FOR_ANY_PURPOSE if only_shares else RULES
        found = {code: finding for code in codes if code not in self.off and (finding := RULES[code](draft))}
        # These ask for the same details already.
        if only_shares or found.keys() & {"no_details", "empty_template"}:
            return found
        return found | needs.most_needed(draft, self.off)

    def _hint(self, code: str, finding: Finding, of_draft: str) -> Hint:
        entry, language = CATALOG[code], self._spoken(of_draft)
        message = translate(finding.message or entry.message, language)
        if finding.more:
            message = translate(_MORE, language).format(advice=message, more=_listed(finding.more, language))
        if finding.frame:
            message = translate(finding.frame, language).replace("{advice}", message)
        return Hint(
            code=code,
            severity=entry.severity,
            message=_filled(self.reworded.get(code, {}).get(language, message), finding),
            field=entry.field,
            excerpt=finding.excerpt,
            rewrite=finding.rewrite or (translate(entry.outline, of_draft) if entry.outline else None),
            edits=finding.edits,
        )

    def _added(self, draft: Draft) -> Iterator[Hint]:
        for added in self.added:
            if added.code not in self.off and (finding := added.find(draft)):
                message = _filled(in_language(added.message, self._spoken(draft.question.language)), finding)
                yield Hint(code=added.code, severity=added.severity, message=message, excerpt=finding.excerpt)

    def _spoken(self, of_draft: str) -> str:
        return self.language or ("zh" if of_draft == "zh" else "en")


def _listed(things: Sequence[str], language: str) -> str:
    both = translate(_BOTH, language)
    return reduce(lambda one, other: both.format(one=one, other=other), (translate(each, language) for each in things))


def _filled(message: str, finding: Finding) -> str:
    return message.replace("{words}", finding.words or finding.excerpt or "")
