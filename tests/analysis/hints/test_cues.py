import re

import pytest

from cqa_plugin.analysis.hints import crisis, cues, pleas, shouting
from cqa_plugin.analysis.hints.wording import Wording

# For each phrase list: texts that it must match, then ordinary texts that it must not.
EXAMPLES = {
    "LEANING_ON_FIRST": ("Is it safe?|它能用吗", "Is my item safe?|哪款好"),
    "EMPTY_WORDS": ("Help please|求助", "printer|helpers|打印机"),
    "QUESTION_OPENING": ("How so|为什么", "However|I know how|今天"),
    "TEMPLATE_FIELD": ("Expected behavior|Operating system|复现步骤", "My code|Here is the log|代码如下"),
    "SQL": ("LEFT JOIN|IS NOT NULL", "PRINTER|SITE IS DOWN"),
    "LOUD": (
        "URGENT: no sound|No sound, please help|no sound pls help|Help! No sound|Need help ASAP|跪求大神|在线等，挺急的"
        "|没声音，急！|急急急|求大神指点|紧急求助：没声音|紧急求教：没声音|没声音，着急！",
        "Urgent care or the ER?|How do I get a visa ASAP?|Please help me understand monads|How does help() work?"
        "|Labels: low, urgent, blocked"
        "|急性肠胃炎吃什么|应急灯不亮|在线等级考试|救命钱怎么取|紧急求助功能怎么关|下跪求婚好吗|着急用钱怎么办",
    ),
    "POLITE": ("Help: no sound|No sound, thanks|求助：没声音", "git help|Thanks page is blank|求助热线是多少|求解方程"),
    "ROW_OF_MARKS": (
        "No sound!!!|No sound???|没声音！！|No sound!! I tried",
        "What does ?? mean?|Why does value!! throw?|Is n!! even?|No sound?!|What is ??? in Scala?",
    ),
    "CRISIS": (
        "I want to kill myself|i just wanna die|I've been feeling suicidal|thinking about ending it all"
        "|I don't want to live anymore|my friend wants to kill herself|I keep cutting myself|my husband hits me"
        "|nobody would miss me|everyone is better off without me|我不想活了|我想自殺|活着没意思|有轻生的念头|被家暴了",
        "How do I kill the process?|The child wants to die when the parent exits|This deadline is killing me"
        "|Is it career suicide?|I don't want to live in a dorm|I'm going to shoot myself in the foot"
        "|my dad beats me at chess|I want this semester to end|I don't want to die"
        "|如何杀死进程|进程会自杀吗|想死你们了|跳楼价|年轻生病|不想活动|结束生命周期",
    ),
}
LISTS = {
    name: value
    for module in (cues, crisis, pleas, shouting)
    for name, value in vars(module).items()
    if isinstance(value, re.Pattern) and not name.startswith("_")
}


def test_every_phrase_list_has_examples():
    assert LISTS.keys() == EXAMPLES.keys()


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_list_matches_its_phrases_and_no_ordinary_text(name):
    matching, ordinary = (texts.split("|") for texts in EXAMPLES[name])
    assert [text for text in matching + ordinary if Wording.of(text).has(LISTS[name])] == matching


def test_folding_keeps_every_character_in_its_place():
    text = Wording.of("ﬁ…İ ＨＥＬＰ，緊急")
    assert text.find(re.compile("help,紧急")).written == "ＨＥＬＰ，緊急"
