"""Details that can be told by their form. Each pattern matches folded text."""

import re

from .wording import phrases

VERSION = phrases(
    r"""
    v\.? ?\d{1,3}(?:\.\w+)*|(?<![\d.$])\d{1,4}[.,:]\d{1,2}(?:\.\w{1,12})?(?![\d%]|\.\d| ?(?:[kmg]b|[cm]m|s|gpa))
    (?:versions?|ver\.?|release|build|revision)[ :=*(]{0,4}(?:is |was )?\d{1,6}|(?:nightly|master|main) (?:branch|build)
    """,
    r"版本号?[ :是为]{0,3}\d|(?<![a-z])(?:ios|macos|android|win|windows|python|php|java|centos|ubuntu) ?\d",
)
SYSTEM = phrases(
    r"""
    win(?:dows)?(?: ?\d+)?|mac ?(?:os|book)?x?|osx|imac|r?mbp|linux|ubuntu|debian|centos|fedora|rhel|red ?hat|manjaro
    ios|iphone\w*|ipad\w*|android|miui|docker\w*|kubernetes|k8s|helm|aws|ec2|ecs|ami|gcp|gce|azure|heroku|bitnami
    chrom(?:e|ium)|firefox|safari
    """,
    r"安卓|鸿蒙|华为|小米|苹果",
)
ERROR_TEXT = phrases(
    r"""
    [a-z]{2,30}(?:error|exception)|errno|(?:error|exception|warning|failed|fatal)[a-z ]{0,20}: ?[^\s\ue003\ue004]
    (?:error|code|status)[ #]{0,2}\d[\dx]{0,2}[\da-f]{0,9}|[45]0\d|0x[\da-f]{4,16}
    """,
    r'"[^"\n]{12,300}"|(?:报错|错误|提示)[^\n]{0,4}[: ]\s{0,2}[a-z]{2,30}[ _.:]',
)
AMOUNT = re.compile(r"[$€£¥] ?\d|\d ?(?:k(?![a-z])|元|块|万|rmb|usd|dollars|左右|以[内下])")
PLACE = re.compile(r"\b(?:in|from|to|near|around) (?:the )?[A-Z][A-Za-z]")
"""The one that matches text as written, as only a capital tells a name."""
PICTURE_ADDRESS = re.compile(
    r"\.(?:png|jpe?g|gif|webp|bmp)(?:$|[?#])|//(?:\w+\.)?(?:imgur\.com|ibb\.co|prnt\.sc|gyazo\.com|postimg\.cc)/",
    re.IGNORECASE,
)
