"""Linear models tell filler and new questions. A copy has a form, and needs none."""

from dataclasses import dataclass

from cqa_plugin.analysis.labels import ANSWER_KINDS, LANGUAGES
from cqa_plugin.analysis.linear import Linear
from cqa_plugin.analysis.odds import sigmoid
from cqa_plugin.analysis.spam.features import Post
from cqa_plugin.analysis.spam.model import Kinds

from .features import Intrusion

_DOUBTFUL_FROM, _DOUBTFUL_TO, _LEAST_FILLER_WORDS = 0.03, 0.8, 25


def _may_be_filler(post: Post, kinds: Kinds) -> bool:
    is_plain = not (post.by_asker or post.text.document.code or post.links)
    return is_plain and kinds["off_topic"] >= _DOUBTFUL_FROM and len(post.text.words) >= _LEAST_FILLER_WORDS


@dataclass(frozen=True)
class HarmModel:
    """Each part has one for each of `LANGUAGES`."""

    hijack: tuple[Linear, ...]
    """Its log odds pass 0 only where a moderator would nearly always act."""
    filler: tuple[Linear, ...]
    """Automatic replies count as filler."""
    sure_filler: tuple[float, ...]
    """The log odds from which filler is worth hiding."""

    def filler_chance(self, post: Post, kinds: Kinds) -> float:
        """Filler is long and fluent, so the reply network may pass it."""
        is_doubtful = kinds["off_topic"] <= _DOUBTFUL_TO and _may_be_filler(post, kinds)
        return sigmoid(self._filler_odds(post)) if is_doubtful else 0.0

    def of(self, reply: Intrusion, kind: str, asks_help: bool) -> str | None:
        """One of `labels.HARMS`, or None."""
        if kind == "spam" or not reply.is_by_another:
            return None
        if kind in ANSWER_KINDS and reply.is_copy:  # others repeat words to joke, or because they hit the same error
            return "copy"
        if not (asks_help and reply.is_by_newcomer):
            return None
        place = LANGUAGES.index(reply.post.language)
        if kind == "question":
            return "hijack" if self.hijack[place].log_odds([reply.example()])[0] > 0 else None
        may_be_filler = kind == "off_topic" and _may_be_filler(reply.post, reply.kinds)
        return "filler" if may_be_filler and self._filler_odds(reply.post) > self.sure_filler[place] else None

    def _filler_odds(self, post: Post) -> float:
        return self.filler[LANGUAGES.index(post.language)].log_odds([post.example])[0]
