"""Finds the fields of an ask template that were left empty."""

from itertools import chain, pairwise

from cqa_plugin.analysis.text.markup import Document

from . import cues
from .wording import Wording


def _label(line: Wording) -> str:
    return line.folded.partition(":")[0].strip(" ?#*")


def first_empty_field(body: Document, template_lines: tuple[str, ...]) -> Wording | None:
    """A field is a line of the site's template, or a label common to many. Others may introduce what follows."""
    own = {_label(Wording.of(line)) for line in template_lines}
    openings = tuple(Wording.of(line.strip()).folded for line in template_lines)
    bare_labels = own | {_label(Wording.of(heading)) for heading in body.headings}

    def is_field(line: Wording) -> bool:
        return (
            _label(line) in own or line.folded.startswith(openings) or bool(cues.TEMPLATE_FIELD.fullmatch(_label(line)))
        )

    def is_bare(line: Wording) -> bool:
        _, colon, value = line.folded.partition(":")
        return not value.strip() if colon else _label(line) in bare_labels

    for line, following in pairwise(chain(Wording.of(body.marked).lines, [None])):
        if line and is_bare(line) and is_field(line) and (following is None or is_field(following)):
            return line.stripped(" :")
    return None
