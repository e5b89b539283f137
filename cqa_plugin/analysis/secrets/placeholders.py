"""What people write in a secret's place."""

import re

_STAND_IN = re.compile(
    r"""
    xxxx|\*\*|\.\.\.|…|[<>█]|\{\{|\$[{(]|^\{.*\}$|^\[.*\]$|^%.*[%s]$|^\$[a-z_]+$|^x+$|(.)\1{5}
    |example|redacted|removed|deleted|hidden|masked|placeholder|change_?-?(?:me|this)|replace|insert|dummy|sample
    |^(?:sk[-_])?(?:your|some|the|enter|put|fake)[-_ ]?(?:[a-z]+[-_ ])*(?:pass|pw|secret|token|key|api)|^your|here$
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ITS_OWN_NAME = re.compile(
    r"[!#]?(?:[a-z]{0,12}[-_]?){0,2}(?:pass(?:word|wd|phrase)?|pwd?|secret|token|key)(?:[-_][a-z]{1,12})?",
    re.IGNORECASE,
)


def is_placeholder(value: str) -> bool:
    return bool(_STAND_IN.search(value) or _ITS_OWN_NAME.fullmatch(value))


def looks_random(value: str) -> bool:
    """Unlike words joined by dashes, or a name in camel case."""
    digits, capitals = (len(re.findall(change, value)) for change in (r"[a-zA-Z]\d|\d[a-zA-Z]", "[a-z][A-Z]"))
    return digits >= 2 or (digits + capitals) * 6 > len(value)
