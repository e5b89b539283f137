"""Hints on real drafts that nothing was tuned on, as a judge found them: `python -m benchmarks.hints_judged [FOLDER]`.

With a folder, it writes there the sheets for the judge. Verdicts go into hints_verdicts.tsv, a line each: the draft's
key, the code, and 0 (wrong or not worth it), 1 (worth acting on) or 2 (and it would have helped to get an answer).
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, zip_longest
from pathlib import Path
from typing import NamedTuple

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.hints import CATALOG, OFF_BY_DEFAULT, HintRules
from cqa_plugin.analysis.models import starter_models
from cqa_plugin.analysis.results import Hint
from cqa_plugin.analysis.text.markup import CODE, IMAGE, INLINE_CODE, LINK, QUOTE
from cqa_plugin.analysis.text.source import Source
from cqa_plugin.analysis.threads import Thread
from training import corpus, hints

VERDICTS = Path(__file__).with_name("hints_verdicts.tsv")
SITES = ("redash", "slicer", "reddit", "zh-v2ex")
PER_SITE, PER_CODE = 50, 30
NEW_TITLE = "new_title"
"""Stands for a code where the verdict is on the title that a hint offers."""
ANALYZER = Analyzer(starter_models())
_SHOWN = 1_800  # characters


class Case(NamedTuple):
    key: str
    thread: Thread
    language: str
    hints: tuple[Hint, ...]


@cache
def case(site: str, id: str, off: frozenset[str] = OFF_BY_DEFAULT) -> Case:
    return _case(f"{site}/{id}", hints.thread(site, id), off)


def _case(key: str, thread: Thread, off: frozenset[str]) -> Case:
    thread = replace(thread, replies=())
    result = ANALYZER.analyze(thread, hints=HintRules(off=off))
    return Case(key, thread, result.language, result.hints)


@cache
def _tested() -> list[dict]:
    return corpus.records(corpus.DATA / "threads/test.jsonl") + corpus.records(
        corpus.OWN_LABELS / "threads/v2ex-test.jsonl"
    )


@cache
def _tuned_on() -> set[str]:
    return {key for key, *_ in hints.rows("firings.tsv")}


def help_drafts() -> Iterator[Case]:
    """Of the test sets, then of the other threads that are labelled as asking for help and stand in `reserved`."""
    kept = set(reserved())
    more = [row for row in corpus.records(corpus.DATA / "threads/train.jsonl") if (row["site"], row["id"]) in kept]
    labelled = chain(*(random.Random(0).sample(rows, len(rows)) for rows in (_tested(), more)))
    keys = dict.fromkeys((row["site"], row["id"]) for row in labelled if row["purpose"] == "help")
    for site in SITES:
        fresh = [key for key in keys if key[0].startswith(site) and "/".join(key) not in _tuned_on()]
        yield from (case(*key) for key in fresh[:PER_SITE])


def reserved() -> list[tuple[str, str]]:
    """A fifth of each forum, and V2EX's test sets. Kinds of forum take turns."""
    kinds = defaultdict(list)
    kinds["zh-v2ex"] = [(row["site"], row["id"]) for row in _tested() if row["site"] == "zh-v2ex"]
    for site in set(corpus.forum_names()) - {"zh-v2ex"}:
        for thread in corpus.threads(f"forums/{site}"):
            is_reserved = int(corpus.digest(corpus.title_key(thread.title)), 16) % 10 in (1, 2)
            if is_reserved and "[deleted]" not in thread.body and "[removed]" not in thread.body:
                kinds[site.partition("-")[0]].append((site, thread.id))
    shuffled = [random.Random(0).sample(sorted(keys), len(keys)) for _, keys in sorted(kinds.items())]
    return [key for key in chain.from_iterable(zip_longest(*shuffled)) if key]


def _elsewhere() -> Iterator[Case]:
    """Sites that the hints never learned from, for the codes that `reserved` has too few of."""
    forums = ("semeval-train", "semeval-dev", "semeval-2016")
    first = [(f"{name}/{thread.id}", thread) for name in forums for thread in corpus.threads(f"forums/{name}")]
    for threads in (first + _issues("test", "github"), _issues("train", "github-train")):
        yield from (_case(key, thread, frozenset()) for key, thread in random.Random(0).sample(threads, len(threads)))


def _issues(split: str, site: str) -> list[tuple[str, Thread]]:
    return [
        (f"{site}/{number}", Thread(id="", title=row["title"], body=row["body"] or "", markup="markdown"))
        for number, row in enumerate(corpus.records(corpus.DATA / f"public/nlbse/{split}.jsonl.gz"))
    ]


def firings() -> dict[str, list[Case]]:
    found, tuned_on = defaultdict(list), {(key, code) for key, code, _ in hints.rows("firings.tsv")}
    fresh = (case(*key, off=frozenset()) for key in reserved() if "/".join(key) not in _tuned_on())
    for each in chain(fresh, _elsewhere()):
        for hint in each.hints:
            kinds = [hint.code, *[f"{hint.code}.{NEW_TITLE}"] * bool(hint.field == "title" and hint.rewrite)]
            for kind in kinds:
                if len(found[kind]) < PER_CODE and (each.key, kind) not in tuned_on:
                    found[kind].append(each._replace(hints=(hint,)))
    return found


def _body(thread: Thread) -> str:
    document = ANALYZER.reader.read(thread.body, thread.markup).document
    code, quotes, links = iter(document.code), iter(document.quotes), iter(document.links)
    words = {
        CODE: lambda: f"[code block: {next(code, '')[:300]}]",
        INLINE_CODE: lambda: f"`{next(code, '')[:120]}`",
        QUOTE: lambda: f"[quote: {next(quotes, '')[:300]}]",
        LINK: lambda: f"[link: {next(links, '')[:60]}]",
        IMAGE: lambda: "[picture]",
    }
    text = "".join(words[letter]() if letter in words else letter for letter in document.marked)
    cut = len(text) - _SHOWN
    return f"{text[: _SHOWN * 2 // 3]} […{cut} characters…] {text[-_SHOWN // 3 :]}" if cut > 0 else text


def _sheet(cases: list[Case]) -> Iterator[str]:
    for each in (each for each in cases if each.hints):
        yield f"\n=== {each.key}\nTITLE: {each.thread.title}\nBODY: {_body(each.thread)}"
        for hint in each.hints:
            yield f"--> {each.key}\t{hint.code}\t{hint.message}"
            if hint.field == "title" and hint.rewrite:
                yield f"--> {each.key}\t{hint.code}.{NEW_TITLE}\t{hint.rewrite}"
            elif hint.excerpt or hint.rewrite:
                yield f"    points at {hint.excerpt!r}; offers {hint.rewrite!r}"
            for edit in hint.edits[:3]:
                written = getattr(each.thread, edit.field)
                start = edit.start - 30 * (hint.code == "secret")
                yield f"    one click changes {Source(written[max(0, start) : edit.end], 'html').shown[:100]!r}"


def write_sheets(folder: Path) -> None:
    drafts = list(help_drafts())
    for site in SITES:
        lines = _sheet([each for each in drafts if each.key.startswith(site)])
        (folder / f"hints-drafts-{site}.txt").write_text("\n".join(lines), "utf-8")
    for code, cases in firings().items():
        (folder / f"hints-code-{code}.txt").write_text("\n".join(_sheet(cases)), "utf-8")


def report() -> None:
    verdicts = {(key, code): int(verdict) for key, code, verdict in map(str.split, VERDICTS.read_text().splitlines())}

    def worth(cases: list[Case], kind: str = "") -> str:
        counts = Counter(verdicts.get((each.key, kind or hint.code)) for each in cases for hint in each.hints)
        return f"{counts[1] + counts[2]} of {counts[0] + counts[1] + counts[2]} ({counts[None]} have no verdict)"

    drafts = list(help_drafts())
    for site in ("", *SITES):
        some = [each for each in drafts if each.key.startswith(site)]
        helped = sum(any(verdicts.get((each.key, hint.code)) == 2 for hint in each.hints) for each in some)
        hinted = sum(bool(each.hints) for each in some)
        print(f"{site or 'All'}: {hinted} of {len(some)} get a hint, and {helped} one that would have helped")
    for language in corpus.LANGUAGES:
        print(f"Worth acting on, {language}: {worth([each for each in drafts if each.language == language])}")
    fired = firings()
    for language in corpus.LANGUAGES:
        some = [
            each
            for code in fired.keys() & CATALOG.keys() - OFF_BY_DEFAULT
            for each in fired[code]
            if each.language == language
        ]
        print(f"Of the codes' firings, {language}: {worth(some)}")
    for code, cases in sorted(fired.items()):
        print(f"{code}: {worth(cases, code)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    folder = parser.parse_args().folder
    write_sheets(folder) if folder else report()
