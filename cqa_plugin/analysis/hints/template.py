"""Finds the parts of an ask template that were left unfilled: empty, or still holding the template's own words."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cqa_plugin.analysis.translation import translate

from . import cues
from .lines import Line
from .outlines import HEADINGS
from .wording import Wording

_DECORATION = re.compile(r"^[\s#*_>+-]*+(?:\d{1,2}[.)] )?|[*_\s]++$|\*\*|__")
_HEADING = re.compile(r" {0,3}(?:#{1,6} |\*\*[^*]{1,80}\*\*:?\s*$)")
_NO_RESPONSE = "no response"  # as GitHub's forms put it
_PLACEHOLDER = re.compile(
    r"\[(?:e\.g\.|eg[ :]|ex[.:]|例如|如:)[^\]]*\]|(?:[^.…]{0,15}')?\.{3,4}'?|\w{0,2}…+|\d{1,2}[.)]"
)
_BRACKETED = re.compile(r"[\[<(【]([^\[\]<>()【】]{3,80})[\]>)】]")
_LONGEST_LABEL, _LONGEST_PROMPT, _MOST_PROMPTS_READ = 60, 160, 12


class Unfilled(NamedTuple):
    label: str
    lines: list[Line]
    weight: int
    """3 for a field that the site or we asked for, 2 for one that still holds the template's words, else 1."""
    is_skipped: bool
    """A form let its author pass it by, and says so."""


class _Part(NamedTuple):
    line: Line
    words: Wording
    label: str
    value: Wording
    is_field: bool
    is_heading: bool
    is_wanted: bool


def _parts(lines: Sequence[Line], template_lines: tuple[str, ...]) -> Iterator[_Part]:
    """A field is a line of the site's template or of our outlines, or a label common to many templates."""
    ours = (translate(heading, language) for heading in HEADINGS.values() for language in ("en", "zh"))
    known = {Wording.of(line).folded.partition(":")[0].strip(" ?#*") for line in (*template_lines, *ours)}
    openings = tuple(Wording.of(line.strip()).folded for line in template_lines)
    for line in lines:
        if not line.text.strip() or (line.is_set_apart and line.text.lstrip().startswith("<!--")):
            continue
        words = Wording.of(_DECORATION.sub("", line.text[: 2 * _LONGEST_PROMPT]))
        name, colon, _ = words.folded.partition(":")
        label, is_heading = name.strip(" ?"), bool(_HEADING.match(line.text)) and not line.is_set_apart
        is_known = label in known or (len(label) <= _LONGEST_LABEL and bool(cues.TEMPLATE_FIELD.fullmatch(label)))
        is_field = is_known and bool(colon or is_heading or label in known) and not line.is_set_apart
        value = words[len(name) + 1 :].stripped()
        if not is_known and words.folded.startswith(openings):
            is_field, value = True, words
        is_wanted = label in known or words.folded.startswith(openings)
        yield _Part(line, words, words.written[: len(name)].strip(), value, is_field, is_heading, is_wanted)


def unfilled(
    lines: Sequence[Line], template_lines: tuple[str, ...], is_prompt: Callable[[str], bool]
) -> list[Unfilled]:
    parts = list(_parts(lines, template_lines))
    starts = [place for place, part in enumerate(parts) if part.is_field or part.is_heading]
    budget = iter(range(_MOST_PROMPTS_READ))

    def is_left(words: Wording, in_prose: bool) -> bool:
        if not words.folded or words.folded == _NO_RESPONSE or _PLACEHOLDER.fullmatch(words.folded):
            return True
        inner = _BRACKETED.fullmatch(words.written)
        may_be_prompt = (inner or in_prose) and len(words.written) <= _LONGEST_PROMPT
        return (
            bool(may_be_prompt) and next(budget, None) is not None and is_prompt(inner[1] if inner else words.written)
        )

    found = []
    for start, end in zip(starts, [*starts[1:], len(parts)], strict=False):
        first, *rest = parts[start:end]
        if not rest and not first.value.folded:
            # A heading may only introduce the next one.
            is_empty = first.is_field and not (end < len(parts) and _is_beneath(parts[end], first))
        elif first.value.folded:
            is_empty, rest = first.is_field and is_left(first.value, in_prose=False), []
        else:
            is_empty = all(not part.line.is_set_apart and is_left(part.words, in_prose=True) for part in rest)
        if is_empty:
            is_skipped = any(part.words.folded == _NO_RESPONSE for part in rest)
            weight = 3 if first.is_wanted else 2 if (rest or first.value.folded) and not is_skipped else 1
            found.append(Unfilled(first.label, [part.line for part in (first, *rest)], weight, is_skipped))
    return found


def _is_beneath(part: _Part, heading: _Part) -> bool:
    def level(line: Line) -> int:
        return len(line.text) - len(line.text.lstrip("#")) or 7

    return heading.is_heading and (not part.is_heading or level(part.line) > level(heading.line))
