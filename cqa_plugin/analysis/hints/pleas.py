"""Pleas and rows of marks in a title, and the title without them.

Most count only as a clause of their own: "Urgent care or the ER?" and "How does help() work?" plead for nothing.
"""

import re
from collections.abc import Iterator

from cqa_plugin.analysis.text.tokens import HAN

from .wording import Wording

_OPENS = rf"(?:^|(?<=[,!?;\[\](|~。、…])|(?<=[,.!?:;|~。\])-] )|(?<=\.\.)|(?<=--)|(?<=[{HAN}] )(?=[{HAN}]))"
_CLOSES = rf"(?= ?(?:$|(?<=[{HAN}] )[{HAN}]|[,!?:;\])|~。、…]|[.-](?:$|[ .-])))"
_PLEASE = "(?:please+|kindly|pls|plz+)"
_SOMEONE = "(?:(?:can |could )?(?:some|any)(?:one|body) )"
_NEED = "(?:(?:i )?(?:really )?need (?:some )?)"
_HELP = f"(?:(?:{_SOMEONE}|{_NEED})?(?:help+(?: me| us)?(?: out)?|advice)(?: needed| required)?)"
_HURRY = "(?:(?:very |super )?urgent(?:ly)?|asap)"
_BEG = (
    f"(?:{_SOMEONE}?{_PLEASE},? (?:{_HELP}|answer|reply|respond)(?: (?:{_HURRY}|{_PLEASE}))?"
    f"|(?:{_HELP}|answer|reply),? (?:{_HURRY}|{_PLEASE})(?: (?:{_HURRY}|{_PLEASE}))?"
    f"|{_NEED}?{_HURRY} (?:{_PLEASE} )?(?:{_HELP}|question))"
)
_SUBJECT = r"(?= (?:my|i|how|what|why|can|cannot|unable|the)\b)"
_EXPERTS = "(?:各位|各路|哪位)?(?:大神|大佬|高手|高人|大侠|大牛|好心人)们?"
_AID = "(?:帮帮忙|帮忙|帮助|帮我|指点|指教|指导|赐教|解答|解惑|看看|看下|一下|[啊呀吧了]){0,4}"

_LOUD = (
    rf"{_OPENS}(?:{_BEG}|{_HURRY}|(?:i'?m )?desperate){_CLOSES}(?<!, urgent)",
    rf"{_OPENS}(?:{_HELP}|{_PLEASE}|sos|emergency|(?:求助|帮帮[我忙])[啊呀]?)(?= ?!)",
    rf"^{_BEG}(?:{_SUBJECT}|(?<! me) (?:with|on|regarding|about)\b)|^(?:pls|plz+) help(?= (?!me|us))",
    rf"(?<= )(?:{_PLEASE} help(?: me)?|(?:need )?help(?: me)? (?:{_PLEASE}|asap))(?=[ .!?]{{0,9}}$)",
    rf"(?:跪|急|{_OPENS})求{_EXPERTS}(?!们?推荐){_AID}|跪求{_AID}{_CLOSES}|(?<!下)跪(?=求)|跪谢",
    rf"在线急?等(?:答案|回复)?[啊呀]?(?:挺?急+的?|{_CLOSES}|(?= ))|急{{2,}}|十万火急|救救(?:我|孩子)吧?",
    rf"(?<=[吗呢啊])急$|(?<=怎么办)急$|{_OPENS}(?:救命[啊呀]|{_EXPERTS}帮帮[忙我][啊呀吧]?)",
    rf"(?:{_OPENS}|(?<= ))(?:求救|救急|(?:很|挺|非常|紧|加|好?着)?急(?:死了|用|问|求助?)?的?|救命"
    rf"|求求你?们?了?)[啊呀]?{_CLOSES}",
    rf"{_OPENS}(?:急(?=求)|急问|紧急(?:求教|请教|求助(?!功能|电话|按钮))|求救(?= ))",
)
LOUD = re.compile("|".join(_LOUD))
# Only capitals tell "URGENT my site is down" from "Urgent issues first".
_LOUD_IN_CAPITALS = re.compile(rf"^urgent(?= )(?! (?:care|flag))|(?<= )urgent(?=!*$)|{_OPENS}help{_CLOSES}")
# Mere custom on many forums: dropped from a rewrite, and no reason for one.
POLITE = re.compile(
    rf"{_OPENS}(?:{_HELP}|{_PLEASE}|thanks|thank you"
    rf"|(?:新手|新人|小白)?(?:(?:求助){{1,3}}|请教|求教|求解答?|求指[点教导])"
    rf"|谢谢(?:大家|各位)?了?|(?:非常|万分)感谢|{_EXPERTS}{_AID}|帮帮[我忙]|拜托了?){_CLOSES}|^help(?= (?:my|i)\b)"
)
# "??" and "!!" are also operators: on their own, and in "why does value!! throw".
_AFTER_A_WORD = rf"(?:(?<=\w\w)|(?<=[{HAN})\"]))"
ROW_OF_MARKS = re.compile(
    rf"{_AFTER_A_WORD}(?:[!?]{{3,}}| [!?]{{3,}}$| ?!!(?=$|[{HAN}])|!!(?= (?:i|my|how|why|what)\b))"
)
_ANY_ROW = re.compile(rf"{_AFTER_A_WORD}(?:[!?]{{3,}}|[!?]{{2}}(?=$|[ {HAN}])| [!?]{{2,}}(?=$|[{HAN}]))")
_STRESSED = re.compile("急急|跪求.|救|在线|十万")
_LONG_TITLE = 20  # words, among which a plea is hardly noticed
_MARKS_AFTER_A_PLEA = re.compile(r"(?:[ !?,:;|~。、…]|[.-]{1,20}(?= |$))*")
_LAST_WORD = re.compile(r"[a-z] $")
_EMPTY_BRACKETS = re.compile(r"[\[(【（]\x00+[\])】）]")


def _loud(title: Wording) -> Iterator[re.Match[str]]:
    yield from LOUD.finditer(title.folded)
    yield from (plea for plea in _LOUD_IN_CAPITALS.finditer(title.folded) if title.at(plea).written.isupper())


def pleads(title: Wording) -> bool:
    return any(_loud(title))


def runs_into_a_plea(sentence: Wording) -> bool:
    """With no mark between them, nothing shows where the plea begins, and to cut it may leave a fragment."""
    return any(_LAST_WORD.search(sentence.folded, 0, plea.start()) for plea in _loud(sentence))


def is_loud(title: Wording) -> bool:
    """One "HELP", "跪求" or "???" beside a clear title is not worth a rewrite. Two signs are, or a cry of haste."""
    found = [title.at(plea) for plea in _loud(title)]
    signs = len(found) + sum(plea.has(_STRESSED) for plea in found) + len(_ANY_ROW.findall(title.folded))
    is_shouted = any(plea.written.isupper() and plea.folded != "help" for plea in found)
    return signs + is_shouted >= (2 if title.size <= _LONG_TITLE else 3)


def first_noise(title: Wording) -> Wording | None:
    noise = next(_loud(title), None) or ROW_OF_MARKS.search(title.folded)
    return title.at(noise).stripped() if noise else None


def without_noise(title: Wording) -> Wording:
    letters = list(title.written)
    for plea in (*_loud(title), *POLITE.finditer(title.folded)):
        marks = _MARKS_AFTER_A_PLEA.match(title.folded, plea.end())
        end = marks.end() if marks else plea.end()
        letters[plea.start() : end] = "\x00" * (end - plea.start())
    rest = Wording.of(_EMPTY_BRACKETS.sub("", "".join(letters)).replace("\x00", "")).stripped(" ,:;|~、")
    pieces, start = [], 0
    for row in _ANY_ROW.finditer(rest.folded):
        pieces += [rest.written[start : row.start()], _one_mark(rest, row)]
        start = row.end()
    written = "".join(pieces) + rest.written[start:]
    return Wording.of(re.sub(r" -$|(?<![a-zA-Z-])-{2,9}$", "", " ".join(written.split())))


def _one_mark(title: Wording, row: re.Match[str]) -> str:
    if "?" in row[0]:
        return title.written[row.start() + row[0].index("?")]
    return "" if row.end() == len(title.written) else title.written[row.end() - 1]
