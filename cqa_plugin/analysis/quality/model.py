"""A network and a linear model give the kind of reply together; a site's own layer then adjusts the two totals."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from cqa_plugin.analysis.labels import ANSWER_KINDS, KINDS
from cqa_plugin.analysis.layers import QualityLayer
from cqa_plugin.analysis.linear import Example, Explanation, Linear, Terms
from cqa_plugin.analysis.network import Batch, Network, Passage, softmax
from cqa_plugin.analysis.odds import logit, sigmoid
from cqa_plugin.analysis.reasons import MOST_REASONS, Reason
from cqa_plugin.analysis.results import is_spam
from cqa_plugin.analysis.text.lexicon import Lexicon
from cqa_plugin.analysis.weights import Floats

from .features import REASON_CODES

REPLIES_AT_ONCE = 24  # more would not fit in the processor's cache
_ANSWERS, _SPAM = len(ANSWER_KINDS), KINDS.index("spam")
_READS_SPAM = Reason("reads_spam", raises=False)


class Score(NamedTuple):
    quality: float
    non_answer: float
    kind: str
    spam: float
    reasons: tuple[Reason, ...]


class Reading(NamedTuple):
    """The starter model's view of some replies, before what was learned of a site. A row a reply."""

    terms: Terms
    of_network: Floats
    chances: Floats
    """Of each kind."""
    gists: Floats
    """What the network passes on to the state model."""

    def of_kind(self, kind: str) -> list[float]:
        return self.chances[:, KINDS.index(kind)].tolist()

    def by_kind(self) -> list[dict[str, float]]:
        return [dict(zip(KINDS, row, strict=True)) for row in self.chances.tolist()]

    def with_second_look(self, spam: Sequence[float], filler: Sequence[float]) -> "Reading":
        """The spam model has the last word on that kind, and the others share what is left. Filler is off topic."""
        others = softmax((self.of_network + self.terms.logits)[:, :_SPAM]) * (1 - np.array(filler))[:, None]
        others[:, KINDS.index("off_topic")] += filler
        return self._replace(chances=np.column_stack([others * (1 - np.array(spam))[:, None], spam]))


@dataclass(frozen=True)
class QualityModel:
    network: Network
    linear: Linear
    starter_non_answer_rate: float
    site: QualityLayer | None = None
    figures: dict[str, Any] = field(default_factory=dict)

    @property
    def non_answer_rate(self) -> float:
        """The share of non-answers that the scores assume."""
        return (self.site and self.site.non_answer_rate) or self.starter_non_answer_rate

    def read(self, examples: Sequence[Example], passages: Sequence[Passage], lexicon: Lexicon) -> Reading:
        terms = self.linear.apply(examples)
        outputs = np.zeros((len(examples), len(self.network.out.bias)))
        for start in range(0, len(examples), REPLIES_AT_ONCE):
            rows = slice(start, start + REPLIES_AT_ONCE)
            outputs[rows] = self.network.logits(Batch(passages[rows], lexicon), terms.centred[rows])
        of_network, gists = outputs[:, : len(KINDS)], np.tanh(outputs[:, len(KINDS) :])
        return Reading(terms, of_network, softmax(of_network + terms.logits), gists)

    def gist_of_opening(self, passage: Passage, lexicon: Lexicon) -> Floats:
        context = np.zeros((1, len(self.linear.names)), np.float32)
        return np.tanh(self.network.logits(Batch([passage], lexicon), context)[0, len(KINDS) :])

    def totals(self, examples: Sequence[Example], chances: Floats) -> tuple[list[float], list[float]]:
        """Each reply's probability of being a good answer, and of being no answer."""
        good, non_answer = starter_totals(chances)
        if self.site:
            good = _adjusted(self.site.good, examples, good)
            non_answer = _adjusted(self.site.non_answer, examples, non_answer)
        return good, [min(chance, 1 - other) for chance, other in zip(non_answer, good, strict=True)]

    def score(self, reading: Reading) -> list[Score]:
        examples = reading.terms.examples
        goods, non_answers = self.totals(examples, reading.chances)
        kinds = list(map(_kind, goods, non_answers, reading.chances.tolist()))
        scores = []
        for example, good, non_answer, kind, spam, explanation in zip(
            examples, goods, non_answers, kinds, reading.of_kind("spam"), self._explain(reading, kinds), strict=True
        ):
            reasons = explanation.reasons(REASON_CODES, example.words)
            if kind == "spam":  # whatever a site's layer makes of the help that it hides in
                good, non_answer = min(good, 1 - spam), max(non_answer, spam)
                against = [reason for reason in reasons if not reason.raises and reason != _READS_SPAM]
                reasons = (_READS_SPAM, *against)[:MOST_REASONS]
            scores.append(Score(round(good, 4), round(non_answer, 4), kind, round(spam, 4), reasons))
        return scores

    def _explain(self, reading: Reading, kinds: list[str]) -> list[Explanation]:
        # The log odds of `good` move as its logit does against the other kinds, each weighed by its probability.
        against = -reading.chances / np.maximum(reading.chances[:, 1:].sum(axis=1, keepdims=True), 1e-12)
        against[:, 0] = 1
        explanations = reading.terms.explain(against)
        shares = (reading.of_network * against).sum(axis=1).tolist()
        for explanation, share, kind in zip(explanations, shares, kinds, strict=True):
            if (share > 0) == (kind == "good"):
                explanation.groups[f"reads_{kind}"] = share
        if self.site is None or self.site.good is None:
            return explanations
        good, _ = starter_totals(reading.chances)
        return self.site.good.apply(with_priors(reading.terms.examples, good)).explain_over(explanations)


def starter_totals(chances: Floats) -> tuple[list[float], list[float]]:
    return chances[:, 0].tolist(), chances[:, _ANSWERS:].sum(axis=1).tolist()


def with_priors(examples: Sequence[Example], chances: Sequence[float]) -> list[Example]:
    return list(map(Example.with_prior, examples, map(logit, chances)))


def _adjusted(site: Linear | None, examples: Sequence[Example], chances: list[float]) -> list[float]:
    return list(map(sigmoid, site.log_odds(with_priors(examples, chances)))) if site else chances


def _kind(good: float, non_answer: float, chances: list[float]) -> str:
    if is_spam(round(chances[_SPAM], 4)):
        return "spam"
    if non_answer > 0.5:
        return KINDS[chances.index(max(chances[_ANSWERS:_SPAM]), _ANSWERS)]
    return "good" if good >= (1 - non_answer) / 2 else "thin"
