"""Whether a reply gives what the question's level 2 intents ask for, judged by the words that such answers use."""

from cqa_plugin.analysis.text.markup import CODE, INLINE_CODE, LINK
from cqa_plugin.analysis.text.reader import Text

_NUMBER = "<number>"
_CUES = {
    "choice": "better prefer recommend either choose pick rather 建议 推荐 选 选择 更好",
    "definition": "means refers called stands term defined 指 是指 意思 定义 称为 叫做",
    "contrast": "than whereas while difference unlike both 区别 不同 而 相比 前者 后者",
    "procedure": f"use try set run click then first install add 先 然后 试试 设置 点击 使用 可以 {CODE} {INLINE_CODE}",
    "reason": "because since due cause causes reason therefore 因为 由于 所以 原因 导致",
    "yes_no": "yes no nope yeah yep sure not 是的 不是 可以 不能 不行 不会 当然 能",
    "location": f"at near here site website 在 附近 官网 网站 这里 {LINK}",
    "time": f"days weeks months years hours minutes 天 周 月 年 小时 分钟 {_NUMBER}",
    "quantity": f"about around per 左右 大概 元 万 {_NUMBER}",
}
CUES = {intent: frozenset(words.split()) for intent, words in _CUES.items()}


def coverage(reply: Text, level2: tuple[str, ...]) -> float:
    """The share of the intents with cue words that the reply uses one for."""
    words = {_NUMBER if token[0].isdigit() else token for token in reply.tokens}
    covered = [not CUES[intent].isdisjoint(words) for intent in level2 if intent in CUES]
    return sum(covered) / len(covered) if covered else 0.0
