"""Networks and a linear model give the kind of reply together; a site's own layer then adjusts the two totals."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from cqa_plugin.analysis.labels import ANSWER_KINDS, KINDS
from cqa_plugin.analysis.linear import Example, Explanation, Linear
from cqa_plugin.analysis.network import Network, Passage, softmax
from cqa_plugin.analysis.odds import logit, sigmoid
from cqa_plugin.analysis.reasons import Reason, main_reasons
from cqa_plugin.analysis.text.lexicon import Lexicon
from cqa_plugin.analysis.weights import Floats

from .features import REASON_CODES
from .spam import is_doubtful

_ANSWERS = len(ANSWER_KINDS)


class Score(NamedTuple):
    quality: float
    non_answer: float
    kind: str
    reasons: tuple[Reason, ...]
    doubtful_spam: bool


@dataclass(frozen=True)
class QualityModel:
    networks: tuple[Network, ...]
    linear: Linear
    starter_non_answer_rate: float
    site_good: Linear | None = None
    site_non_answer: Linear | None = None
    site_non_answer_rate: float | None = None
    figures: dict[str, Any] = field(default_factory=dict)

    @property
    def non_answer_rate(self) -> float:
        """The share of non-answers that the scores assume."""
        return self.site_non_answer_rate or self.starter_non_answer_rate

    def network_logits(self, example: Example, passage: Passage, lexicon: Lexicon) -> Floats:
        context = self.linear.centred(example)
        return np.sum([network.logits(passage, lexicon, context) for network in self.networks], axis=0)

    def starter_chances(self, example: Example, network_logits: Floats) -> Floats:
        """The probability of each kind, before what was learned of a site."""
        return softmax((network_logits + self.linear.logits(example)).astype(np.float64))

    def totals(self, example: Example, chances: Floats) -> tuple[float, float]:
        """The probabilities of a good answer and of no answer."""
        good, non_answer = starter_totals(chances)
        if self.site_good:
            good = sigmoid(self.site_good.log_odds(example.with_prior(logit(good))))
        if self.site_non_answer:
            non_answer = sigmoid(self.site_non_answer.log_odds(example.with_prior(logit(non_answer))))
        return good, min(non_answer, 1 - good)

    def score(self, example: Example, passage: Passage, lexicon: Lexicon) -> Score:
        network_logits = self.network_logits(example, passage, lexicon)
        chances = self.starter_chances(example, network_logits)
        good, non_answer = self.totals(example, chances)
        if non_answer > 0.5:
            kind = KINDS[_ANSWERS + int(chances[_ANSWERS:].argmax())]
        else:
            kind = "good" if good >= (1 - non_answer) / 2 else "thin"
        explanation = self._explain(example, network_logits, chances, kind)
        reasons = main_reasons(explanation.by_reason(REASON_CODES), explanation.words.items())
        doubtful = kind == "spam" and is_doubtful(
            float(chances[KINDS.index(kind)]),
            has_words=example.measures["length"] > 0,
            has_link=bool(example.measures["links"]),
        )
        return Score(round(good, 4), round(non_answer, 4), kind, reasons, doubtful)

    def _explain(self, example: Example, network_logits: Floats, chances: Floats, kind: str) -> Explanation:
        # The log odds of `good` move as its logit does against the other kinds, each weighed by its probability.
        against = np.append(1, -chances[1:] / max(chances[1:].sum(), 1e-12))
        explanation = self.linear.explain(example, against)
        reading = float(network_logits @ against)
        if (reading > 0) == (kind == "good"):
            explanation.groups[f"reads_{kind}"] = reading
        if self.site_good:
            return self.site_good.explain_over(example.with_prior(logit(chances[0])), explanation)
        return explanation


def starter_totals(chances: Floats) -> tuple[float, float]:
    return float(chances[0]), float(chances[_ANSWERS:].sum())
