"""The starter model knows forums in general; a site's layer takes its log odds as a prior."""

from dataclasses import dataclass, field
from typing import Any

from cqa_plugin.analysis.linear import Example, Linear
from cqa_plugin.analysis.odds import sigmoid
from cqa_plugin.analysis.reasons import Reason, main_reasons

from .features import REASON_CODES


@dataclass(frozen=True)
class RiskModel:
    starter: Linear
    site: Linear | None = None
    figures: dict[str, Any] = field(default_factory=dict)

    def with_prior(self, example: Example) -> Example:
        return example.with_prior(self.starter.log_odds(example))

    def probability(self, example: Example) -> float:
        return sigmoid(self.site.log_odds(self.with_prior(example)) if self.site else self.starter.log_odds(example))

    def score(self, example: Example) -> tuple[float, tuple[Reason, ...]]:
        explanation = self.starter.explain(example)
        if self.site:
            explanation = self.site.explain_over(self.with_prior(example), explanation)
        reasons = main_reasons(explanation.by_reason(REASON_CODES), explanation.words.items())
        return round(self.probability(example), 4), reasons
