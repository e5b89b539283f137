"""Passwords and keys that are known by where they stand: in an address, a header, a setting or a command."""

import re
from collections.abc import Iterator

from cqa_plugin.analysis.text.source import Span

from .placeholders import is_placeholder, looks_random

_PASSWORD = (
    "pass(?:word|wd|phrase|wort)?|pwd|psk|kennwort|contrase[ñn]a|senha|mot de passe|wachtwoord|hasło|пароль"
    "|密码|密碼|授权码|口令|パスワード|비밀번호"
)
_KEY = (
    r"secret(?:[-_ ]?key(?:_base)?)?|token"
    r"|(?:api|access|app|account|private|auth|license|encryption|subscription)[-_ ]?key"
    r"|(?<=[?&;_])key|sessionid|密钥|秘钥|密鑰|令牌|トークン|токен|ключ"
)
_NAME = re.compile(f"(?P<password>{_PASSWORD})|{_KEY}")
_NAME_PARTS = (
    "pass",
    "pwd",
    "psk",
    "secret",
    "token",
    "key",
    "sessionid",
    "kennwort",
    "contrase",
    "senha",
    "wachtwoord",
)
_VALUE = re.compile(
    r"""
    (?:(?:[ ]\[\w{0,20}\]|\\?["'`*\]]{0,2})[ \t\xa0]{0,20}  # a prompt shows its default
      (?P<sign>=>|:=|[:=：>]|(?<=[ ])\||(?<=["']),(?=[ ]?["'][^"']{1,200}["'][ ]?\))|\((?=["']))[*]{0,2}
    |(?P<verb>(?:[ ](?:is|was|to|ist|es|est)\b|[ ]?(?:是|为|為|就是|改成了?|は|는))[ ]?[:：]?(?:[ ]?\*\*(?=\w))?)
    |(?P<space>[ ]|(?<=[^\x00-\x7f])))
    [ \t\xa0]{0,20}
    (?:\\?(?P<quote>["'`“‘「])(?P<quoted>[!#-&(-\[\]-_a-~]{4,500}+)\\?["'`”’」]|(?P<bare>[!#-&(-+\--:=?-\[\]-_a-~]{4,500}+))
    """,
    re.VERBOSE,
)
_IN_ADDRESS = re.compile(r"://([^\s:/@\"'<>]{0,80}+):([^\s/\"'<>]{3,200})@(?!example\.)[\w\[]")
_IN_OTHER_PLACES = re.compile(
    r"""
    (?:\w:([^\s:\"'<>]{4,80})@tcp\(
    |(?:mysql|mysqldump|mariadb)(?=[^\n]{0,200}?\ --?u)\ [^\n]{0,120}?(?<=\ )-p["']?([^\s"']{4,80})
    |(?:sshpass\ -p\ ?["']?|ConvertTo-SecureString\ ["'])([^\s"']{4,80})
    |(?:(?:mysqli?_connect|getConnection)\((?:[ ]?["'][^"'\n]{0,80}["'],){2}
      |(?:WiFi\.begin|\.login)\(["][^"\n]{1,40}["],)[ ]?["']([^\s"']{4,80})["']
    |curl\ [^\n]{0,200}?(?<=\ )(?:-u|--user)\ ["']?[^\s:]{1,80}:([^\s"']{4,200})
    |(?i:(?:user|grant)\ [^\n]{1,120}?identified\ by)\ '([^\s']{4,80})')
    """,
    re.VERBOSE,
)
_OTHER_PLACES = (
    "@tcp(",
    "mysql",
    "mariadb",
    "sshpass",
    "securestring",
    "wifi.begin",
    ".login(",
    "getconnection(",
    "curl ",
    "identified by",
)
_IN_HEADER = re.compile(r"""(?:bearer|authorization["']?[:=, ]{1,3}["']?(?:basic |token |key )?) ?([\w.~+/=-]{16,}+)""")
_CODE = re.compile(
    r"[A-Za-z_][\w.]*[(\[].*|[a-z_]+(?:\.[A-Za-z_]\w*)+|[A-Z]+(?:_[A-Z0-9]+)+|[~.]{0,2}/[\w.-]+/.*|\w+://.*"
    r"|!\[.*"  # a picture in Markdown
)
_PASSWORD_HASH = re.compile(r"\$(?:\d\w?|argon2\w*|pbkdf2[\w-]*|scrypt)\$.*|(?:pbkdf2|argon2|bcrypt|scrypt)\w*[$:].*")
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_MIXED = re.compile(r"(?=.*[A-Za-z])(?=.*(?:\d|[!@#$%^&*+?].))")
_USUAL_WORDS = re.compile(
    r"true|false|null|none|string|text|required(?:\|.*)?|optional|empty|blank|admin|root|test\d*|postgres|mysql|guest"
    r"|user|login|12345\d*|(?:sha|md|utf|base|aes)-?\d+",
    re.IGNORECASE,
)
_WHAT_FOLLOWS = re.compile(r"&\w+=.*|&amp$|[.:)\]}?*]+$")  # an address's next parameter, or a full stop
_NO_CREDENTIALS = (
    "public",
    "publickey",
    "publishable",
    "csrf",
    "page",
    "cache",
    "primary",
    "site",
    "gpg",
    "idempotency",
)
_PARAMETER = re.compile(r"(?:\?|&|&amp;)(\w*)$")
_OPENS_AN_ACCOUNT = re.compile(r"(?:api|app|access|private|client)?_?(?:key|secret)|(?:api|access|private|auth)_?token")
_OF_AN_API = re.compile(r"(?:api|/v\d)\S*$")
_LEAST_KEY = 16


def credentials(text: str) -> Iterator[Span]:
    # Lower case has another length for one letter alone.
    lower = text.replace("İ", "I").lower()
    if not text.isascii() or any(part in lower for part in _NAME_PARTS):
        yield from _named(text, lower)
    for found in _IN_ADDRESS.finditer(text):
        if found[1] != found[2] and _may_be_real(found[2]):
            yield Span(*found.span(2))
    if any(sign in lower for sign in _OTHER_PLACES):
        for found in _IN_OTHER_PLACES.finditer(text):
            if _may_be_real(found[found.lastindex or 0]):
                yield Span(*found.span(found.lastindex or 0))
    if "bearer" in lower or "authorization" in lower:
        for found in _IN_HEADER.finditer(lower):
            value = text[found.start(1) : found.end(1)].rstrip(".")
            if looks_random(value) and _may_be_real(value):
                yield Span(found.start(1), found.start(1) + len(value))


def _may_be_real(value: str) -> bool:
    return not (is_placeholder(value) or _USUAL_WORDS.fullmatch(value) or _PASSWORD_HASH.fullmatch(value))


def _named(text: str, lower: str) -> Iterator[Span]:
    end = 0
    for name in _NAME.finditer(lower):
        if name.start() < end or not (found := _VALUE.match(text, name.end())):
            continue
        start = found.start("quoted" if found["quote"] else "bare")
        value = found["quoted"] or _WHAT_FOLLOWS.sub("", found["bare"])
        if found["sign"] == ">" and not text.startswith("</", found.end()):
            continue
        before = lower[max(0, name.start() - 24) : name.start()]
        is_secret = _is_password if name["password"] else _is_key
        if is_secret(value, name[0], before, found) and _may_be_real(value):
            end = start + len(value)
            yield Span(start, end)


def _is_password(value: str, name: str, before: str, found: re.Match[str]) -> bool:
    if name == "pwd" and before.endswith("?"):  # a link to a meeting or a download, which is there to be shared
        return False
    is_set_to_a_mix = found["sign"] in ("=", ":") and not before[-1:].isalpha() and _MIXED.match(value)
    if name == "pass" and not (is_set_to_a_mix or before.endswith(("_", "-", '"', "'", "$", "require"))):
        return False
    if found["space"] and name.isascii() and not (before.endswith(("-", "require")) or _is_strong(value)):
        return False
    if found["sign"] in (",", "(", "|") and not _MIXED.match(value):  # a list of field names, a label, a table's head
        return False
    if name == "授权码" and len(value) == _LEAST_KEY and value.isalpha():  # as mail providers issue them
        return True
    if not found["quote"] and _CODE.fullmatch(value):
        return False
    if len(value) >= 6 and (_MIXED.match(value) or (value.isdigit() and found["space"] is None)):
        return True
    # A mere word counts only where it is plainly a value: quoted, or in a line of settings.
    in_settings = found["sign"] == "=" and found.start("bare") == found.start() + 1 and before.endswith(("_", ";"))
    return len(value) >= 6 and bool(found["sign"]) and (in_settings or found["quote"] in ('"', "'"))


def _is_strong(value: str) -> bool:
    return len(value) >= 8 and all(re.search(kind, value) for kind in ("[a-z]", "[A-Z]", r"\d"))


def _is_key(value: str, name: str, before: str, found: re.Match[str]) -> bool:
    if before.rstrip("-_ ").endswith(_NO_CREDENTIALS):
        return False
    # Links to papers, files and invitations carry tokens of their own, and are there to be shared.
    if (parameter := _PARAMETER.search(before)) and not _OPENS_AN_ACCOUNT.fullmatch(parameter[1] + name):
        return False
    is_bare_key = parameter and parameter[1] + name == "key"
    if is_bare_key and not _OF_AN_API.search(found.string, max(0, found.start() - 200), found.start()):
        return False
    if name in ("token", "key", "sessionid") and _UUID.fullmatch(value):
        return False
    return len(value) >= _LEAST_KEY and looks_random(value) and bool(found["quote"] or not _CODE.fullmatch(value))
