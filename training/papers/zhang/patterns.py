"""Long-distance interrogative patterns: words that ask together, whatever stands between them."""

import re
from collections.abc import Sequence

from cqa_plugin.analysis.text.tokens import is_han

# "..." stands for any text, "|" parts the choices for one place, and "^" is the title's start.
ENGLISH = (
    "difference|differences|distinction ... between ... and",
    "how ... differ|differs|different|compare|compares ... from|to|with",
    "is|are ... better|worse|faster|cheaper|safer|more|less ... than",
    "is|are ... the same|similar ... as|to",
    "which ... better|best|preferable",
    "which ... or",
    "should|shall ... or",
    "^is|^are|^do|^does|^can|^will ... or",
    "vs|versus ... ?",
    "what ... mean|means|meant|meaning|stand for|definition",
    "what ... called|name|term|word for",
    "what ... like ?",
    "what|how ... think|feel|thoughts|opinion|opinions|experience|experiences",
    "what ... effect|effects|impact|consequences|happens|happen",
    "pros|advantages|benefits ... cons|disadvantages|drawbacks",
    "how ... work|works|affect|affects",
    "what ... cause|causes|caused|reason|reasons|purpose|point of",
    "what ... should|can|do|to ... do",
    "what|is there|are there|any ... way|ways|method|steps ... to|of|for",
    "is|would ... possible ... to",
    "is|would ... ok|okay|safe|legal|normal|worth|necessary|bad ... to|if|for",
    "anyone|anybody|someone ... know|explain|tell ... how",
    "anyone|anybody|someone ... know|explain|tell ... why",
    "anyone|anybody|someone ... know|tell ... where",
    "anyone|anybody|someone ... recommend|suggest",
    "what ... rule|rules|law|laws|policy|requirements|criteria|theory|principle",
    "what|which ... best|good ... for|to",
    "where ... find|get|buy|download",
    "how long ... take|takes|last|lasts",
    "what|which ... time|year|date|age|day",
    "how much|how many|what ... cost|costs|price|pay|percentage|size",
    "error|crash|crashes|fails|failed|problem|issue ... when|while|after|on",
)
CHINESE = (
    "和|与|跟|同 ... 区别|不同|差别|差异|异同|关系",
    "比 ... 好|强|快|便宜|划算 ... 吗|么",
    "和|与|跟 ... 一样|相同 ... 吗|么",
    "和|与|跟|还是 ... 哪个|哪种|哪家|哪款",
    "是|选|用|买|去 ... 还是",
    "好 ... 还是 ... 好",
    "什么|啥 ... 意思|含义|概念|定义",
    "什么是|什么叫|何为|何谓 ... ?",
    "是|有 ... 什么|啥 ... 原因|缘故|道理",
    "为什么|为啥|为何|怎么 ... 不|没|会|总|这么",
    "是 ... 怎么回事|咋回事|什么情况",
    "该|应该|要|请问 ... 怎么|如何|怎样",
    "怎么|如何|怎样 ... 才能|才可以|办理|解决|处理",
    "有没有|有什么|有啥|有哪些 ... 办法|方法|技巧",
    "有没有|有什么|有啥|有哪些|求 ... 推荐",
    "有什么|有哪些|有啥|有何 ... 影响|好处|作用|特点|后果",
    "大家|你们|各位 ... 怎么看|觉得|看待|怎么样",
    "什么|哪些 ... 条件|要求|规定|政策|原理|标准",
    "需要|要 ... 什么|哪些 ... 材料|资料|证件|东西",
    "可以|能|能够 ... 吗|么|嘛",
    "是|会|算 ... 吗|么|嘛",
    "有 ... 吗|么|没有",
    "需要|要|必须 ... 吗|么",
    "哪里|哪儿|在哪|去哪 ... 买|下载|找|办|查",
    "要|需要|一般 ... 多久|多长时间|几天|几年",
    "什么时候|何时|多久 ... 能|可以|开始|出",
    "要|需要|交|花|能 ... 多少",
    "谁|有人|哪位 ... 知道|用过|了解",
)


def _joined(words: Sequence[str], edge: str) -> str:
    return "".join(edge + word + edge for word in words)


def _compiled(pattern: str, edge: str) -> re.Pattern[str]:
    """`edge` stands on both sides of each word: English matches whole words, and Chinese however it was cut."""

    def choice(text: str) -> str:
        return "^" * text.startswith("^") + re.escape(_joined(text.removeprefix("^").split(), edge))

    places = ("|".join(map(choice, place.split("|"))) for place in pattern.split(" ... "))
    return re.compile(".*?".join(f"(?:{place})" for place in places))


_BY_EDGE = {
    edge: {pattern: _compiled(pattern, edge) for pattern in patterns}
    for edge, patterns in ((" ", ENGLISH), ("", CHINESE))
}


def matching_patterns(tokens: Sequence[str]) -> list[str]:
    edge = "" if any(map(is_han, tokens)) else " "
    text = _joined(tokens, edge)
    return [name for name, pattern in _BY_EDGE[edge].items() if pattern.search(text)]
