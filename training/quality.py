"""Trains the starter quality model on the labelled replies and on a teacher's view of many more."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax
from torch.nn.functional import cross_entropy

from cqa_plugin.analysis import network as served
from cqa_plugin.analysis.fitting import Gains, fit_linear
from cqa_plugin.analysis.labels import ANSWER_KINDS, KINDS
from cqa_plugin.analysis.linear import Linear
from cqa_plugin.analysis.quality.model import QualityModel, Reading
from cqa_plugin.analysis.text.lexicon import Lexicon

from .network import Network
from .replies import Row
from .teacher import Pieces, Teacher

WIDTH, FIRST_WIDTH = 96, 128
EPOCHS, FIRST_EPOCHS, TEACHER_EPOCHS = 8, 6, 2
DROPOUT = 0.1
GAINS = Gains(measures=0.3, vector=1.0, grams=3.0)
TEACHER_SHARE = 0.4
_TITLE_PIECES, _HEAD_PIECES, _TAIL_PIECES = 16, 38, 14


@dataclass(frozen=True)
class Lesson:
    """One language's replies, with the teacher's logits for each."""

    labelled: list[Row]
    unlabelled: list[Row]
    logits: np.ndarray


def linear_model(rows: list[Row]) -> Linear:
    return fit_linear([row.example for row in rows], [row.kind for row in rows], GAINS)


def context_of(rows: list[Row], linear: Linear) -> tuple[np.ndarray, np.ndarray]:
    """The centred measures in units of their spread, and that spread."""
    context = linear.apply([row.example for row in rows]).centred
    spread = 2 * np.maximum(context.std(axis=0), 0.1)
    return context / spread, spread


def pieces_of(rows: list[Row], teacher: Teacher) -> Pieces:
    """The start of the title, then both ends of the reply."""
    titles = teacher.encoder.pieces([row.title for row in rows], _TITLE_PIECES)
    texts = [pieces[1:] for pieces in teacher.encoder.pieces([row.text for row in rows], 512)]
    return [
        title + text[:_HEAD_PIECES] + text[_HEAD_PIECES:][-_TAIL_PIECES:]
        for title, text in zip(titles, texts, strict=True)
    ]


def teach(language: str, labelled: list[Row], unlabelled: list[Row]) -> Lesson:
    context, _ = context_of(labelled + unlabelled, linear_model(labelled))
    teacher = Teacher(language, len(KINDS), context.shape[1])
    pieces, kinds = pieces_of(labelled + unlabelled, teacher), np.array([row.kind for row in labelled])
    teacher.fit(pieces[: len(labelled)], context, kinds, cross_entropy, TEACHER_EPOCHS)
    return Lesson(labelled, unlabelled, teacher.logits(pieces, context).numpy())


def read(model: QualityModel, rows: list[Row], lexicon: Lexicon) -> Reading:
    return model.read([row.example for row in rows], [row.passage for row in rows], lexicon)


def build(lessons: list[Lesson], dev: list[Row], lexicon: Lexicon) -> QualityModel:
    labelled = [row for lesson in lessons for row in lesson.labelled]
    return distilled(of_labels_alone(labelled, dev, lexicon), lessons, dev, lexicon)


def of_labels_alone(rows: list[Row], dev: list[Row], lexicon: Lexicon) -> QualityModel:
    kinds, epochs = np.array([row.kind for row in rows]), [range(len(rows))] * FIRST_EPOCHS
    return calibrated(_trained(rows, kinds, epochs, linear_model(rows), FIRST_WIDTH, lexicon), dev, lexicon)


def distilled(first: QualityModel, lessons: list[Lesson], dev: list[Row], lexicon: Lexicon) -> QualityModel:
    """The first model and the encoder err on different replies, so they teach together."""
    rows = [row for lesson in lessons for row in lesson.labelled + lesson.unlabelled]
    logits = np.log(read(first, rows, lexicon).chances) + np.concatenate([lesson.logits for lesson in lessons])
    targets = softmax(logits / 2, axis=1)
    labelled = [number for number, row in enumerate(rows) if row.kind is not None]
    others = [number for number, row in enumerate(rows) if row.kind is None]
    targets[labelled] *= TEACHER_SHARE
    targets[labelled, [rows[number].kind for number in labelled]] += 1 - TEACHER_SHARE
    shuffler = random.Random(0)
    epochs = [[*labelled, *shuffler.sample(others, len(others) // 2)] for _ in range(EPOCHS)]
    return calibrated(_trained(rows, targets, epochs, first.linear, WIDTH, lexicon), dev, lexicon)


def _trained(
    rows: list[Row], targets: np.ndarray, epochs: Sequence[Sequence[int]], linear: Linear, width: int, lexicon: Lexicon
) -> QualityModel:
    context, spread = context_of(rows, linear)
    torch.manual_seed(0)
    network = Network(lexicon, width, len(KINDS), DROPOUT, context.shape[1])
    network.fit(epochs, [row.passage for row in rows], context, targets, cross_entropy, 0)
    return QualityModel(network.export(spread), linear, 0.0)


def calibrated(model: QualityModel, dev: list[Row], lexicon: Lexicon) -> QualityModel:
    """Weighs the network against the linear model, and shifts each kind, for the least log loss."""
    reading = read(model, dev, lexicon)
    of_network, of_linear = reading.of_network, reading.terms.logits
    kinds = np.array([row.kind for row in dev])

    def log_loss(values: np.ndarray) -> float:
        logits = values[0] * of_network + values[1] * of_linear + values[2:]
        return -log_softmax(logits, axis=1)[np.arange(len(dev)), kinds].mean() + 2e-3 * values[2:] @ values[2:]

    network_share, linear_share, *shifts = minimize(log_loss, [0.3, 0.3] + [0.0] * len(KINDS)).x.tolist()
    out = model.network.out
    network = replace(model.network, out=served.Layer(out.weight * network_share, out.bias * network_share))
    linear = model.linear.scaled(linear_share, np.array(shifts))
    return QualityModel(network, linear, float(np.mean(kinds >= len(ANSWER_KINDS))))
