"""A title's features, and their ranking by information gain."""

import numpy as np
from scipy import sparse
from sklearn.cluster import MiniBatchKMeans
from sklearn.preprocessing import normalize

from cqa_plugin.analysis.text.lexicon import SPECIAL_WORDS, Lexicon
from cqa_plugin.analysis.text.reader import Text
from cqa_plugin.analysis.text.tagger import ADJECTIVE, NOUN, TAGS, VERB
from training.papers.information import mutual_information
from training.papers.questions import gram_features, question_word_place

from .patterns import matching_patterns

GRAM_FAMILIES = ("1-grams", "2-grams", "3-grams")
FAMILIES = (*GRAM_FAMILIES, "patterns", "word structure", "tag structure", "semantic structure")
CLASSES = 500
_MOST_COUNTED = 5


def semantic_classes(lexicon: Lexicon) -> np.ndarray:
    """A class for each word of the lexicon, in place of HowNet's hypernyms. Each kind of unknown word has its own."""
    vectors = normalize(lexicon.vectors[len(SPECIAL_WORDS) :].astype(np.float32))
    clusters = MiniBatchKMeans(CLASSES, batch_size=4_096, max_iter=5, n_init=1, random_state=0).fit_predict(vectors)
    return np.concatenate([CLASSES + np.arange(len(SPECIAL_WORDS)), clusters])


def title_features(title: Text, classes: np.ndarray) -> list[str]:
    tokens, tags, meanings = title.tokens, title.tags.tolist(), classes[title.ids].tolist()
    features = [
        *gram_features(tokens),
        *(f"patterns:{pattern}" for pattern in matching_patterns(tokens)),
        *(f"word structure:first {word}" for word in title.words[:1]),
        *(f"word structure:last {word}" for word in title.words[-1:]),
        *(f"tag structure:{min(tags.count(tag), _MOST_COUNTED)} {TAGS[tag]}s" for tag in (NOUN, VERB, ADJECTIVE)),
        *(f"semantic structure:{meaning}" for meaning in meanings),
    ]
    place = question_word_place(tokens)
    if place is not None:
        for family, items in (("word", tokens), ("tag", [TAGS[tag] for tag in tags]), ("semantic", meanings)):
            before, _, after = ("^", *items, "$")[place : place + 3]
            features += [
                f"{family} structure:{before} <{tokens[place]}>",
                f"{family} structure:<{tokens[place]}> {after}",
            ]
    return features


def by_information_gain(x: sparse.csr_matrix, classes: np.ndarray) -> np.ndarray:
    """The columns of a matrix of 0 and 1, the most informative of the class numbers first."""
    members = sparse.csr_matrix((np.ones(len(classes)), (np.arange(len(classes)), classes)))
    present = (x.T @ members).toarray()
    tables = np.stack([present, np.bincount(classes) - present], axis=1)
    return np.argsort(-mutual_information(tables), kind="stable")
