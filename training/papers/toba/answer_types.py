"""The hierarchy's first layer: which of six types of answer a title asks for."""

from collections.abc import Callable, Sequence
from itertools import dropwhile, takewhile

from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer

from cqa_plugin.analysis.text.reader import Text
from cqa_plugin.analysis.text.tagger import TAGS
from training.papers.questions import gram_features, presence_vectorizer, question_word_place

Tagged = Sequence[tuple[str, str]]


def _focus(after: Tagged, before: Tagged) -> str:
    """The head of the first noun phrase after the question word. Chinese often has it before: 原因是什么."""
    phrase = takewhile(lambda item: item[1] == "noun", dropwhile(lambda item: item[1] != "noun", after))
    nouns = [word for word, _ in phrase] or [word for word, tag in before if tag == "noun"]
    return nouns[-1] if nouns else ""


def syntax_features(tagged: Tagged) -> list[str]:
    place = question_word_place([word for word, _ in tagged])
    start = place or 0
    verbs = [word for kind in ("verb", "auxiliary") for word, tag in (*tagged[start:], *tagged[:start]) if tag == kind]
    features = [f"main verb:{verb}" for verb in verbs[:1]]
    if place is None:
        return [*features, "question word:"]
    word, after = tagged[place][0], tagged[place + 1 :]
    next_word, next_tag = after[0] if after else ("", "")
    features.append(f"question word:{word}")
    if word in ("what", "which") or (word != "为什么" and any(part in word for part in ("什么", "哪", "啥"))):
        features += [f"focus:{_focus(after, tagged[:place])}", f"determiner:{next_tag in ('noun', 'adjective')}"]
    elif word == "how" and next_tag in ("adjective", "adverb"):
        features.append(f"focus adjective:{next_word}")
    elif word.startswith("多"):
        features.append(f"focus adjective:{word[1:]}")
    return features


def lexical_features(title: Text) -> list[str]:
    return gram_features(title.tokens)


def all_features(title: Text) -> list[str]:
    tagged = [(token, TAGS[tag]) for token, tag in zip(title.tokens, title.tags, strict=True)]
    return lexical_features(title) + syntax_features(tagged)


def type_classifier(features: Callable[[Text], list[str]] = all_features) -> Pipeline:
    """Takes titles. Its probabilities are in alphabetical order, as `ANSWER_TYPES` is."""
    return make_pipeline(
        FunctionTransformer(lambda titles: [features(title) for title in titles]),
        presence_vectorizer(),
        LogisticRegression(max_iter=300, tol=1e-3),
    )
