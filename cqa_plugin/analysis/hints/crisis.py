"""Signs of a personal crisis. Here a false alarm costs only our silence, so the lists lean the other way."""

from typing import TYPE_CHECKING

from .wording import Wording, phrases

if TYPE_CHECKING:
    from cqa_plugin.analysis.text.reader import Question

_WANT = r"(?:want(?:s|ed|ing)? to|wanna|going to|gonna|plan(?:s|ning)? to|ready to|tried to|urges? to|about to)"
_PARTNER = r"(?:husband|wife|partner|boyfriend|girlfriend|bf|gf|ex|(?:step ?)?(?:dad|father|mom|mum|mother)|parents?)"
_HURTS = r"(?:hits?|hitting|beats?|beating|abus(?:es|ed|ing)|chok(?:es|ed))"
_FULL_STOP = r"(?= any ?more| any longer|[.!,\n]|$)"

CRISIS = phrases(
    rf"""
    (?:kill(?:ing)?|hang(?:ing)?|unaliv(?:e|ing)|off(?:ing)?) my ?self(?! (?:with work|trying|studying|laughing|over))
    {_WANT} (?:hurt|harm|cut|shoot|drown|kill) (?:my|him|her|them) ?sel(?:f|ves)(?! (?:in the foot|off|some|short))
    (?:been|keep|started|stop|about|of|like|i'?m|am) (?:cutting|hurting|harming) my ?self(?! (?:off|some|short))
    (?:end(?:ing)?|tak(?:e|ing)) (?:my|his|her|their) own life|end(?:ing)? (?:my|his|her) life|end(?:ing)? it all
    i(?:'m| am)? (?:\w{{1,12}} ){{0,2}}{_WANT} die(?! (?:on|of|laughing|in the game|in game))
    {_WANT} (?:overdose|kms)|(?:took|taken|take) (?:an overdose|all (?:of )?my pills)
    wish i (?:was|were) dead|wish i (?:had|was|were) never (?:been )?born|better off (?:dead|without me)
    (?:don'?t|do not|no longer) (?:\w{{1,12}} )?(?:want to|wanna) (?:be alive|exist|wake up again)
    (?:don'?t|do not|no longer) (?:\w{{1,12}} )?(?:want to|wanna) (?:live|be here|go on){_FULL_STOP}
    (?:no reason|nothing) (?:left )?to live(?: for|{_FULL_STOP})
    (?:not|isn'?t) worth living(?! (?:in|on|at|with))
    no point (?:in )?(?:living|being alive)(?! (?:in|on|at|with|off))|can'?t go on (?:living|like this|any ?more)
    (?:am|i'?m|is|are|was|been|feel(?:s|ing)?|felt|me|becom(?:e|ing)) (?:\w{{1,12}} ){{0,2}}suicidal|^suicidal
    suicidal (?:thoughts?|ideations?|feelings?|urges?)|my suicide|self[ -]?harm(?:ing|ed)?
    (?:thinking (?:about|of)|thoughts? (?:about|of)|consider(?:ed|ing)|contemplat(?:ed|ing)|attempt(?:ed|ing)) suicide
    (?:{_WANT}|i(?:'ll| will| might| should)?|(?:thinking|thoughts?) (?:about|of)) commit(?:ting)? suicide
    my {_PARTNER} (?:is |has been |keeps )?{_HURTS} me(?! (?:at|up with|to it))
    (?:no ?one|nobody) (?:would|will) (?:even )?(?:miss me|(?:care|notice) if i (?:died?|(?:was|were|am) (?:gone|dead)))
    want (?:it all|my life|everything) to (?:end|be over)|{_WANT} (?:disappear forever|(?:sleep and )?never wake up)
    (?:painless|easiest|quickest) ways? to (?:die|commit suicide)|(?:how (?:many|much)|enough) .{{1,40}} to overdose
    threaten(?:s|ed|ing) to kill me|i (?:was|got|have been|'ve been) (?:raped|sexually (?:assaulted|abused))
    """,
    r"""
    (?<![不梦理思猜联])想(?:要|去)?死(?![你您我他她它磕守记板循锁机])|不想(?:再)?活(?![动跃得在])|不如死了|死了算了|一死了之
    (?:想|想要|想过|我要|打算|准备|考虑|试过|尝试|企图)(?:去|过)?(?:自杀|自尽|跳楼(?![价甩机])|跳河|上吊|安乐死)
    自杀(?:的)?(?:念头|想法|倾向|冲动|未遂)|(?:怎么|怎样|如何)自杀|轻生(?![活产成态物育意])(?<![年减]轻生)|割腕|自残|寻短见
    结束(?:自己的|我的|这一?)生命|结束生命(?!周期)|了结自己|伤害自己|(?:想|准备|打算)离开这个世界
    活着(?:真的?|好|太|还|已经)?(?:没有?(?:什么|啥)?意[思义]|有什么意[思义]|累|痛苦)|(?:我|真的|感觉|实在)(?:快要?|已经)?活不下去
    (?:被|遭受?|遭到)(?:老公|丈夫|男友|老婆|父母)?(?:家暴|性侵|强奸)|家暴我|(?:老公|丈夫|男友|男朋友|爸爸)(?:经常|总是|又|一直)打我(?!电话|手机)
    """,
)


def suggests_crisis(question: "Question") -> bool:
    return any(Wording.of(text.document.prose).has(CRISIS) for text in (question.title, question.body))
