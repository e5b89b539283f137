"""A draft as the rules see it. What several rules ask is worked out once."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from cqa_plugin.analysis.labels import EMOTIONAL
from cqa_plugin.analysis.results import Intent
from cqa_plugin.analysis.text.markup import LINK

from . import cues
from .pasted import first_pasted_line
from .template import first_empty_field
from .wording import Wording

if TYPE_CHECKING:
    from cqa_plugin.analysis.text.reader import Question

SURE = 0.6


def substance(text: Wording) -> float:
    """The size of a text without its greetings, pleas and words that would fit any question."""
    return Wording.of(cues.EMPTY_WORDS.sub(" ", text.folded).replace("'", " ")).size


@dataclass(frozen=True)
class Draft:
    question: "Question"
    intent: Intent

    @cached_property
    def title(self) -> Wording:
        return Wording.of(self.question.title.document.marked)

    @cached_property
    def body(self) -> Wording:
        return Wording.of(self.question.body.document.marked)

    @cached_property
    def whole(self) -> Wording:
        return Wording(f"{self.title.written}\n{self.body.written}", f"{self.title.folded}\n{self.body.folded}")

    @cached_property
    def pasted(self) -> Wording | None:
        """The start of code or of a log that stands in the prose."""
        return first_pasted_line(self.body)

    @cached_property
    def empty_field(self) -> Wording | None:
        return first_empty_field(self.question.written_body, self.question.body.reader.boilerplate.template_lines)

    @cached_property
    def has_machine_text(self) -> bool:
        document = self.question.body.document
        return bool(document.code or document.quotes or self.pasted)

    @cached_property
    def shows_more(self) -> bool:
        """Part of the draft is no prose, so what the prose lacks may be there."""
        document = self.question.body.document
        return self.has_machine_text or bool(document.images or document.links)

    @cached_property
    def body_says_nothing(self) -> bool:
        if self.shows_more or self.body.size > 40:
            return False
        rest = self.body.folded.replace(self.title.folded.strip("?.!。"), " ")
        return substance(Wording.of(cues.TROUBLE.sub(" ", cues.PLACEHOLDER.sub(" ", rest)))) < 1

    @cached_property
    def asks_nothing(self) -> bool:
        return self.is_about(EMOTIONAL) and not self.whole.has(cues.ASKING)

    def is_about(self, *types: str) -> bool:
        return sum(self.intent.level1_probabilities[name] for name in types) >= SURE

    def expects(self, perspective: str) -> bool:
        return perspective in self.intent.level3 and self.intent.level3_probabilities[perspective] >= SURE

    def as_title(self, words: str) -> str | None:
        """A new title, with the site's prefix and the links that the old one had."""
        # Any other word may be the name of a command.
        if words.partition(" ")[0] in self.question.title.reader.lexicon.stop_set:
            words = words[0].upper() + words[1:]
        written = self.question.written_title
        links = iter(written.links)
        title = written.marked.removesuffix(self.title.written) + words
        return None if written.truncated else re.sub(LINK, lambda _: next(links), title)
