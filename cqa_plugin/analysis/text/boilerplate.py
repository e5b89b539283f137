"""Words that a site puts into every post, and that say nothing about this one."""

import re
from dataclasses import dataclass, replace

from .markup import Document, tidy


def _any_of(phrases: tuple[str, ...]) -> str:
    """A pattern for the phrases, longest first. One that ends in a Latin letter must end a word."""
    ordered = sorted(filter(None, map(str.strip, phrases)), key=len, reverse=True)
    alternatives = (re.escape(phrase) + "(?![a-z])" * bool(re.search("[A-Za-z]$", phrase)) for phrase in ordered)
    return "(?:" + ("|".join(alternatives) or "(?!)") + ")"


@dataclass(frozen=True, kw_only=True)
class Boilerplate:
    """Plain phrases, matched without regard to case."""

    title_prefixes: tuple[str, ...] = ()
    """Left out where they open a title."""
    template_lines: tuple[str, ...] = ()
    """Left out where they open a line; what the author wrote after one stays."""
    signatures: tuple[str, ...] = ()
    """A line that opens with one is left out, with all that follows it."""

    def strip_title(self, title: Document) -> Document:
        if not self.title_prefixes:
            return title
        return replace(title, marked=re.sub(rf"(?i)^(?:{_any_of(self.title_prefixes)}\s*)+", "", title.marked))

    def strip_body(self, body: Document) -> Document:
        if not (self.signatures or self.template_lines):
            return body
        text = re.sub(rf"(?ims)^{_any_of(self.signatures)}.*", "", body.marked)
        return replace(body, marked=tidy(re.sub(rf"(?im)^{_any_of(self.template_lines)}", "", text)))
