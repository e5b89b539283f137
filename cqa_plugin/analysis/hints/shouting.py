"""A title in capitals, and the same title spoken normally."""

import re
from typing import TYPE_CHECKING

from .wording import Wording, phrases

if TYPE_CHECKING:
    from cqa_plugin.analysis.text.lexicon import Lexicon

_LONGEST_ACRONYM = 5
_PLAIN_WORD = re.compile(r"(?<![\w.+#/'-])[a-z]{1,30}(?:'[a-z]{1,2})?(?![\w+#/'-]|\.\w)")
SQL = phrases(
    r"""
    select|insert|update|delete|create|alter|drop|table|index|from|where|join|inner|outer|left|right|full|on|in|into
    (?:is )?(?:not )?null|not (?:in|exists)|and|or|as|by|group|order|having|with|all|set|values|case|when|then|else|end
    if|exists|between|for|to|distinct|primary|foreign|key|unique|default|replace|duplicate|top|get|put|vs
    """
)


def shouts(title: Wording, lexicon: "Lexicon") -> bool:
    """Acronyms, constants and SQL are written in capitals by everyone."""
    if not (title.written.isupper() and title.folded.isascii()) or len(_PLAIN_WORD.findall(title.folded)) < 3:
        return False
    telling = _PLAIN_WORD.findall(SQL.sub("", title.folded))
    return any(
        len(word) > _LONGEST_ACRONYM or (word in lexicon.stop_set and word not in ("it", "us")) for word in telling
    )


def _is_stressed(word: Wording) -> bool:
    return word.written.isupper() and len(word.written) > _LONGEST_ACRONYM


def lowered(title: Wording, body: Wording, lexicon: "Lexicon") -> str:
    """Names and acronyms keep the spelling that the body gives them, where it gives one."""
    words = list(body.find_all(_PLAIN_WORD))
    is_calm = 5 * sum(word.written.isupper() and len(word.written) > 1 for word in words) <= len(words) + 5
    in_body = {word.folded: word.written for word in words if is_calm and not _is_stressed(word)}
    letters = list(title.written)
    for match in _PLAIN_WORD.finditer(title.folded):
        word, written = match[0], title.at(match).written
        if word.partition("'")[0] == "i":
            spelling = written.capitalize()
        elif word in lexicon.stop_set or "'" in word:
            spelling = written.lower()
        else:
            acronym = len(word) <= _LONGEST_ACRONYM and (word not in lexicon.index or not re.search("[aeiouy]", word))
            spelling = in_body.get(word) or (written if acronym else written.lower())
        letters[match.start() : match.end()] = spelling
    return letters[0].upper() + "".join(letters[1:])
