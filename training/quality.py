"""Trains the starter quality model on the labelled replies, and calibrates it on the dev threads."""

import random
from dataclasses import dataclass, replace

import numpy as np
import torch
from scipy.optimize import minimize
from scipy.special import log_softmax

from cqa_plugin.analysis import network as served
from cqa_plugin.analysis.fitting import Gains, fit_linear
from cqa_plugin.analysis.intent.model import IntentModel
from cqa_plugin.analysis.labels import ANSWER_KINDS, KINDS
from cqa_plugin.analysis.linear import Example
from cqa_plugin.analysis.network import Passage
from cqa_plugin.analysis.quality.features import ThreadFeatures
from cqa_plugin.analysis.quality.model import QualityModel
from cqa_plugin.analysis.text.lexicon import Lexicon
from cqa_plugin.analysis.text.reader import Reader
from cqa_plugin.analysis.threads import Thread

from . import corpus
from .network import Network

NETWORKS = 2
EPOCHS = 6
DROPOUT = 0.1
GAINS = Gains(measures=0.3, vector=1.0, grams=3.0)


@dataclass(frozen=True)
class Row:
    example: Example
    passage: Passage
    kind: int


def rows_of(threads: list[Thread], reader: Reader, intents: IntentModel) -> list[Row]:
    rows = []
    for thread in threads:
        question = reader.read_question(thread.title, thread.body, thread.markup)
        intent = intents.predict(question.title, question.language, reader.lexicon)
        features = ThreadFeatures(thread, question, intent, reader)
        rows += [
            Row(features.example(place), features.passage(place), KINDS.index(reply.kind))
            for place, reply in enumerate(thread.replies)
            if reply.kind and features.language(place) != "other"
        ]
    return rows


def split_rows(split: str, reader: Reader, intents: IntentModel) -> list[Row]:
    threads = [thread for language in corpus.LANGUAGES for thread in corpus.labelled_threads(language, split)]
    dice = random.Random(0)
    variants = [_variant(thread, dice) for thread in threads if thread.id.startswith(corpus.WRITTEN)]
    return rows_of(threads + variants, reader, intents)


def _variant(thread: Thread, dice: random.Random) -> Thread:
    """A written thread again, with what must not change a kind: a body, another order, a token of code in spam."""
    replies = [
        replace(reply, body=f"{reply.body}\n\n```\n{'x' * dice.randint(3, 40)}\n```") if reply.kind == "spam" else reply
        for reply in thread.replies
    ]
    body = " ".join([thread.title] * dice.randint(1, 5))
    return replace(thread, body=body, replies=tuple(dice.sample(replies, len(replies))))


def build(train: list[Row], dev: list[Row], lexicon: Lexicon, count: int = NETWORKS) -> QualityModel:
    kinds = np.array([row.kind for row in train])
    linear = fit_linear([row.example for row in train], kinds.tolist(), GAINS)
    context = np.array([linear.centred(row.example) for row in train])
    spread = 2 * np.maximum(context.std(axis=0), 0.1)
    networks = []
    for seed in range(count):
        torch.manual_seed(seed)
        network = Network(lexicon, len(KINDS), DROPOUT, context.shape[1])
        passages, loss = [row.passage for row in train], torch.nn.functional.cross_entropy
        network.fit([range(len(train))] * EPOCHS, passages, context / spread, kinds, loss, seed)
        networks.append(network.export(spread))
    return calibrated(QualityModel(tuple(networks), linear, 0.0), dev, lexicon)


def calibrated(model: QualityModel, dev: list[Row], lexicon: Lexicon) -> QualityModel:
    """Weighs the networks against the linear model, and shifts each kind, for the least log loss."""
    of_networks = np.array([model.network_logits(row.example, row.passage, lexicon) for row in dev])
    of_linear = np.array([model.linear.logits(row.example) for row in dev])
    kinds = np.array([row.kind for row in dev])

    def log_loss(values: np.ndarray) -> float:
        logits = values[0] * of_networks + values[1] * of_linear + values[2:]
        return -log_softmax(logits, axis=1)[np.arange(len(dev)), kinds].mean() + 2e-3 * values[2:] @ values[2:]

    network_share, linear_share, *shifts = minimize(log_loss, [0.3, 0.3] + [0.0] * len(KINDS)).x.tolist()
    networks = tuple(
        replace(net, out=served.Layer(net.out.weight * network_share, net.out.bias * network_share))
        for net in model.networks
    )
    linear = model.linear.scaled(linear_share, np.array(shifts))
    return QualityModel(networks, linear, float(np.mean(kinds >= len(ANSWER_KINDS))))
