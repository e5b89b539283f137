"""A draft as the rules see it. What several rules ask is worked out once."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from cqa_plugin.analysis.odds import sigmoid
from cqa_plugin.analysis.results import Intent
from cqa_plugin.analysis.text.markup import IMAGE, LINK

from . import cues, forms
from .lines import Line, lines_of
from .pasted import first_pasted_line
from .template import Unfilled, unfilled
from .wording import Wording

if TYPE_CHECKING:
    from cqa_plugin.analysis.text.reader import Question

    from .model import HintModel

SURE = 0.6
_SURELY_A_PROMPT = _SURELY_NO_REQUEST = 0.7
_SURELY_ASKS, _HARDLY_ASKS = 0.85, 0.5
_FEW_WORDS = 4


def substance(text: Wording) -> float:
    """The size of a text without its greetings, pleas and words that would fit any question."""
    return Wording.of(cues.EMPTY_WORDS.sub(" ", text.folded).replace("'", " ")).size


def purpose_of(chances: Mapping[str, float]) -> str:
    """A draft may be half written, so it is taken to ask for help unless it clearly does not."""
    if chances["share"] + chances["spam"] >= _SURELY_NO_REQUEST:
        return "share"
    return "idea" if chances["idea"] >= SURE else "help"


@dataclass(frozen=True)
class Draft:
    question: "Question"
    intent: Intent
    purpose: str
    model: "HintModel"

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
    def lines(self) -> list[Line]:
        return lines_of(self.question.source)

    @cached_property
    def unfilled(self) -> list[Unfilled]:
        reader = self.question.body.reader

        def is_prompt(line: str) -> bool:
            return self.model.prompt_chance(reader.read(line, "text"), self.question.language) >= _SURELY_A_PROMPT

        return unfilled(self.lines, reader.boilerplate.template_lines, is_prompt)

    @cached_property
    def log_odds(self) -> dict[str, float]:
        return self.model.log_odds(self)

    @cached_property
    def site_shifts(self) -> dict[str, float]:
        return self.model.site_shifts(self)

    def chance(self, name: str) -> float:
        return sigmoid(self.log_odds[name])

    @cached_property
    def only_shares(self) -> bool:
        """By two models, of which either may be sure. A title alone shows too little of a purpose."""
        least = _SURELY_ASKS if self.purpose == "share" else _HARDLY_ASKS
        return bool(self.body.size) and self.chance("asks") < least

    @cached_property
    def vagueness(self) -> float:
        return self.model.vagueness(self, self.question.title)

    @cached_property
    def form(self) -> str:
        """One of `outlines.OUTLINES`. A title's intent does not tell a fault from a how-to, so a model does."""
        if self.purpose == "idea":
            return "idea"
        if self.log_odds["fault"] > 0:
            return "fault"
        if self.intent.level1 in ("choice", "contrast", "entity"):
            return "choice"
        return "how_to" if self.intent.level1 == "procedure" else "other"

    @cached_property
    def picture_at(self) -> int | None:
        """The place in `body` of the first picture, or link to one."""
        links = iter(self.question.body.document.links)
        marks = re.finditer(f"[{IMAGE}{LINK}]", self.body.written)
        pictures = (mark for mark in marks if mark[0] == IMAGE or forms.PICTURE_ADDRESS.search(next(links, "")))
        return next((picture.start() for picture in pictures), None)

    @cached_property
    def all_text(self) -> Wording:
        """With its code, its quotations and the site's boilerplate."""
        title, body = self.question.written_title, self.question.written_body
        return Wording.of("\n".join([title.marked, body.marked, *body.code, *body.quotes]))

    def has_anywhere(self, pattern: re.Pattern[str]) -> bool:
        return self.all_text.has(pattern)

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
        rest = Wording.of(self.body.folded.replace(self.title.folded.strip("?.!。"), " "))
        return rest.size <= _FEW_WORDS or substance(rest) < 1

    def as_title(self, words: str) -> str | None:
        """A new title, with the site's prefix and the links that the old one had."""
        # Any other word may be the name of a command.
        if words.partition(" ")[0] in self.question.title.reader.lexicon.stop_set:
            words = words[0].upper() + words[1:]
        written = self.question.written_title
        links = iter(written.links)
        title = written.marked.removesuffix(self.title.written) + words
        return None if written.truncated else re.sub(LINK, lambda _: next(links), title)
