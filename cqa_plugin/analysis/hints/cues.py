"""The phrase lists that the rules read. Each matches folded text: lower case, Simplified, ASCII punctuation."""

from .wording import phrases

_NOT = r"(?:n'?t| not|not)"
_WILL_NOT = rf"(?:(?:ca|can|could|does|do|did|is|wo|will){_NOT}|not)"

ASKING = phrases(
    r"""
    how (?:to|do|does|can|could|should|would)|any(?:one|body)|some(?:one|body) (?:help|know|tell|explain)|help|please
    advice|tips|suggestions?|recommendations?|ideas|thoughts|wondering|(?:like|want|need|love) to (?:know|hear)
    what (?:to do|should|can|do)|let me know|looking for|my question
    """,
    r"\?|[吗呢么嘛]|怎[么样办]|如何|为啥|咋|哪|是否|有没有|能不能|是不是|请问|请教|求|帮|建议|我的问题",
)
COMPLAINT = phrases(
    r"""
    hate|sucks?|garbage(?! collect)|trash(?! (?:can|bin|folder))|useless
    ridiculous|absurd|terrible|horrible|awful|worst|stupid|bullshit|a joke|scam
    fed up|sick (?:of|and tired)|(?:so|am|i'?m) (?:tired of|angry|mad)|annoy(?:ing|ed)|frustrat(?:ing|ed)|pissed
    infuriating|unacceptable|rant|venting|waste of|rip-?off|disgrace
    """,
    r"垃圾(?!回收|邮件|分类|桶|短信|清理)|坑爹|太坑|真坑|恶心|无语"
    r"|气死|烦死|受够|吐槽|太烂|真烂|太差|真差|离谱|流氓|难用|差劲|失望",
)
FAILURE = phrases(
    rf"""
    (?:(?:does|(?<!i )(?<!we )(?:do|did)|is|are|wo|will){_NOT}) work(?:ing)?(?! (?:for|at|out|as|hard|on))
    (?:not|stopped) working(?! (?:for|at|out|as|hard|on))
    (?:get|gets|got|getting|gives?|gave|giving|shows?|throws?|have|having) (?:me )?(?:an|some|a few) errors?
    (?:goes|went) wrong|(?:it|is|are) broken|it (?:just |always )?fails
    """,
    r"报错|出错|不能用|用不了|不好使|不管用|不起作用|不工作|无法(?:正常)?(?:使用|运行|工作)|运行不了|跑不起来",
)
TROUBLE = phrases(
    rf"""
    errors?|crash(?:es|ed|ing)?(?! course)|fail(?:s|ed|ing|ure|(?= ?\?))|freezes|hangs
    stuck|broken|unable to|stopped working
    {_WILL_NOT} (?:work|load|open|start|connect|install|import|run|boot|log ?in|save|show)(?:ing)?
    """,
    r"""
    报错|出错|崩溃|闪退|死机|蓝屏|卡死|失败|故障|没反应|不显示|不能用|打不开
    [连装登]不上|(?:用|上传|下载|安装|登录|启动|运行|提交)不了
    无法(?:正常)?(?:使用|运行|连接|打开|启动|安装|登录|访问|上传|下载|提交|显示|保存)
    """,
)
ERROR = phrases(r"(?<!standard )(?<!margin of )errors?(?! (?:bars?|rate|correction))|exception", r"报错")
ERROR_IN_PICTURE = phrases(
    r"""
    (?:this|these|following|below|attached|an|the) (?:error|exception|traceback)s?(?! (?:bars?|rate|in|of|is))
    (?:screenshot|picture|image) of (?:the|my) error
    """,
    r"报错|错误(?:信息|提示|如下|如图|截图)|(?:如下|以下|这个)(?:错误|异常)",
)
ERROR_IN_WORDS = phrases(
    r"""
    [a-z]{2,30}(?:error|exception)|(?:error|warning|message)s? ?(?::|is|was|that|code) ?["a-z0-9]+
    error #?\d[\dx]{0,2}[\da-f]{0,9}
    say(?:s|ing)?|said|stat(?:es|ing)|tell(?:s|ing) me|failed to|could not|not found|denied
    """,
    r'"[^"\n]{6,200}"|(?:提示|显示|说)(?![如错报])|(?:报错|错误)(?:信息)?(?:是|为|:| )+[a-z0-9"]',
)
OUTCOME = phrases(
    r"""
    expect(?:ed|ing|s)?|instead|rather than|supposed to|should (?:be|have|show|give)|nothing happens|what happened
    actual|crash(?:es|ed)?|freezes|hangs|appears
    """,
    r"崩溃|闪退|卡死|期望|预期|本来|本应|应该是|而不是|结果|却|实际",
)
ATTEMPT = phrases(
    r"""
    tr(?:ied|ying|y)|attempt(?:s|ed|ing)?|already|so far|searched|googled|looked|checked|followed|following|tested
    re(?:install|start|boot)(?:ed|ing)|(?:i|we)(?:'ve| have)? (?:also )?(?:used|read|found|did|ran|changed|set|added)
    no luck|still|neither|even (?:after|if|when|though)
    """,
    r"(?<![面考笔复初])试|已经|查[过了]|搜[过了索]|百度|谷歌|重[装启新]|按照|[换改找看问][过了]|还是|仍然|依然|也不|都不",
)
OUTAGE = phrases(
    r"any(?:one|body) else|just me|same (?:problem|issue)|(?:site|server) (?:is )?down",
    r"(?:网站|官网)上?.{0,12}(?:打不开|登录不了|登不上|无法访问)|(?:遇到|碰到)过?(?:这|同样|类似)|[跟和]我一样|大家也|你们也",
)
HOW_TO = phrases(
    r"how (?:to|do i|can i)",
    r"(?:如何|怎么|怎样)(?:才能|使?用)?.{0,12}(?:实现|配置|设置|安装|部署|解决|调用|获取|导[入出]|转换|连接)",
)
CHOOSING = phrases(
    r"better|best|should (?:i|we)|to (?:choose|pick|buy|get)|recommend(?:ed)?",
    r"哪[个种款家一]{1,2}(?:更|比较|最)?(?:好|合适|划算|值得)|[选买]哪|怎么选|如何选|还是.{1,20}好",
)
OPTIONS = phrases(r"or|vs|versus|between|and|among", r"还是|或|和|与|跟|、|/")
UNNAMED_OPTIONS = phrases(
    r"which (?:one|of (?:these|them|the two))|which (?:is|should i)(?= (?:better|best|choose|pick|buy|get)\W{0,3}$)",
    r"^(?:请问|到底|大家|应该|该|我){0,3}(?:[选买]哪一?[个款种]|哪一?[个款种](?:更|比较)?好)|这[两几][个款种]",
)
CRITERIA = phrases(
    r"""
    for|because|since|budget|needs?|wants?|prefer|goal|plan(?:ning)?|mainly|mostly|matters?|important|care about
    in terms of|price|cost|cheap(?:er)?|fast(?:er)?|pros|interested|you (?:like|prefer|use)
    """,
    r"预算|用来|用于|用途|主要|需要|需求|希望|想要|[看注]重|要求|因为|考虑|打算|性价比|适合|平时"
    r"|\d{1,6} ?(?:岁|元|万|块)",
)
NEARBY = phrases(
    r"near (?:me|here|my (?:home|house))|nearby|in my (?:area|city|town|country|state)|around here|close to me",
    r"^(?:请问)?附近|(?:我家|我们?这|这)附近|附近(?:哪|有)|我们?这[里边儿]|本市|本省",
)
ERRAND = phrases(
    r"where (?:can|do|should|to) (?:i |we )?(?:buy|rent|eat|park|stay|renew|get .{1,30} (?:repaired|fixed))",
    r"哪[里儿]?(?:可以|能|有)?(?:办理?|修(?![改复])|租|看病|体检|吃|补办)|去哪[里儿]?(?:买|交|玩)",
)
LOCAL_LAW = phrases(
    r"""
    is (?:it|this|that) (?:il)?legal|legally (?:required|allowed|obliged)|legal (?:requirements?|age|to)
    (?:pay|file|charge|collect|owe) (?:\w{1,12} )?tax(?:es)?|tax[ -]deductible|minimum wage
    (?:business|liquor) licen[cs]e
    """,
    r"落户(?:条件|政策)|限购政策|最低工资|(?:社保|公积金)(?:缴费|缴纳)?(?:基数|比例)|(?:医保|社保|农合)(?:的)?报销比例",
)
PLACE = phrases(
    r"""
    usa|u\.s|uk|eu|america[n]?|europe(?:an)?|canad(?:a|ian)|india[n]?|australia[n]?|british|german[y]?
    california|delaware
    (?:the|in) us|irs|llc|terms|copyright|[sc][ -]?corp|online|website|country or city
    """,
    r"""
    [^本我这城超上股门楼节][省市县]|北京|上海|天津|重庆|广[州东西]|深圳|[杭苏郑福兰贵温]州|南[京昌宁]|武汉|成都|西[安藏]|长[沙春]|青[岛海]|厦门|合肥
    [河湖][南北]|山[东西]|江[苏西]|浙江|安徽|福建|四川|[云海济]南|陕西|甘肃|辽宁|吉林|黑龙江|内蒙|新疆|宁[夏波]|沈阳|大连|昆明|哈尔滨|东莞|佛山|无锡
    香港|澳[门洲]|台[湾北]|[中美英德法韩泰]国|日本|国内|网上|网站|线上|所在地区|\*
    """,
)
LATEST = phrases(
    r"(?:latest|newest|current|most recent) (?:stable |nightly )?(?:version|release|update|build|firmware)",
    r"最新的?(?:版本?|系统|固件)|新版本",
)
VERSION = phrases(
    r"v?\d{1,4}\.[\dx]{1,4}|v\d{1,3}|version:? ?\d{1,4}|version:", r"\d\.\d|版本(?:号)?[:是为 ]|(?:ios|win|android) ?\d"
)
SOME_DAY = phrases(
    r"(?:next|this|coming) (?:spring|summer|fall|autumn|winter)|soon|in a few (?:days|weeks|months)|upcoming",
    r"过几天|过段时间|过些天|过阵子|前几年|前些年",
)
DATE = phrases(
    r"""
    january|february|march|april|(?:in|of) may|june|july|august|september|october|november|december|date:
    (?:mon|tues|wednes|thurs|fri|satur|sun)day
    """,
    r"(?<!\d)(?:19|20)\d\d(?!\d)|[\d一二三四五六七八九十] ?[月号]|\d\d ?年|\d[/-]\d|时间:",
)
ADVICE = phrases(
    r"should i|what (?:do|can) i do|(?:right|good|best) for me|my chances|worth it for me",
    r"我(?:该|应该|要不要|适合|该不该)|适合我|要不要|该不该",
)
OTHERS_QUESTIONS = phrases(
    r"interviews?|survey|questionnaire|quiz|exam questions?|faq|asked", r"记者|采访|问卷|面试题|问答"
)
PLACEHOLDER = phrases(
    r"(?:as|see|in|read|per) (?:in )?(?:the )?title|title says (?:it )?all|title|as above|rt",
    r"如题(?:所述|所示)?|见标题|同标题|如标题",
)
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
ANY_PROGRAM = phrases(r"code|program|script|why", r"代码|程序|为什么|这段|总是|一直")
UNSTATED_QUESTION = phrases("(?!)", r"(?:问题|疑问|疑惑|困惑|咨询|请教)(?:求助|请教)?(?:[,。.!?]|$)")
QUESTION_OPENING = phrases(
    r"^(?:how|what|why|where|when|which|who|is|are|does|do|can|could|should|will|would)",
    r"怎[么样]|如何|为什么|为啥|什么|哪|是否|能否|能不能|可不可以|有没有|是不是|多[少久]|吗",
)
LEANING_ON_CONTEXT = phrases(
    r"""
    th(?:is|ese|ose|at|ey|em|eir)|(?<!is )it|its|he|she|him|her|his|such|so|above|below|here|else|other|same|also|then
    any(?:one|body)|some(?:one|body)|you|your|missing|wrong|following|either|both
    """,
    r"[这那它他她该此]|上[述面]|下[面图]|如图|以[上下]|另外|还有|其他|大家|各位|大神|大佬|^[但可而所还或也就]",
)
TEMPLATE_FIELD = phrases(
    r"""
    (?:expected|actual|current|observed) (?:behaviou?r|results?|output)|operating system|os|browser
    (?:\w{1,20} )?version
    steps(?: to reproduce)?|to reproduce|describe the (?:bug|problem)|error message|date|country or city
    what (?:i(?: have|'ve)? tried|have you tried|happened|i expected|matters to me)|my (?:situation|question|options)
    """,
    r"""
    (?:期望|预期|实际)的?(?:结果|行为|效果)|操作系统|浏览器|\w{0,6}版本号?|[复重]现步骤|问题描述|(?:报错|错误)信息|相关代码
    已经试过|我的(?:情况|问题)|可选方案|我最看重|所在地区|时间|我想要达到的结果|运行结果及报错内容
    """,
)
