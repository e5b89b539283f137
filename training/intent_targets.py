"""Labelled titles as the rows that the teacher and the student both learn to give."""

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from cqa_plugin.analysis import labels
from cqa_plugin.analysis.intent.model import ANSWER_TYPE, FLAGS, LEVEL1, LEVEL2, LEVEL3
from cqa_plugin.analysis.threads import LabelledTitle

WIDTH = FLAGS.stop


def encode(rows: Sequence[LabelledTitle]) -> np.ndarray:
    return np.array(
        [
            [row.level1 == name for name in labels.LEVEL1]
            + [row.answer_type == name for name in labels.ANSWER_TYPES]
            + [name in row.level2 for name in labels.LEVEL2]
            + [first in row.level3 for first, _ in labels.LEVEL3_PAIRS]
            + [row.vague, row.multiple]
            for row in rows
        ],
        dtype=np.float32,
    )


def probabilities(logits: torch.Tensor) -> torch.Tensor:
    choices = [logits[:, LEVEL1].softmax(1), logits[:, ANSWER_TYPE].softmax(1)]
    return torch.cat([*choices, logits[:, LEVEL2.start :].sigmoid()], dim=1)


def loss(logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    """Targets may be soft. An emotional title has no lower levels to learn."""
    asks = 1 - targets[:, labels.LEVEL1.index(labels.EMOTIONAL)]
    binary = binary_cross_entropy_with_logits(logits, targets, reduction="none")
    lower_levels = 0.4 * binary[:, LEVEL2].sum(1) + 0.9 * binary[:, LEVEL3].sum(1)
    return (
        cross_entropy(logits[:, LEVEL1], targets[:, LEVEL1])
        + 0.7 * cross_entropy(logits[:, ANSWER_TYPE], targets[:, ANSWER_TYPE])
        + (asks * lower_levels + binary[:, FLAGS].sum(1)).mean()
    )
