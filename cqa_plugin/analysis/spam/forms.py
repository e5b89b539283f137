"""The things with a form that spam needs: a way to reach its sender, and a disguise for it."""

import re
import unicodedata
from collections import Counter
from math import log1p
from typing import NamedTuple

from cqa_plugin.analysis.text.tokens import fold

_SAMPLE_LENGTH = 4_000
_LOOK_ALIKES = dict(zip("oоο〇零li|一幺壹二贰三叁四肆五伍六陆七柒八捌九玖", "000001111112233445566778899", strict=True))
_SPELLED = {name: str(digit) for digit, name in enumerate("zero one two three four five six seven eight nine".split())}
_SPELLED_DIGIT = re.compile(rf"\b(?:{'|'.join(_SPELLED)})\b")
_DIGIT = f"[\\d⓫-⓿❶-➓{''.join(_LOOK_ALIKES)}]"
_NUMBER = re.compile(rf"(?<![a-z\d]){_DIGIT}(?:[^\w\n,:/=]{{0,4}}+_?{_DIGIT}){{6,}}+(?![a-z\d])|(?<=[a-z])\d{{8,11}}\b")
_NO_PHONE = re.compile(r"\d{1,3}(?:\.\d{1,3}){3}|\d+\.\d+|(?:19|20)\d\d\W?[01]?\d\W?[0-3]?\d\b.*|.*\W(?:19|20)\d\d")
_PLAIN_DIGITS = re.compile(r"[0-9\W_]+")
_PLAIN_NUMBER = re.compile(r"[0-9 ().-]+")
_STYLED_DIGIT = re.compile("[\U0001d7ce-\U0001d7ff①-⒛⓪⁰-⁹\u20e3]")  # which folding makes plain
_MAIL = re.compile(r"\w@[a-z\d-]{1,40}\.[a-z]|[\[(] ?(?:at|dot) ?[\])]| dot (?:com|net|org)\b")
_PRICE = re.compile(r"[$€£¥] ?\d|\d ?(?:%|元|折|块)")
_MIXED_SCRIPTS = re.compile("[a-z][α-ѕ]|[α-ѕ][a-z]")
_FANCY_LETTER = re.compile("[①-⓿❶-➓\U0001d400-\U0001d7ff\U0001f130-\U0001f189]")
_SYMBOL = re.compile("[←-⇿■-➿\U0001f300-\U0001faff]")
_HANDLE = re.compile(r"(?=.{5,20}$)[a-z][a-z_-]*\d{2,}[a-z\d_]*|[a-z\d]+_[a-z\d_]+")
CONTACT_SHAPES = frozenset(["<number>", "<handle>", "<mail>"])


class Phone(NamedTuple):
    digits: str
    odd_digits: bool
    """Letters, words or other look-alikes stand for some."""
    odd_signs: bool


def phone_numbers(folded: str, written: str = "") -> list[Phone]:
    """Each run that could be dialled."""
    text = _SPELLED_DIGIT.sub(lambda name: _SPELLED[name[0]], folded)
    found, is_styled = [], len(_STYLED_DIGIT.findall(written)) > 3
    for run in _NUMBER.findall(text):
        digits = "".join(_LOOK_ALIKES.get(sign) or str(unicodedata.digit(sign, "")) for sign in run)
        letters = sum(sign.isalpha() and sign <= "ѕ" for sign in run)
        if 7 <= len(digits) <= 15 and len(digits) - letters >= 4 and not _NO_PHONE.fullmatch(run):
            odd_digits = not _PLAIN_DIGITS.fullmatch(run) or run not in folded or is_styled
            found.append(Phone(digits, odd_digits, not _PLAIN_NUMBER.fullmatch(run)))
    return found


def shape_of(token: str) -> str:
    """No two spammers share a number or a handle, so only its sort is worth learning."""
    if token.isalpha():
        return token
    if token.isdigit() or (_PLAIN_NUMBER.fullmatch(token) and token[-1].isdigit()):
        return "<number>" if len(token) >= 4 and "." not in token else f"<{min(len(token), 4)} digits>"
    return "<mail>" if "@" in token[1:] else "<handle>" if _HANDLE.fullmatch(token) else token


def form_measures(prose: str) -> dict[str, float]:
    written = (
        prose if len(prose) <= _SAMPLE_LENGTH else f"{prose[: _SAMPLE_LENGTH // 2]}\n{prose[-_SAMPLE_LENGTH // 2 :]}"
    )
    folded = fold(written)
    phones = phone_numbers(folded, written)
    return {
        "contact.phone": bool(phones),
        "contact.long_phone": any(10 <= len(phone.digits) <= 13 for phone in phones),
        "contact.disguised_phone": any(phone.odd_digits and len(phone.digits) >= 9 for phone in phones),
        "contact.odd_phone": any(phone.odd_signs for phone in phones),
        "contact.repeated_phone": max(Counter(phone.digits for phone in phones).values(), default=0) > 1,
        "contact.mail": bool(_MAIL.search(folded)),
        "contact.disguised_letters": len(_MIXED_SCRIPTS.findall(folded) + _FANCY_LETTER.findall(written)) > 2,
        "wording.prices": bool(_PRICE.search(folded)),
        "wording.symbols": log1p(min(len(_SYMBOL.findall(written)), 10)),
    }
