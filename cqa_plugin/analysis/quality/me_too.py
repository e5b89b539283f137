"""Tells a "me too" that adds nothing from one that brings a fact, or that its thread asked for."""

import re

from cqa_plugin.analysis.hints.wording import phrases
from cqa_plugin.analysis.text.markup import CODE, IMAGE, INLINE_CODE, LINK
from cqa_plugin.analysis.text.reader import Question, Text
from cqa_plugin.analysis.text.tokens import is_han

_EVIDENCE = frozenset((CODE, INLINE_CODE, IMAGE, LINK))
_STOCK = re.compile(
    r"""
    \+?1|bump|following|follow|ditto|m|ve|hi|hello|hey|dear|sir|guys|bro|sorry|thanks?|thx|advance|best|regards|cheers
    |(?:problem|issue|error|bug|warning|message|question|topic|thread|post|thing|situation|challenge|concern|trouble)s?
    |(?:solution|answer|update|idea|suggestion|workaround|method|way|response|reply)s?|news|luck|progress|success|advice
    |(?:fac|hav|encounter|experienc|see|gett?|receiv|runn?|meet|happen|occurr?|struggl|look|try)(?:e|e?s|ed|ing)?
    |(?:solv|resolv|fix|figur|manag|find|work|help|assist|shar|provid|wonder|want|need|appreciat)(?:e|e?s|ed|ing)?
    |got|met|found|saw|stuck|able|know|tell|let|like|hope|interested|grateful|chance|anybody|somebody
    |similar|exact|exactly|recently|currently|finally|actually|end|good
    |同|顶+|问|求|帮|同样|一样|相同|类似|一模一样|这样|这种|关注|持续|观望|围观|路过|友情|支持|坐等|等|等待|期待|ding|mark
    |问题|情况|困惑|疑问|遇到|碰到|出现|解决|解答|回答|回复|答案|办法|结果|消息|知道|不知|清楚|了解|想|想要|希望|需要
    |请|请问|请教|求助|帮忙|帮助|指点|指导|告知|分享|找到|谢谢|感谢|多谢|麻烦|拜托|楼主|大家|高人|高手|大神|大佬|老哥|朋友
    |有人|有没有|没有|没|人|哪位|谁|俺|本人|自己|自|一下|下|中|上|再|起来|一|波|一份|发|给|能|最后|后来|怎么|怎么办|急|呵呵|哈哈
    """,
    re.VERBOSE,
)
_SETTING = phrases(r"(?:on|in|with|under|using) (?:my |the |an? )?\w+")
_CURE = phrases(r"worked|works|helped|(?:fixed|solved|resolved) (?:it|this|that|by)|until", r"解决了|好了|可以了")
_ASKING = phrases(r"(?:did|have|has) (?:you|any\w*|it)", r"[?吗没么]")
# Here "me too" is the answer.
_POLL = phrases(
    r"""
    (?:any|some)(?:one|body) (?:else|having|seeing|getting|experiencing|noticing)|who else|just me|only one
    (?:is|are) (?:[\w.]{1,20} ){1,3}down
    """,
    r"(?:有没有|有人|大家|你们).{0,3}(?:遇到|碰到|一样)|只有我|[挂崩]了[吗么?]",
)


def is_bare(reply: Text, question: Question) -> bool:
    """Whether it has only the stock words of a "me too", the question's own, and at most a name or a typo."""
    if _POLL.search(question.title.plain) or not _EVIDENCE.isdisjoint(reply.tokens):
        return False
    if _CURE.search(reply.plain) and not _ASKING.search(reply.plain):
        return False
    known = {*question.title.words, *question.body.words}
    new = {word for word in reply.content_words if word not in known and not _STOCK.fullmatch(word)}
    return len(new) <= 1 and not any(_is_a_fact(word, reply) for word in new)


def _is_a_fact(word: str, reply: Text) -> bool:
    """A number, or what looks like a product: "on my Mac", or a Latin word amid Chinese."""
    if not word.isalpha() or (word.isascii() and any(map(is_han, reply.words))):
        return True
    return any(word in setting.split() for setting in _SETTING.findall(" ".join(reply.tokens)))
