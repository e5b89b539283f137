"""Reads the written threads of `labels/threads`. Its README gives the format."""

import random
import re
from dataclasses import dataclass
from functools import cache

from cqa_plugin.analysis import labels
from cqa_plugin.analysis.threads import Reply, Thread

from . import corpus

PURPOSE_LETTERS = dict(zip("HINS", labels.PURPOSES, strict=True))
STATE_LETTERS = dict(zip("WTAD", labels.STATES, strict=True))
ASKER = "@"
DISGUISED = ("link", "copy")
"""Such spam reads as an answer. It is the link model's to find."""
ENDINGS = ("com", "com", "com", "com", "org", "net", "io", "co", "info")
_EXAMPLE_DOMAIN = re.compile(r"(?:\.example\.(?:com|org|net)|\.example|\.test|(?<=example)\.(?:com|org|net))(?![a-z])")


@dataclass(frozen=True)
class Written:
    thread: Thread
    tags: dict[str, str]
    """Such as "phone" or "filler", by reply id. The opening post's is under ""."""


def lifelike(text: str, dice: random.Random) -> str:
    """Only written posts have example domains and 555 numbers, so those must not reach a model."""
    text = _EXAMPLE_DOMAIN.sub(lambda _: f".{dice.choice(ENDINGS)}", text)
    text = re.sub(r"example(?=\.[a-z])", lambda _: dice.choice(["acme", "nordal", "kiwo", "lumen", "hexa"]), text)
    return text.replace("555", str(dice.randrange(200, 999))).replace("\\n", "\n")


def _thread(name: str, block: str) -> Written:
    header, opening, *lines = block.strip().split("\n")
    (purpose, _, tag), *rest = header.split()[1].partition("/"), *header.split()[2:]
    title, _, body = lifelike(opening[2:], random.Random(opening)).partition(" | ")
    tags, replies = {"": tag}, []
    for number, line in enumerate(lines, 1):
        author, code, text = line.split(" ", 2)
        letter, _, tags[str(number)] = code.partition("/")
        text = re.sub(r"\{(\d)\}", lambda copy: replies[int(copy[1]) - 1].body, text) if code == "S/copy" else text
        kind, text = corpus.KIND_LETTERS[letter], lifelike(text, random.Random(line))
        replies.append(Reply(id=str(number), body=text, author=author, kind=kind, label=labels.grade_of(kind)))
    thread = Thread(
        id=f"{corpus.WRITTEN}{name}",
        title=title,
        body=body,
        markup="markdown",
        author=ASKER,
        replies=tuple(replies),
        purpose=PURPOSE_LETTERS[purpose],
        state=STATE_LETTERS[rest[0]] if rest else None,
        solution=rest[1] if rest[1:] not in ([], ["0"]) else None,
    )
    return Written(thread, tags)


@cache
def read(pattern: str) -> list[Written]:
    return [
        _thread(f"{path.stem}:{number}", block)
        for path in sorted(corpus.THREAD_LABELS.glob(pattern))
        for number, block in enumerate(re.split(r"\n\s*\n", path.read_text("utf-8").strip()))
    ]


def of_split(language: str, split: str) -> list[Written]:
    """`split` is train or dev."""
    return [row for row in read(f"{language}-train-*.txt") if corpus.is_dev(row.thread.title) == (split == "dev")]


def for_spam(language: str) -> list[Written]:
    """The spam and harm models are checked by folds, so they learn from the dev threads too."""
    return read(f"{language}-train-*.txt") + read(f"{language}-spam-*.txt")
