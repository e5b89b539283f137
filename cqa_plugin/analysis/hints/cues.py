"""Small words, and the labels of common templates. Each pattern matches folded text."""

from .wording import phrases

EMPTY_WORDS = phrases(
    r"""
    a|an|the|i|i'm|me|my|you|we|it|this|is|am|are|have|has|got|can|could|do|does|to|with|for|of|in|on|and|some|any|here
    hi|hello|hey|all|guys|every(?:one|body)|any(?:one|body)|some(?:one|body)|please|pls|plz|thanks?|advance|help|needs?
    needed|urgent(?:ly)?|asap|quick|simple|small|stupid|new(?:bie)?|noob|beginner|questions?|problems?|issues?|advice
    ideas?|suggestions?|thoughts|doubt|errors?|what|how|should|know|not|doesn't|work(?:ing)?|wrong|fix|just
    """,
    r"""
    求助|请教|请问|求教|求解答?|跪求|咨询|问题|疑问|帮忙|帮帮|帮助|看看|看下|一下|一个|几个|大家|各位|大神|大佬|高手|前辈|新手|新人|小白|菜鸟|谢谢|感谢
    在线等|救命|紧急|怎么办|怎么回事|指点|指教|解答|知道|你好|您好|[的了吗呢啊呀吧我有个请求急问帮们谁小]
    """,
)
QUESTION_OPENING = phrases(
    r"^(?:how|what|why|where|when|which|who|is|are|does|do|can|could|should|will|would)",
    r"怎[么样]|如何|为什么|为啥|什么|哪|是否|能否|能不能|可不可以|有没有|是不是|多[少久]|吗",
)
LEANING_ON_FIRST = phrases(
    r"it|its|they|them|their|this|that|these|those|so|one|ones|he|she|not", r"[这那它他她该此其]"
)
TEMPLATE_FIELD = phrases(
    r"""
    (?:expected|actual|current|observed) (?:behaviou?r|results?|output)|operating system|os|browser
    (?:\w{1,20} )?version
    steps(?: to reproduce)?|to reproduce|describe the (?:bug|problem)|error message
    what (?:i(?:'ve)? tried|have you tried|happened|i expected)|my question|browser/os|how did you install \w{1,20}
    (?:issue )?summary|description|additional (?:context|information)|screenshots
    """,
    r"""
    (?:期望|预期|实际)的?(?:结果|行为|效果)|操作系统|浏览器|\w{0,6}版本号?|[复重]现步骤|问题描述|(?:报错|错误)信息|相关代码
    我的问题|我想要达到的结果|运行结果及报错内容
    """,
)
