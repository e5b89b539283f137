"""Why a model gave a score, in plain words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

MOST_REASONS = 3
_LEAST_WEIGHT = 0.05

# A code's English and Chinese wording. Each states a fact; `Reason.raises` says which way it pushed the score.
MESSAGES = {
    "reads_good": ("Reads as an explained answer", "像是有解释的回答"),
    "reads_thin": ("Reads as a bare or partial answer", "像是简略或不完整的回答"),
    "reads_link_only": ("Points elsewhere and says little else", "只指向别处，几乎没有说明"),
    "reads_thanks": ("Reads as thanks or agreement", "像是致谢或附和"),
    "reads_me_too": ("Reads as a report of the same problem", "像是“同问”或顶帖"),
    "reads_question": ("Reads as a question", "像是在提问"),
    "reads_off_topic": ("Reads as chat or a progress note", "像是闲聊或汇报进展"),
    "reads_spam": ("Reads as an advert, abuse or gibberish", "像是广告、辱骂或乱码"),
    "long": ("Longer than most", "篇幅较长"),
    "short": ("Shorter than most", "篇幅较短"),
    "on_topic": ("Stays close to the question", "紧扣问题"),
    "off_topic": ("Has little in common with the question", "与问题关联不大"),
    "by_asker": ("Written by the asker", "由提问者本人发表"),
    "early": ("Comes early in the thread", "是较早的回复"),
    "late": ("Comes late in the thread", "是较晚的回复"),
    "posted_before": ("Its author has already posted in this thread", "作者已在本帖发过言"),
    "asks": ("Holds a question", "含有问句"),
    "asks_nothing": ("Has no question mark", "没有问号"),
    "has_code": ("Includes code", "含有代码"),
    "has_link": ("Includes a link", "含有链接"),
    "has_image": ("Includes an image", "含有图片"),
    "covers_intent": ("Gives the kind of answer that was asked for", "给出了问题所需的那类回答"),
    "wording": ("Its wording", "措辞"),
    "topic": ("Its topic", "话题"),
    "intent": ("The kind of answer that it asks for", "所需回答的类型"),
    "place": ("Its category and tags", "所在的分类和标签"),
    "time": ("The time of posting", "发帖时间"),
    "asker_new": ("The asker has posted little here", "提问者在本站发言不多"),
    "asker_known": ("The asker has posted here before", "提问者曾在本站发言"),
    "asker_unanswered": ("The asker's earlier questions often went unanswered", "提问者以前的问题常常无人回答"),
    "asker_answered": ("The asker's earlier questions were mostly answered", "提问者以前的问题大多有人回答"),
    "site_quiet": ("Many recent questions here went unanswered", "本站近期有较多问题无人回答"),
    "site_lively": ("Most recent questions here were answered", "本站近期的问题大多有人回答"),
}


@dataclass(frozen=True)
class Reason:
    """Stored as `dataclasses.asdict` gives it, and worded when shown."""

    code: str
    raises: bool
    """Whether it raised the score (quality or risk) or lowered it."""
    words: str = ""
    """For `wording`: the words that weighed most."""

    def message(self, language: str) -> str:
        english, chinese = MESSAGES[self.code]
        if language.startswith("zh"):
            return f"{chinese}：{self.words}" if self.words else chinese
        return f"{english}: {self.words}" if self.words else english

    def as_json(self, language: str) -> dict[str, Any]:
        return {"code": self.code, "effect": "raises" if self.raises else "lowers", "message": self.message(language)}


def main_reasons(weights: Mapping[str, float], words: Iterable[tuple[str, float]]) -> tuple[Reason, ...]:
    """The heaviest of a score's parts, each a code with its share of the log odds. `words` weighs single words."""
    ranked = sorted(weights.items(), key=lambda item: -abs(item[1]))[:MOST_REASONS]
    kept = ranked[:1] + [(code, weight) for code, weight in ranked[1:] if abs(weight) >= _LEAST_WEIGHT]
    reasons = [
        Reason(code, weight > 0, _telling_words(words, weight) if code == "wording" else "") for code, weight in kept
    ]
    return tuple([reason for reason in reasons if reason.words or reason.code != "wording"] or reasons)


def _telling_words(words: Iterable[tuple[str, float]], direction: float) -> str:
    pulls = {word: weight * direction for word, weight in words if weight * direction > 0}
    return ", ".join(f"“{word}”" for word in sorted(pulls, key=lambda word: -pulls[word])[:3])
