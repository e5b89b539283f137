"""Measures the hints on real questions: `python -m benchmarks.hints [PART...]`. docs/hints.md has the method."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import median, quantiles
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
AWKWARD = [
    *'[a!?"😂急',
    "a.",
    "a ",
    "a(",
    "a?",
    "a\n",
    "- ",
    "1.",
    "i ",
    "求大神",
    "吗，",
    "please ",
    "x = f(",
    "x=1\n",
]
AWKWARD += ["OS:\n", "what is aa bb cc? ", "this error "]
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
    share = sum(map(bool, found)) / len(found)
    print(f"Score of 5 or more: {share:.1%} of {len(found)} get a fix (at most 15%, aim 5%). {dict(codes)}")


def _flagged_titles(language: str) -> Iterator[tuple[str, bool | None, bool | None]]:
    yield from ((row.title, row.vague, row.multiple) for row in corpus.given_titles(language, "test"))
    titles = {corpus.digest(thread.title): thread.title for thread in questions("")}
    for line in (corpus.OWN_LABELS / f"heldout-{language}.tsv").read_text().splitlines():
        digest, vague, multiple = line.split("\t")
        yield titles[digest], None if vague == "-" else vague == "1", multiple == "1"


def titles() -> None:
    """Of the hint as an asker gets it, which is more than the intent model's flag."""
    for language in corpus.LANGUAGES:
        rows = [(fixes(Thread(id="", title=title)), flags) for title, *flags in _flagged_titles(language)]
        for column, code in enumerate(("vague_title", "multiple_questions")):
            pairs = [(flags[column], code in codes) for codes, flags in rows if flags[column] is not None]
            truth, given = zip(*pairs, strict=True)
            figures = precision_recall_f1(truth, given)
            print(
                f"{code} hint, {language}: precision {figures['precision']:.2f}, recall {figures['recall']:.2f}"
                f" ({sum(truth)} positives in {len(truth)} titles; target 0.75, 0.4)"
            )


def _compare(name: str, pairs: list[tuple[Thread, Thread]]) -> None:
    before, after = (sum(len(fixes(thread)) for thread in side) for side in zip(*pairs, strict=True))
    print(f"{name}: {before} fixes before the edit, {after} after ({len(pairs)} pairs; target fewer)")


def edits() -> None:
    firsts = [
        (replace(thread, title=thread.first_title or thread.title, body=thread.first_body or thread.body), thread)
        for thread in questions("se-")
    ]
    _compare("First wordings", [(first, last) for first, last in firsts if first != last])
    rows = corpus.table("public/mqr/test.tsv")
    _compare("MQR", [(Thread(id="", title=row["ill formed"]), Thread(id="", title=row["well formed"])) for row in rows])


def _reserved(language: str) -> list[Thread]:
    """Questions kept for judging: no rule was tuned on their titles, and no model had labels for them."""
    pool = questions("zh-") if language == "zh" else questions("se-") + questions("reddit-") + questions("slicer")
    pool = [thread for thread in pool if int(corpus.digest(corpus.title_key(thread.title)), 16) % 10 > 2]
    random.Random(0).shuffle(pool)
    start, end = len(pool) * 3 // 5, len(pool) * 4 // 5
    seen = {each.title for each in pool[:start] + pool[end:]}
    seen |= {row.title for row in corpus.labelled_titles(language, "train")}
    return [thread for thread in pool[start:end] if thread.title not in seen]


def _drawn(language: str) -> Iterator[tuple[str, Thread, Hint]]:
    threads = _reserved(language)
    random.Random(1).shuffle(threads)
    for thread in threads:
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
        print(f"Right and worth acting on, {language}: {right.total()} of {total.total()} (target 85). {by_code}")


def _milliseconds(thread: Thread) -> float:
    question, intent = ANALYZER.understand(thread)
    start = process_time()
    if intent:
        HintRules().suggest(question, intent)
    return (process_time() - start) * 1000


def speed() -> None:
    for language in corpus.LANGUAGES:
        times = [_milliseconds(thread) for thread in _reserved(language)[:500]]
        slow = quantiles(times, n=20)[-1]
        print(f"Hints on a real question, {language}: median {median(times):.1f} ms, 95% within {slow:.1f} ms")
    for length in (16_000, 64_000):
        texts = {piece: piece * (length // len(piece)) for piece in AWKWARD}
        costs = {
            piece: _milliseconds(Thread(id="", title=f"为什么 {text}", body=text, markup="text"))
            for piece, text in texts.items()
        }
        slowest = max(costs, key=costs.__getitem__)
        print(f"{length} characters of {slowest!r}, the worst: {costs[slowest]:.0f} ms (target: in step with length)")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (good_questions, titles, edits, judged, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    for name in parser.parse_args().parts or parts:
        parts[name]()
