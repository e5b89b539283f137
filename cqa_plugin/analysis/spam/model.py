"""One model reads a post's words and another each of its links. A small network weighs the two together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from cqa_plugin.analysis.labels import LANGUAGES
from cqa_plugin.analysis.linear import Example, Linear
from cqa_plugin.analysis.network import Layer
from cqa_plugin.analysis.odds import logit, sigmoid
from cqa_plugin.analysis.weights import Floats

from .features import Post

SUSPICION = 0.015
"""The reply network's chance of spam from which a reply is worth the encoder's time."""
_SUSPECT_LINK, _NO_LINK = -4.0, -9.0  # in log odds
_KINDS_WEIGHED = "spam", "good", "link_only", "off_topic"

Kinds = Mapping[str, float]
"""The reply network's chance of each kind. Empty for an opening post."""


@dataclass(frozen=True)
class Weigher:
    names: tuple[str, ...]
    hidden: Layer
    out: Layer

    def log_odds(self, rows: Sequence[Mapping[str, float]]) -> Floats:
        """A sign that a row lacks is 0."""
        values = np.array([[row.get(name, 0) for name in self.names] for row in rows], np.float32)
        return self.out(np.maximum(self.hidden(values), 0))[:, 0]


def is_suspect(kinds: Kinds, has_contact: bool, link_odds: Sequence[float]) -> bool:
    return kinds.get("spam", 1) >= SUSPICION or has_contact or max(link_odds, default=_NO_LINK) > _SUSPECT_LINK


def signs(words: tuple[float, Example], links: Sequence[tuple[float, Example]], kinds: Kinds) -> dict[str, float]:
    """What the weigher reads. The words and each link come with their log odds."""
    found = {"words": words[0], **words[1].measures, "link": _NO_LINK, "link.count": np.log1p(len(links))}
    if links:
        odds, worst = max(links, key=lambda link: link[0])
        found |= {"link": max(odds, _NO_LINK), **{f"link.{name}": value for name, value in worst.measures.items()}}
    return found | {f"reads.{kind}": logit(min(max(kinds[kind], 1e-3), 0.999)) for kind in _KINDS_WEIGHED if kinds}


@dataclass(frozen=True)
class SpamModel:
    words: tuple[Linear, ...]
    links: tuple[Linear, ...]
    weighers: tuple[Weigher, ...]
    """Each of these has one for each of `LANGUAGES`."""
    sites: tuple[str, ...]
    """Those that honest members often link to."""
    figures: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def _well_known(self) -> frozenset[str]:
        return frozenset(self.sites)

    def chance(self, post: Post, kinds: Kinds) -> float:
        place = LANGUAGES.index(post.language)
        links = [post.link_example(link, well_known=link.is_on(self._well_known)) for link in post.links]
        link_odds = self.links[place].log_odds(links) if links else []
        if not is_suspect(kinds, post.has_contact, link_odds):
            return kinds["spam"]
        words = self.words[place].log_odds([post.example])[0], post.example
        found = signs(words, list(zip(link_odds, links, strict=True)), kinds)
        return sigmoid(float(self.weighers[place].log_odds([found])[0]))
