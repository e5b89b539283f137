"""Supervised LDA (Blei and McAuliffe, 2007): topics that are drawn to tell answered from unanswered."""

from collections.abc import Sequence

import numpy as np

from .heuristics import Posted

TOPICS = 50
MOST_QUESTIONS = 6_000
MOST_WORDS = 60
SWEEPS = 100
_INFERENCE_SWEEPS = 20


def topic_shares(train: Sequence[Posted], questions: Sequence[Posted]) -> np.ndarray:
    """Each question is inferred alone and without its outcome, even one that is in `train`."""
    import tomotopy  # of the training extra

    # With more than one worker, a seed does not fix the result.
    model = tomotopy.SLDAModel(k=TOPICS, vars="b", min_df=5, seed=0)
    for question in train[-MOST_QUESTIONS:]:
        model.add_doc(question.words[:MOST_WORDS], [float(question.unanswered)], ignore_empty_words=True)
    model.train(SWEEPS, workers=1)
    vocabulary = set(model.used_vocabs)
    known = [[word for word in question.words[:MOST_WORDS] if word in vocabulary] for question in questions]
    inferred, _ = model.infer([model.make_doc(words) for words in known if words], _INFERENCE_SWEEPS, workers=1)
    shares = np.full((len(questions), TOPICS), 1 / TOPICS)
    shares[[bool(words) for words in known]] = inferred
    return shares
