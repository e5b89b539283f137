"""Takes out what was added to a question after it was posted, which would give its outcome away."""

import re
from dataclasses import replace

from cqa_plugin.analysis.text.markup import QUOTE, Document, tidy

_OUTCOMES = (
    "solved|resolved|answered|fixed|closed|duplicate|on hold|migrated|unsolved|updated?|"
    "已解[决決]|已完[结結]|已[结結][帖贴貼]|已[关關][闭閉]|未解[决決]|已更新"
)
_OUTCOME_TAG = re.compile(
    rf"[\[(【]\s*(?:{_OUTCOMES})[\s!]*[\])】]|^(?:{_OUTCOMES})\s*:|\s[-–—]\s*(?:re)?solved\W*$", re.IGNORECASE
)
_LATER_NOTE = re.compile(
    r"(?:^|(?<=[.!?。] ))[\[(【*-]*"
    r"(?:(?:final |quick |small )?(?:edit(?:ed)?|updated?|eta|solved|solution)|更新|补充|補充|追加)"
    r"(?: to add)?[ #\d]{0,4}(?:\([^()\n]{0,30}\))?(?:[:\])】]| -|$)",
    re.IGNORECASE | re.MULTILINE,
)
_NOTICE = re.compile(r"possible duplicates?:|this question already has", re.IGNORECASE)
_WIDE_FORM = re.compile("[\uff01-\uff5e]")


def _narrow(text: str) -> str:
    """Full-width forms as their plain ones, each in its own place."""
    return _WIDE_FORM.sub(lambda wide: chr(ord(wide[0]) - 0xFEE0), text)


def strip_title(title: Document) -> Document:
    text = title.marked
    for tag in reversed(list(_OUTCOME_TAG.finditer(_narrow(text)))):
        text = f"{text[: tag.start()]} {text[tag.end() :]}"
    return replace(title, marked=tidy(text))


def strip_body(body: Document) -> Document:
    """A note at the top ends with its paragraph; one further down takes the rest of the post with it."""
    text = _narrow(body.marked)
    if text.startswith(QUOTE) and body.quotes and _NOTICE.match(_narrow(body.quotes[0])):
        text = text[1:].lstrip()
    while _LATER_NOTE.match(text):
        text = text.partition("\n\n")[2]
    start, note = len(body.marked) - len(text), _LATER_NOTE.search(text)
    return replace(body, marked=body.marked[start : note and start + note.start()].strip())
