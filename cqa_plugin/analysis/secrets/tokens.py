"""Keys and tokens that show by their own form what they are."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module

from cqa_plugin.analysis.text.source import Span

from .placeholders import is_placeholder, looks_random

# Those of detect-secrets whose patterns match a token alone.
_DETECTORS = {
    "aws": "AWSKeyDetector",
    "discord": "DiscordBotTokenDetector",
    "github_token": "GitHubTokenDetector",
    "gitlab_token": "GitLabTokenDetector",
    "jwt": "JwtTokenDetector",
    "mailchimp": "MailchimpDetector",
    "pypi_token": "PypiTokenDetector",
    "sendgrid": "SendGridDetector",
    "slack": "SlackDetector",
    "square_oauth": "SquareOAuthDetector",
    "telegram_token": "TelegramBotTokenDetector",
}
_NOT_IN_THE_LIBRARY = r"""
    (?:sk-|[sr]k_(?:live|test)_|whsec_|github_pat_|gh[pousr]_|hf_|npm_|gsk_|xai-|r8_|dckr_pat_|do[por]_v1_|shp(?:at|ss|ca)_
    |xapp-|xox[a-z]-|GOCSPX-|ya29\.|hvs\.|glsa_|lin_api_|ntn_|ATATT|AIza|AKID)[\w-]{20}
    |LTAI\w{12}|(?:SK|key-|dapi)[0-9a-f]{32}
    |https://(?:discord(?:app)?\.com/api/webhooks/\d+|open\.feishu\.cn/open-apis/bot/v2/hook)/[\w-]{30}
"""
_LONGEST = 4_000  # anything longer is a file, written out
_RUN = re.compile(r"[\w.:/+=-]{16,}+", re.ASCII)
_START = re.compile(r"(?:^|(?<=[:/=])|(?<=/bot))\w", re.ASCII)
_MOST_STARTS = 12
_IN_A_SIGNED_LINK = ("AWSAccessKeyId=", "X-Amz-Credential=", "?jwt=")
_REST = re.compile(r"(?:\.?[\w-])*+", re.ASCII)
_PRIVATE_KEY = re.compile(
    r"""
    (?:BEGIN\ [A-Z0-9\ ]{0,20}PRIVATE\ KEY(?:\ BLOCK)?\ ?[-–—]*+|Private-Lines:\ \d++)
    (?:\s++[\w-]{1,20}:\ [^\n]{1,80}+){0,3}+(?:\s|\\[rn])*+
    ((?:[A-Za-z0-9+/=]{16,}+(?:\s|\\[rn])*+)*[A-Za-z0-9+/=]{16,}+
    (?:(?:(?:\s|\\[rn])++[A-Za-z0-9+/=]{1,15}+){1,2}(?=(?:\s|\\[rn])*+[-–—]++\ ?END))?)
    """,
    re.VERBOSE,
)


@cache
def _issued() -> re.Pattern[str]:
    detectors = (getattr(import_module(f"detect_secrets.plugins.{name}"), kind) for name, kind in _DETECTORS.items())
    patterns = [pattern.pattern for detector in detectors for pattern in detector.denylist]
    return re.compile("|".join([*patterns, f"(?x:{_NOT_IN_THE_LIBRARY})"]), re.ASCII)


def issued_tokens(text: str) -> Iterator[Span]:
    # The library's patterns are made for short lines, so they are tried only where a long word starts.
    for run in _RUN.finditer(text):
        if len(run[0]) > _LONGEST:
            continue
        for start, _ in zip(_START.finditer(run[0]), range(_MOST_STARTS), strict=False):
            if (found := _issued().match(run[0], start.start())) and (rest := _REST.match(run[0], found.end())):
                if text.endswith(_IN_A_SIGNED_LINK, 0, run.start() + found.start()):
                    continue
                token = run[0][found.start() : rest.end()]
                if (looks_random(token) or token.isupper()) and not is_placeholder(token.replace("000000", "")):
                    yield Span(run.start() + found.start(), run.start() + rest.end())


def private_keys(text: str) -> Iterator[Span]:
    for key in _PRIVATE_KEY.finditer(text):
        if len(set(key[1])) > 10:
            yield Span(*key.span(1))
