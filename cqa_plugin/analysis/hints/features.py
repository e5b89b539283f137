"""What the hints' models read of a draft and its parts, and of a reply's sentence."""

from math import log1p

import numpy as np

from cqa_plugin.analysis.linear import Example
from cqa_plugin.analysis.odds import logit
from cqa_plugin.analysis.text.encoder import Encoded, encoder
from cqa_plugin.analysis.text.grams import distinct, word_grams
from cqa_plugin.analysis.text.markup import Document
from cqa_plugin.analysis.text.reader import Text
from cqa_plugin.analysis.weights import Floats

from . import forms
from .better_title import Offer
from .draft import Draft, substance
from .wording import Wording

_BODY_TOKENS = 300
_LONGEST_LINE = 200
_USUAL_SIZE, _LONG_TITLE = 50, 15  # words
_BEFORE_A_PICTURE, _AFTER_A_PICTURE = 110, 60  # characters


def _unit(vector: Floats) -> Floats:
    return vector / np.linalg.norm(vector)


def _of_line(text: Text, language: str) -> Encoded:
    return encoder(language).encode(text.plain[:_LONGEST_LINE])


def _of_intent(draft: Draft) -> dict[str, float]:
    intent = draft.intent
    return {
        "vague": max(-7.0, min(7.0, logit(intent.vague_probability))),
        **{f"intent.{name}": chance for name, chance in intent.level1_probabilities.items()},
        **{f"expects.{name}": chance for name, chance in intent.level3_probabilities.items()},
    }


def draft_example(draft: Draft) -> Example:
    question, body, whole = draft.question, draft.question.body.document, draft.whole
    signs = {
        "no_body": draft.body.size < 3,
        "quotes": body.quotes,
        "pasted": draft.pasted,
        "picture": draft.picture_at is not None,
        "links": body.links,
        "version": draft.has_anywhere(forms.VERSION),
        "system": draft.has_anywhere(forms.SYSTEM),
        "error_text": draft.has_anywhere(forms.ERROR_TEXT),
        "amount": whole.has(forms.AMOUNT),
    }
    counts = {
        "size": whole.size,
        "long": max(0, whole.size - _USUAL_SIZE),
        "title": substance(draft.title),
        "subjects": len(set(question.body.content_words)),
        "numbers": sum(word[0].isdigit() for word in question.body.words),
        "questions": whole.folded.count("?"),
        "code": sum(map(len, body.code)),
    }
    measures = {name: float(bool(sign)) for name, sign in signs.items()} | _logs(counts) | _of_intent(draft)
    grams = distinct(word_grams(question.title.tokens), word_grams(question.body.tokens[:_BODY_TOKENS]))
    return Example(measures, question.encoded.summary, grams)


def _logs(counts: dict[str, float]) -> dict[str, float]:
    return {name: log1p(count) for name, count in counts.items()}


def title_example(draft: Draft, title: Text) -> Example:
    """Of its own title, or of a tidier wording of that."""
    encoded, words = _of_line(title, draft.question.language), Wording.of(title.document.marked)
    counts = {"size": words.size, "substance": substance(words), "subjects": len(title.content_words)}
    measures = _logs(counts | {"body": draft.body.size}) | _of_intent(draft)
    measures["nearness"] = float(encoded.vector @ draft.question.encoded.vector)
    return Example(measures, encoded.summary, distinct(word_grams(title.tokens)))


def offer_example(draft: Draft, offer: Offer) -> Example:
    question, words = draft.question, offer.words
    encoded = _of_line(offer.text, question.language)
    counts = {"size": words.size, "substance": substance(words), "old": substance(draft.title), "place": offer.place}
    measures = _logs(counts | {"body": draft.body.size, "long": max(0, words.size - _LONG_TITLE)}) | {
        "whole": float(offer.is_whole),
        "asks": float(words.folded.endswith("?")),
        "nearness.words": offer.nearness,
        "nearness.title": float(offer.text.meaning @ question.title.meaning),
        "nearness.post": float(encoded.vector @ question.encoded.vector),
    }
    return Example(measures, encoded.summary, distinct(word_grams(offer.text.tokens)))


def picture_example(draft: Draft) -> Example:
    """The title, and the words around the first picture."""
    question, at = draft.question, draft.picture_at or 0
    before, after = (
        Text(Document(marked=words.written), question.body.reader)
        for words in (draft.body[max(0, at - _BEFORE_A_PICTURE) : at], draft.body[at + 1 : at + _AFTER_A_PICTURE])
    )
    around = " ".join([*before.tokens, "[image]", *after.tokens])
    vector = encoder(question.language).encode(f"{question.title.plain[:_LONGEST_LINE]}. {around}").summary
    grams = distinct(
        word_grams(question.title.tokens),
        word_grams(before.tokens + after.tokens),
        word_grams(before.tokens[-6:], salt=1),
    )
    signs = {"error_text": draft.whole.has(forms.ERROR_TEXT), "quotation": '"' in draft.whole.folded}
    measures = {name: float(sign) for name, sign in signs.items()} | {"size": log1p(draft.body.size)}
    return Example(measures, vector, grams)


def line_example(line: Text, language: str) -> Example:
    vector = _unit(_of_line(line, language).means[-1])
    return Example({"size": log1p(len(line.words))}, vector, distinct(word_grams(line.tokens)))


def sentence_example(sentence: Text) -> Example:
    """Without the encoder, as a site has a great many."""
    measures = {"size": log1p(len(sentence.words)), "asks": float("?" in sentence.tokens)}
    return Example(measures, sentence.meaning, distinct(word_grams(sentence.tokens)))
