"""One network gives every level at once, so that the levels inform each other."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from cqa_plugin.analysis import labels
from cqa_plugin.analysis.network import Batch, Network, Passage, softmax
from cqa_plugin.analysis.odds import sigmoid
from cqa_plugin.analysis.results import Intent
from cqa_plugin.analysis.text.lexicon import Lexicon
from cqa_plugin.analysis.text.reader import Text
from cqa_plugin.analysis.weights import Floats

# The network's outputs. Level 3 gives the first of each pair; the flags are vague and multiple.
LEVEL1, ANSWER_TYPE, LEVEL2, LEVEL3, FLAGS = slice(0, 14), slice(14, 20), slice(20, 33), slice(33, 37), slice(37, 39)
_MOST_HIDDEN_TYPES = 2
_HIDDEN_TYPE_THRESHOLD = 0.36


@dataclass(frozen=True)
class IntentModel:
    networks: tuple[Network, ...]
    flag_thresholds: dict[str, list[float]]
    """For each language, the probabilities from which a title is called vague, and multiple."""
    figures: dict[str, Any] = field(default_factory=dict)

    def logits(self, title: Text, lexicon: Lexicon) -> Floats:
        batch = Batch([Passage.of(title)], lexicon)
        return np.mean([network.logits(batch)[0] for network in self.networks], axis=0)

    def predict(self, title: Text, language: str, lexicon: Lexicon) -> Intent:
        return decode(self.logits(title, lexicon), self.flag_thresholds.get(language, [1.0, 1.0]))


def decode(logits: Floats, flag_thresholds: list[float]) -> Intent:
    level1 = dict(zip(labels.LEVEL1, softmax(logits[LEVEL1]).tolist(), strict=True))
    answer_types = dict(zip(labels.ANSWER_TYPES, softmax(logits[ANSWER_TYPE]).tolist(), strict=True))
    chances = list(map(sigmoid, logits.tolist()))
    surface = max(level1, key=level1.__getitem__)
    ranked = sorted(zip(chances[LEVEL2], labels.LEVEL2, strict=True), reverse=True)
    hidden = [name for chance, name in ranked if chance >= _HIDDEN_TYPE_THRESHOLD and name != surface]
    level3: dict[str, float] = {}
    for (first, second), chance in zip(labels.LEVEL3_PAIRS, chances[LEVEL3], strict=True):
        level3 |= {first: chance, second: 1 - chance}
    vague, multiple = chances[FLAGS]
    asks = surface != labels.EMOTIONAL
    return Intent(
        level1=surface,
        level2=(surface, *hidden[:_MOST_HIDDEN_TYPES]) if asks else (),
        level3=tuple(max(pair, key=level3.__getitem__) for pair in labels.LEVEL3_PAIRS) if asks else (),
        answer_type=max(answer_types, key=answer_types.__getitem__),
        level1_probabilities=level1,
        answer_type_probabilities=answer_types,
        level3_probabilities=level3,
        vague=vague >= flag_thresholds[0],
        multiple=multiple >= flag_thresholds[1],
        vague_probability=vague,
        multiple_probability=multiple,
    )
