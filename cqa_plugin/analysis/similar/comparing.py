"""A close look: how like a question each of a few threads is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from cqa_plugin.analysis.weights import Floats, Ints

from .codes import IDENTIFIER, NUMBER, TELLING, VERSION
from .index import Index
from .model import SearchModel, weigh
from .sketch import TERM, Sketch, unit
from .synonyms import nearness

Measures = dict[str, Floats]

_TITLE_WEIGHT = 2.5
_BRIEF = 6  # terms
_SUBJECT = 24  # the leading dimensions say what a post is broadly about, and the rest what sets it apart
_COSINES = (("meaning", "vector", 0), ("particulars", "vector", _SUBJECT), ("title_meaning", "title_vector", 0))
_RARE, _RARE_SHARE = 5, 1 / 5_000
_SAME_KEY = -0.8  # the least log odds of a thread with the same rare token: enough to be shown, and not to lead
_OTHER_CODE, _OTHER_NUMBER, _OTHER_VERSION = 5.0, 2.0, 1.0


@dataclass(frozen=True, kw_only=True, eq=False)
class Probe:
    """A question's terms as this forum knows them, sorted."""

    sketch: Sketch
    terms: Ints
    in_title: np.ndarray
    counts: Ints
    rarity: Floats
    keys: Ints
    """The exact tokens that are rare enough to find a thread alone."""

    @classmethod
    def of(cls, sketch: Sketch, index: Index) -> Self:
        title = np.array([_respelt(each, sketch, index) for each in sketch.title_terms.tolist()], TERM)
        terms, places = np.unique(np.concatenate([title, sketch.body_terms]), return_index=True)
        counts, in_title = index.counts(terms), places < len(title)
        codes = terms.searchsorted(sketch.codes)
        is_error = ~np.isin(sketch.frames & ~np.uint32(TELLING), (VERSION, IDENTIFIER, NUMBER))
        is_rare = counts[codes] <= max(_RARE, _RARE_SHARE * len(index))
        keys = sketch.codes[(sketch.frames & TELLING > 0) & (in_title[codes] | is_error) & is_rare]
        return cls(sketch=sketch, terms=terms, in_title=in_title, counts=counts, rarity=index.rarity(counts), keys=keys)

    @property
    def weights(self) -> Floats:
        return self.rarity * np.where(self.in_title, _TITLE_WEIGHT, 1)


def _respelt(term: int, sketch: Sketch, index: Index) -> int:
    """A word that neither the dictionary nor the forum knows is taken for the forum's nearest."""
    if term not in sketch.doubts or term in sketch.codes:
        return term
    counts = index.counts(np.array([term, *sketch.doubts[term]], TERM))
    return term if counts[0] or not counts.any() else sketch.doubts[term][counts[1:].argmax()]


class Crowd(NamedTuple):
    """Cosines that other threads reach too. Where all are on one subject, or there are many, a high one says less."""

    tenth: float
    """That a tenth of the forum reaches,"""
    few: float
    """and that a handful of threads do."""


def compare(probe: Probe, others: Sequence[Sketch], index: Index, crowd: Crowd) -> Measures:
    own, measures = probe.sketch, _shared_words(probe, others, index)
    comparable = [n for n, other in enumerate(others) if other.language == own.language and len(other.vector)]
    for name, part, start in _COSINES:
        measures[name] = measures["words"] ** 2  # all there is to go by, without two vectors
        if comparable and len(own.vector):
            vectors = np.stack([getattr(others[number], part)[start:] for number in comparable])
            measures[name][comparable] = unit(vectors) @ unit(getattr(own, part)[start:])
    codes = [_codes(probe, other) if len(own.codes) else (False, 0.0) for other in others]
    brevity = np.sqrt(_BRIEF / max(len(probe.terms), _BRIEF))
    return measures | {
        "rivals": np.full(len(others), crowd.few),
        "brevity": np.full(len(others), brevity),
        # A few words reach no high cosine with a whole post, but the right one still stands out.
        "lead": brevity * np.maximum((measures["meaning"] + measures["title_meaning"]) / 2 - crowd.few, 0),
        "same_key": np.array([same for same, _ in codes], float),
        "other_code": np.array([against for _, against in codes]),
    }


def log_odds_of_fit(measures: Measures, language: str, model: SearchModel) -> Floats:
    """By their wording alone."""
    odds = weigh(model.fit[language], measures)
    return np.where(measures["same_key"], np.maximum(odds, _SAME_KEY), odds)


def _shared_words(probe: Probe, others: Sequence[Sketch], index: Index) -> Measures:
    """Rare terms weigh more, and so do those of titles."""
    parts = [part for other in others for part in (other.title_terms, other.body_terms)]
    terms, part = np.concatenate(parts), np.repeat(np.arange(len(parts)), list(map(len, parts)))
    owner, in_title = part // 2, part % 2 == 0
    distinct, where = np.unique(terms, return_inverse=True)
    rarity, near = index.rarity(index.counts(distinct))[where], nearness(probe.terms, distinct)

    def summed(values: Floats) -> Floats:
        return np.bincount(owner, values, len(others)).astype(float)

    own, weights = probe.weights, rarity * np.where(in_title, _TITLE_WEIGHT, 1)
    shared = summed((own @ (probe.terms[:, None] == distinct))[where] * weights)
    # How much of each title the other question says, in any words.
    best, title = np.zeros((len(others), probe.in_title.sum())), probe.rarity[probe.in_title]
    if len(holders := np.unique(owner)):
        best[holders] = np.maximum.reduceat(near[probe.in_title].T[where], owner.searchsorted(holders))
    theirs = summed(rarity * in_title * near.max(axis=0, initial=0)[where]) / np.maximum(
        summed(rarity * in_title), 1e-6
    )
    return {
        "words": np.sqrt(shared / np.maximum(np.sqrt(summed(weights**2) * (own @ own)), 1e-6)),
        "titles_covered": (best @ title / max(title.sum(), 1e-6) + theirs) / 2,
    }


def _codes(probe: Probe, other: Sketch) -> tuple[bool, float]:
    """Whether they share a rare exact token, and how much it counts against them that they name different ones."""
    own, held = probe.sketch, {*other.title_terms.tolist(), *other.body_terms.tolist(), *other.codes.tolist()}
    own_title, title = own.title_terms.tolist(), other.title_terms.tolist()
    # Two pasted logs share much by chance, so one side must name the token in its title.
    same = any(key in held and (key in own_title or key in title) for key in probe.keys.tolist())
    against, theirs = 0.0, _by_frame(other)
    for frame, codes in _by_frame(own).items():
        if frame != IDENTIFIER and frame in theirs and codes.isdisjoint(held):
            titles = (not codes.isdisjoint(own_title)) + (not theirs[frame].isdisjoint(title))
            if frame in (VERSION, NUMBER):
                against = max(against, (titles == 2) * (_OTHER_VERSION if frame == VERSION else _OTHER_NUMBER))
            else:
                against = max(against, _OTHER_CODE * (titles + 1) / 3)
    return same, against


def _by_frame(sketch: Sketch) -> dict[int, set[int]]:
    codes: dict[int, set[int]] = {}
    for code, frame in zip(sketch.codes.tolist(), sketch.frames.tolist(), strict=True):
        codes.setdefault(frame & ~TELLING, set()).add(code)
    return codes
