"""The data folder, joined with this project's own labels and split into training, dev and test sets."""

import csv
import dataclasses
import gzip
import hashlib
import json
import os
import random
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from cqa_plugin.analysis import labels
from cqa_plugin.analysis.threads import LabelledTitle, Reply, Thread
from cqa_plugin.archives import read_threads, read_titles

DATA = Path(os.environ.get("CQA_DATA", "../shared/data"))
WORK = Path(os.environ.get("CQA_WORK", "build/training"))
CHECKPOINTS = Path(os.environ.get("CQA_CHECKPOINTS", DATA.parent / "encoders"))
OWN_LABELS = Path(__file__).parent / "labels"
THREAD_LABELS = OWN_LABELS / "threads"
LANGUAGES = labels.LANGUAGES
WRITTEN = "written:"

QUEUED_FORUMS, QUEUED_THREADS = ("redash", "slicer", "semeval-train"), 1_500

LEVEL3_LETTERS = dict(zip("HLECTNSO", labels.LEVEL3, strict=True))
KIND_LETTERS = dict(zip("GTLKMQOS", labels.KINDS, strict=True))


def passes(usual: int) -> int:
    """Over a training set. CQA_PASSES lowers them all, for a quick trial of the recipe."""
    return min(usual, int(os.environ.get("CQA_PASSES", usual)))


def pretrained(name: str) -> str:
    """A published model's name, or its folder where CQA_PRETRAINED names a folder of local copies."""
    return str(Path(os.environ.get("CQA_PRETRAINED", ""), name))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def title_key(title: str) -> str:
    return re.sub(r"\W+", "", title).lower()


def _tenth(title: str) -> int:
    return int(digest(title_key(title)), 16) % 10


def is_dev(title: str) -> bool:
    """One title in ten, with its whole thread, is kept out of training to tune on."""
    return _tenth(title) == 0


def forum_names() -> list[str]:
    """Every forum that the starter models may learn from: SemEval's terms allow measuring only."""
    names = sorted(path.name.removesuffix(".jsonl.gz") for path in (DATA / "forums").iterdir())
    return [name for name in names if not name.startswith("semeval")]


@cache
def threads(name: str) -> list[Thread]:
    return list(read_threads(DATA / f"{name}.jsonl.gz"))


@cache
def test_titles() -> frozenset[str]:
    titles = [row.title for language in LANGUAGES for row in given_titles(language, "test")]
    titles += [thread.title for language in LANGUAGES for thread in threads(f"replies/{language}-test")]
    titles += [thread.title for _, thread in _thread_labels("test")]
    return frozenset(map(title_key, titles))


@cache
def _held_out_digests() -> frozenset[str]:
    files = sorted(OWN_LABELS.glob("heldout-*"))
    return frozenset(line.split()[0] for file in files for line in file.read_text().splitlines() if line.strip())


def may_learn_from(title: str) -> bool:
    return title_key(title) not in test_titles() and digest(title) not in _held_out_digests()


def forum(name: str) -> list[Thread]:
    """A forum without the threads that stand in a test set."""
    return [thread for thread in threads(f"forums/{name}") if title_key(thread.title) not in test_titles()]


def forums_of(language: str) -> list[str]:
    return [name for name in forum_names() if name.startswith("zh-") == (language == "zh")]


@cache
def sample(language: str) -> list[Thread]:
    """All the threads of a language's forums, shuffled so that a small forum has more than its share of the first."""
    forums = [forum(name) for name in forums_of(language)]
    rows = [(thread, len(threads) ** -0.5) for threads in forums for thread in threads]
    dice = random.Random(0)
    return [thread for thread, _ in sorted(rows, key=lambda row: dice.expovariate(row[1]))]


def table(name: str) -> list[dict[str, str]]:
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, dialect="excel-tab" if name.endswith(".tsv") else "excel"))


def records(path: Path) -> list[dict]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return list(map(json.loads, file))


def given_titles(language: str, split: str) -> list[LabelledTitle]:
    return list(read_titles(DATA / f"intent/{language}-{split}.jsonl"))


@cache
def unlabelled_titles(language: str) -> list[str]:
    with gzip.open(DATA / f"titles/{language}.txt.gz", "rt", encoding="utf-8") as file:
        titles = [line.strip() for line in file]
    titles += [thread.title for name in forums_of(language) for thread in threads(f"forums/{name}")]
    if language == "en":
        titles += [row["question"] for row in table("public/nf-cats/train.csv")]
        titles += [row["ill formed"] for row in table("public/mqr/dev.tsv")]
    return [title for title in dict.fromkeys(titles) if title_key(title) not in test_titles()]


def _decode_title(title: str, codes: str) -> LabelledTitle:
    *types, letters = codes.split()
    names = tuple(name for code in types for name in labels.LEVEL1 if name.startswith(code))
    emotional = names[0] == labels.EMOTIONAL
    level3, rest = ("", letters) if emotional else (letters[:4], letters[4:])
    return LabelledTitle(
        title=title,
        level1=names[0],
        level2=() if emotional else names,
        level3=tuple(LEVEL3_LETTERS[letter] for letter in level3),
        answer_type=next(name for name in labels.ANSWER_TYPES if name[0].upper() == rest[0]),
        vague="V" in rest[1:],
        multiple="M" in rest[1:],
    )


@cache
def labelled_titles(language: str, split: str) -> list[LabelledTitle]:
    """`split` is train, dev or test."""
    if split == "test":
        return given_titles(language, "test")
    own = dict(line.split("\t") for line in (OWN_LABELS / f"titles-{language}.tsv").read_text().splitlines())
    rows = [row for row in given_titles(language, "train") if title_key(row.title) not in test_titles()]
    titles = [title for title in unlabelled_titles(language) if digest(title) in own and may_learn_from(title)]
    rows += [_decode_title(title, own[digest(title)]) for title in titles]
    return [row for row in rows if is_dev(row.title) == (split == "dev")]


def _with_kind(reply: Reply, letter: str | None) -> Reply:
    kind = KIND_LETTERS.get(letter or "")
    return dataclasses.replace(reply, kind=kind, label=kind and labels.grade_of(kind))


def _own_labelled_threads(language: str) -> list[Thread]:
    kinds: dict[str, dict[str, dict[str, str]]] = defaultdict(dict)
    for line in (OWN_LABELS / f"replies-{language}.tsv").read_text().splitlines():
        name, thread_id, items = line.split("\t")
        kinds[name][thread_id] = dict(item.split("=") for item in items.split())
    labelled = []
    for name, by_thread in kinds.items():
        for thread in forum(name):
            if letters := by_thread.get(thread.id):
                end = max(place for place, reply in enumerate(thread.replies) if reply.id in letters) + 1
                replies = tuple(_with_kind(reply, letters.get(reply.id)) for reply in thread.replies[:end])
                labelled.append(dataclasses.replace(thread, id=f"{name}:{thread.id}", replies=replies))
    return labelled


def written_threads(language: str) -> list[Thread]:
    """Model-written examples of the kinds that real forums hold too few of."""
    result = []
    for number, block in enumerate((OWN_LABELS / f"written-{language}.txt").read_text("utf-8").strip().split("\n\n")):
        title, *lines = block.splitlines()
        replies = tuple(
            _with_kind(Reply(id=str(place), body=line[2:].replace("\\n", "\n")), line[0])
            for place, line in enumerate(lines)
        )
        result.append(Thread(id=f"{WRITTEN}{number}", title=title[2:], markup="markdown", replies=replies))
    return result


@cache
def labelled_threads(language: str, split: str) -> list[Thread]:
    """`split` is train, dev or test. Replies without a kind are there only as context."""
    if split == "test":
        return threads(f"replies/{language}-test")
    real = [thread for thread in threads(f"replies/{language}-train") if title_key(thread.title) not in test_titles()]
    real += _own_labelled_threads(language)
    chosen = [thread for thread in real if is_dev(thread.title) == (split == "dev")]
    return chosen + written_threads(language) if split == "train" else chosen


@cache
def _thread_labels(part: str) -> list[tuple[str, Thread]]:
    """Each with its forum's name, and cut after the last reply that was labelled."""
    paths = [DATA / f"threads/{part}.jsonl", *sorted(THREAD_LABELS.glob(f"*-{part}.jsonl"))]
    rows = [row for path in paths for row in records(path)]
    sites = {row["site"] for row in rows}
    found = {(site, thread.id): thread for site in sites for thread in threads(f"forums/{site}")}
    labelled = []
    for row in rows:
        if thread := found.get((row["site"], row["id"])):
            truth = {name: row[name] for name in ("purpose", "state", "solution")}
            labelled.append(
                (row["site"], dataclasses.replace(thread, replies=thread.replies[: row["replies"]], **truth))
            )
    return labelled


def threads_with_purposes(language: str, split: str) -> list[tuple[str, Thread]]:
    """`split` is train, dev or test."""
    rows = [row for row in _thread_labels("test" if split == "test" else "train") if row[0] in forums_of(language)]
    if split == "test":
        return rows
    rows = [(name, thread) for name, thread in rows if title_key(thread.title) not in test_titles()]
    return [(name, thread) for name, thread in rows if is_dev(thread.title) == (split == "dev")]


def unlabelled(language: str, split: str, count: int | None = None) -> list[Thread]:
    """A sample of the forums' threads, for train or dev, that leaves out those that figures are reported on."""
    return [t for t in sample(language) if not is_measured(t.title) and is_dev(t.title) == (split == "dev")][:count]


def is_measured(title: str) -> bool:
    return _tenth(title) in (1, 2)


def measured(name: str) -> list[Thread]:
    """The threads on which wrong flags are counted: a fifth of a forum, less any with labelled replies."""
    labelled = {thread.title for language in LANGUAGES for thread in labelled_threads(language, "train")}
    return [thread for thread in forum(name) if is_measured(thread.title) and thread.title not in labelled]


def queued(name: str) -> list[Thread]:
    """The threads on which the review queue is judged: a large forum's newest, or those that are never learned from."""
    whole = threads(f"forums/{name}")
    if name in QUEUED_FORUMS:
        return whole[-QUEUED_THREADS:]
    return [thread for thread in whole if is_measured(thread.title) or title_key(thread.title) in test_titles()]


@cache
def unqueued(name: str) -> list[Thread]:
    """What the queue's models may learn from, shuffled."""
    kept_out = {thread.id for thread in queued(name)}
    rest = [thread for thread in forum(name) if not (thread.id in kept_out or is_measured(thread.title))]
    random.Random(0).shuffle(rest)
    return rest


@cache
def post_labels(name: str) -> dict[tuple[str, str], dict[int, str]]:
    """By forum and thread, the letter of each labelled post's place. The opening post's place is -1."""
    rows = (line.split("\t") for line in (OWN_LABELS / f"{name}.tsv").read_text().splitlines())
    return {(forum, id): {int(item[:-2]): item[-1] for item in items.split()} for forum, id, items in rows}


def with_post_labels(name: str, language: str) -> list[tuple[Thread, dict[int, str]]]:
    labels = post_labels(name)
    found = ((thread, labels.get((forum, thread.id))) for forum in forums_of(language) for thread in unqueued(forum))
    return [(thread, letters) for thread, letters in found if letters]
