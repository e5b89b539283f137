"""Measures the hints on real questions: `python -m benchmarks.hints [PART...]`. docs/hints.md has the method."""

import argparse
import csv
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from time import process_time

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.evaluation.metrics import precision_recall_f1
from cqa_plugin.analysis.hints import HintRules
from cqa_plugin.analysis.models import starter_models
from cqa_plugin.analysis.results import Hint
from cqa_plugin.analysis.text.boilerplate import Boilerplate
from cqa_plugin.analysis.threads import Thread
from training import corpus

VERDICTS = Path(__file__).with_name("hints_verdicts.tsv")
JUDGED = 100
# Muchong adds these to a title after it is posted.
ANALYZER = Analyzer(starter_models(), Boilerplate(title_prefixes=("[已完结]", "[关贴]")))


def hints_for(thread: Thread) -> tuple[Hint, ...]:
    question, intent = ANALYZER.understand(thread)
    return HintRules().suggest(question, intent) if intent else ()


def fixes(thread: Thread) -> list[str]:
    return [hint.code for hint in hints_for(thread) if hint.severity == "fix"]


@cache
def questions(prefix: str) -> list[Thread]:
    names = [name for name in corpus.forum_names() if name.startswith(prefix)]
    threads = (thread for name in names for thread in corpus.threads(f"forums/{name}"))
    if prefix == "zh-":  # Muchong's line breaks were archived as text
        return [replace(thread, body=thread.body.replace("&lt;br&gt;", "<br>")) for thread in threads]
    return list(threads)


def good_questions() -> None:
    found = [fixes(thread) for thread in questions("se-") if (thread.score or 0) >= 5]
    codes = Counter(code for codes in found for code in codes)
    print(f"Score of 5 or more: {sum(map(bool, found)) / len(found):.1%} of {len(found)} get a fix. {dict(codes)}")


def _flagged_titles(language: str) -> Iterator[tuple[str, bool | None, bool | None]]:
    yield from ((row.title, row.vague, row.multiple) for row in corpus.given_titles(language, "test"))
    titles = {corpus.digest(thread.title): thread.title for thread in questions("")}
    for line in (corpus.OWN_LABELS / f"heldout-{language}.tsv").read_text().splitlines():
        digest, vague, multiple = line.split("\t")
        yield titles[digest], None if vague == "-" else vague == "1", multiple == "1"


def titles() -> None:
    for language in corpus.LANGUAGES:
        rows = [(fixes(Thread(id="", title=title)), *flags) for title, *flags in _flagged_titles(language)]
        for column, code in enumerate(("vague_title", "multiple_questions"), 1):
            truth, given = zip(*((row[column], code in row[0]) for row in rows if row[column] is not None), strict=True)
            figures = precision_recall_f1(truth, given)
            print(
                f"{code}, {language}: precision {figures['precision']:.2f}, recall {figures['recall']:.2f}"
                f" ({sum(truth)} positives in {len(truth)} titles)"
            )


def _compare(name: str, pairs: list[tuple[Thread, Thread]]) -> None:
    before, after = (sum(len(fixes(thread)) for thread in side) for side in zip(*pairs, strict=True))
    print(f"{name}: {before} fixes before the edit, {after} after ({len(pairs)} pairs)")


def edits() -> None:
    firsts = [
        (replace(thread, title=thread.first_title or thread.title, body=thread.first_body or thread.body), thread)
        for thread in questions("se-")
    ]
    _compare("First wordings", [(first, last) for first, last in firsts if first != last])
    with (corpus.DATA / "public/mqr/test.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    _compare("MQR", [(Thread(id="", title=row["ill formed"]), Thread(id="", title=row["well formed"])) for row in rows])


def _drawn(language: str) -> Iterator[tuple[str, Thread, Hint]]:
    """Every hint of questions in a fixed random order. The rules were tuned on others, and on both ends of this."""
    pool = questions("zh-") if language == "zh" else questions("se-") + questions("reddit-") + questions("slicer")
    fresh = [thread for thread in pool if int(corpus.digest(corpus.title_key(thread.title)), 16) % 10 > 2]
    random.Random(0).shuffle(fresh)
    for thread in fresh[len(fresh) // 2 :]:
        for hint in hints_for(thread):
            yield f"{language}\t{corpus.digest(thread.title)}\t{hint.code}", thread, hint


def judged() -> None:
    """Prints each hint that has no verdict yet, to be judged and added to the file."""
    verdicts = dict(line.rsplit("\t", 1) for line in VERDICTS.read_text().splitlines())
    for language in corpus.LANGUAGES:
        right, total = Counter[str](), Counter[str]()
        for _, (key, thread, hint) in zip(range(JUDGED), _drawn(language), strict=False):
            if key not in verdicts:
                body = ANALYZER.reader.read(thread.body, thread.markup).document.marked
                print(f"{key}\t{thread.title!r}\t{hint.excerpt!r}\t{hint.rewrite!r}\t{body!r}")
                continue
            total[hint.code] += 1
            right[hint.code] += verdicts[key] == "1"
        by_code = ", ".join(f"{code} {right[code]}/{count}" for code, count in total.most_common())
        print(f"Right and worth acting on, {language}: {right.total()} of {total.total()} judged. {by_code}")


def hostile() -> None:
    """Time should grow in step with length, whatever is repeated."""
    pieces = [
        "[",
        "a",
        "a.",
        "a ",
        "a(",
        "!",
        "?",
        "- ",
        "急",
        "求大神",
        "please ",
        "i ",
        "x = f(",
        "OS:\n",
        "1.",
        '"',
        "😂",
    ]
    for length in (16_000, 64_000):
        times = {}
        for piece in pieces:
            text = piece * (length // len(piece))
            question, intent = ANALYZER.understand(Thread(id="", title=f"为什么 {text}", body=text, markup="text"))
            start = process_time()
            HintRules().suggest(question, intent) if intent else None
            times[piece] = process_time() - start
        slowest = max(times, key=times.__getitem__)
        print(f"{length} characters: at most {times[slowest] * 1000:.0f} ms, for {slowest!r}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (good_questions, titles, edits, judged, hostile)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    for name in parser.parse_args().parts or parts:
        parts[name]()
