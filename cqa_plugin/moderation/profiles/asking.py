"""Whether a thread asks anything. Intent is told from the title alone, and a body can say otherwise."""

from cqa_plugin.analysis.hints import cues
from cqa_plugin.analysis.hints.wording import Wording, phrases
from cqa_plugin.analysis.labels import EMOTIONAL
from cqa_plugin.analysis.text.reader import Question

NEWS = phrases(
    r"""
    announc(?:ing|ements?)|introducing|released|^release of|release notes|changelog
    (?:now|is) (?:available|open|out|live)
    ^new (?:\w{1,20} ){0,3}?(?:features?|extensions?|modules?|tools?|versions?|releases?|plugins?)(?= ?[:-])
    (?:weekly|monthly|annual|community) (?:\w{1,20} )?(?:meetings?|calls?|threads?)
    webinars?|workshops?|meetups?|hackathons?|(?:short|training|online) course|summer school
    call for (?:papers|abstracts|proposals|participation)|registration (?:is )?(?:open|closes)|save the date
    hiring|vacancy|job (?:opening|offer|opportunity|posting)s?|(?:open|postdoc(?:toral)?|phd) positions?|for sale
    (?:scheduled|planned) (?:maintenance|downtime)
    """,
    r"公告|发布了|正式发布|上线了|开源了|诚聘|招聘|内推|招生|出售|转让|^\W?(?:分享|出)(?![现错门国差])",
)
ANNOUNCING = phrases(
    r"""
    (?:proud|happy|pleased|excited|glad|delighted|thrilled) to (?:announce|introduce|present|invite)
    we(?: are|'re) (?:hiring|organi[sz]ing|hosting)|(?:you are|you're) (?:\w{1,12} )?invited
    """,
    r"很高兴地?宣布|诚邀|欢迎报名",
)
REQUEST = phrases(
    r"""
    how (?:to|do|can|could|should|would) (?:i|we|you)|(?:can|could|does|did|has) (?:any|some)(?:one|body)
    is there (?:an?|any|some)|is it possible|i(?: need|(?: am|'m) (?:trying|looking)| was wondering)
    (?:need|any|please|for your) (?:help|advice)|my question|what (?:should|can|do) i
    """,
    r"请问|请教|求助|求推荐|求解|怎么办|有没有|想问",
)
# News often ends with "any thoughts?", which wants no answer.
_FEEDBACK = phrases(r"feedback|questions|thoughts|comments|what do you think", r"欢迎|反馈")
_OPENING = 400  # characters


def asks_something(question: Question, level1: str) -> bool:
    title, body = (Wording.of(text.document.prose) for text in (question.title, question.body))
    if body[:_OPENING].has(ANNOUNCING):
        return "?" in title.folded
    if not title.has(NEWS):
        reports_a_fault = body.has(cues.TROUBLE) or body.has(cues.FAILURE)
        if level1 != EMOTIONAL or (reports_a_fault and not title.has(cues.COMPLAINT)):
            return True
    sentences = [*title.sentences, *body.sentences]
    return title.has(cues.TROUBLE) or any(
        sentence.has(REQUEST) or ("?" in sentence.folded and not sentence.has(_FEEDBACK)) for sentence in sentences
    )
