"""What the hints have learned: of drafts, of titles, of templates, and of what helpers ask for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from cqa_plugin.analysis.labels import DETAILS
from cqa_plugin.analysis.layers import HintLayer
from cqa_plugin.analysis.odds import logit, sigmoid
from cqa_plugin.analysis.text.encoder import encoder
from cqa_plugin.analysis.text.markup import Document
from cqa_plugin.analysis.text.reader import Reader, Text
from cqa_plugin.analysis.threads import Thread
from cqa_plugin.analysis.weights import Floats

from .better_title import Offer
from .draft import Draft
from .features import draft_example, line_example, offer_example, picture_example, sentence_example, title_example
from .heads import Heads
from .wording import Wording

FIRST_REPLIES = 3
_MOST_SENTENCES, _LONGEST_SENTENCE = 12, 300
ASKS = 0.0
"""The log odds from which a sentence counts as asking for a detail."""


@dataclass(frozen=True)
class LanguageHeads:
    draft: Heads
    """`asks` for help, `complains`, reports a `fault`, is too `thin` to answer; and if so, `lacks.NAME`."""
    title: Heads
    offer: Heads
    picture: Heads
    line: Heads
    sentence: Heads
    """Which of `labels.DETAILS` a sentence of a reply asks for."""
    usual_requests: np.ndarray
    """For each detail, the bias and the slope that turn a draft's `lack` of it into the log odds of a request."""


@dataclass(frozen=True)
class HintModel:
    en: LanguageHeads
    zh: LanguageHeads
    site: HintLayer | None = None
    figures: dict[str, float] = field(default_factory=dict)

    def _of(self, language: str) -> LanguageHeads:
        return self.zh if language == "zh" else self.en

    def log_odds(self, draft: Draft) -> dict[str, float]:
        return self._of(draft.question.language).draft.log_odds(draft_example(draft))

    def vagueness(self, draft: Draft, title: Text) -> float:
        return sigmoid(self._of(draft.question.language).title.log_odds(title_example(draft, title))["vague"])

    def offer_chance(self, draft: Draft, offer: Offer) -> float:
        """That it would be a good title."""
        return sigmoid(self._of(draft.question.language).offer.log_odds(offer_example(draft, offer))["good"])

    def pictured_error_chance(self, draft: Draft) -> float:
        """That its picture shows an error or a log, which its words do not give."""
        return sigmoid(self._of(draft.question.language).picture.log_odds(picture_example(draft))["error"])

    def likeness(self, one: Wording, other: Wording, language: str) -> float:
        """Of two sentences' subjects, as a cosine."""
        return float(encoder(language).encode(one.folded).vector @ encoder(language).encode(other.folded).vector)

    def prompt_chance(self, line: Text, language: str) -> float:
        """That a line is a template's own request to fill something in."""
        return sigmoid(self._of(language).line.log_odds(line_example(line, language))["prompt"])

    def usual_requests(self, draft: Draft) -> Floats:
        """The log odds that a typical forum's helpers ask for each of `labels.DETAILS`."""
        bias, slope = self._of(draft.question.language).usual_requests
        return bias + slope * lack(draft.log_odds)

    def site_shifts(self, draft: Draft) -> dict[str, float]:
        """How much more than that this site's helpers ask for each, on questions like this one."""
        shifts = self.site.shifts(draft.question.language, draft.question.encoded.topic) if self.site else None
        return {} if shifts is None else dict(zip(DETAILS, shifts.tolist(), strict=True))

    def requested(self, thread: Thread, reader: Reader, language: str) -> set[str]:
        """The details that its first helpers asked for."""
        heads = self._of(language).sentence
        return {
            detail
            for sentence in helpers_sentences(thread, reader)
            for detail, log_odds in heads.log_odds(sentence_example(sentence)).items()
            if log_odds >= ASKS
        }


def lack(log_odds: Mapping[str, float]) -> Floats:
    """From a draft's log odds, those that it cannot be answered without each of `labels.DETAILS`."""
    return np.array([logit(sigmoid(log_odds["thin"]) * sigmoid(log_odds[f"lacks.{detail}"])) for detail in DETAILS])


def helpers_sentences(thread: Thread, reader: Reader) -> Iterator[Text]:
    for reply in thread.replies_by_others[:FIRST_REPLIES]:
        prose = Wording.of(reader.read(reply.body, thread.markup).document.prose)
        for sentence in islice(prose.sentences, _MOST_SENTENCES):
            yield Text(Document(marked=sentence.written[:_LONGEST_SENTENCE]), reader)
