"""Cuts a title into the questions that it asks, and weighs whether they differ."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from . import cues
from .draft import substance
from .wording import Wording

_BETWEEN = re.compile(
    r"\?+ ?|,? (?=and (?:also |if so,? )?(?:how|what|why|where|when|who|which"
    r"|(?:is|are|do|does|can|should|will|would) (?:i|it|they|there|you|we|the|this|that))\b)"
)
_JOINING_WORD = re.compile(r"(?:(?:and|also|if so|if yes|if not),? |& )*")
_OPEN_QUESTION = re.compile(r"(?:how|what|why|where|when|which|who)\b")
_ANNOUNCING = ("and ", "also", "& ", "另外", "另:", "还有,")

# Chinese parts its questions by commas as often as by question marks.
_CHINESE_CLAUSE = re.compile(r"[^?,。!;]+\?*")
_CALL_FOR_READERS = re.compile(
    r"有(?:没有)?(?:人|谁)|谁(?:知道|来|能|有)|有(?:没有)?(?:知道|了解|清楚|同样)|大家有|你们也"
    r"|(?:朋友|同学|同仁|童鞋)[吗么]|^有.{1,14}的[吗么不]\?*$"
)
# What a Chinese clause asks for. The first that matches counts.
_CHINESE_KINDS = {
    kind: re.compile(pattern)
    for kind, pattern in {
        "when": r"多久|多长|什么时[候间]|何时|几[年天分]|多少[年天]",
        "who": r"谁|什么样?的?(?:人|年龄)|哪[个家]公司|多少岁",
        "how much": r"多少|几[个种成折]|多[大高]",
        "where": r"哪[里儿]|[在去]哪(?![些个种])",
        "why": r"为什么|为啥|为何",
        "difference": r"区别|差别|什么关系",
        "verdict": r"怎么样|咋样|(?:怎样|如何)\?*$|好不|好吗|靠谱|可靠|值得",
        "what now": r"怎么办(?!理)|咋办|怎么回事",
        "how": r"怎么|如何|怎样",
        "meaning": r"是个?(?:什么|啥)|什么是|什么意思|什么叫|指的?什么",
        "which": r"哪|什么(?![都也])|啥(?![都也的])|有何",
        "whether": r"吗|是否|能否|(.)[不没]\1|[么不]\?*$",
    }.items()
}
_FACTS = frozenset({"when", "who", "how much", "where", "difference"})
_SURE = 0.8


class Asked(NamedTuple):
    words: Wording
    """With its own question mark, and in Chinese with the statements that lead up to it."""
    kind: str


def _in_english(title: Wording) -> Iterator[Asked]:
    cuts = [0, *(between.end() for between in _BETWEEN.finditer(title.folded)), len(title.folded)]
    for start, end in pairwise(cuts):
        clause = title[start:end].stripped(" ,")
        joining = _JOINING_WORD.match(clause.folded)
        proper = clause[joining.end() if joining else 0 :]
        if proper.has(cues.QUESTION_OPENING) and clause.size >= 3 and substance(clause):
            opening = _OPEN_QUESTION.match(proper.folded)
            yield Asked(clause, opening[0] if opening else "whether")


def _in_chinese(title: Wording) -> Iterator[Asked]:
    start = 0
    for clause in _CHINESE_CLAUSE.finditer(title.folded):
        kind = next((kind for kind, pattern in _CHINESE_KINDS.items() if pattern.search(clause[0])), None)
        if kind and not _CALL_FOR_READERS.search(clause[0]):
            yield Asked(title[start : clause.end()].stripped(" ,。!;"), kind)
            start = clause.end()


def questions_in(title: Wording, language: str) -> list[Asked]:
    return list(_in_chinese(title) if language == "zh" else _in_english(title))


def least_probability(questions: list[Asked], language: str) -> float:
    """How sure the model must be that these are several. A second question is as often the first one reworded, or
    its natural sequel, so the more the form shows, the less the model has to."""
    if len(questions) < 2:
        return _SURE if language == "zh" else 0.7
    first, second, *more = questions
    if first.words.folded.endswith("?") and second.words.folded.startswith(_ANNOUNCING):
        return 0
    kinds = {question.kind for question in questions}
    if language != "zh":
        return 0 if more or (len(kinds - {"whether"}) == 2 and substance(second.words) >= 2) else 0.55
    # "Is it any good?" takes in nearly any other question about the same thing.
    if len(kinds) == 1 or ("verdict" in kinds and not kinds & _FACTS):
        return _SURE
    # "Can I?" is answered together with "when?" and "for how much?"
    return 0.1 if kinds & _FACTS and first.kind != "whether" else 0.5
