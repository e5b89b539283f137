"""What can be measured of the hints without a judge: `python -m benchmarks.hints [PART...]`."""

import argparse
from collections import Counter
from dataclasses import replace
from statistics import median, quantiles
from time import process_time

from sklearn.metrics import roc_auc_score

from cqa_plugin.analysis.advice import ReplyDraft, advise_reply
from cqa_plugin.analysis.evaluation.metrics import precision_recall_f1
from cqa_plugin.analysis.hints import HintRules
from cqa_plugin.analysis.learning.hints import chances, fit_site, requests
from cqa_plugin.analysis.secrets import find_secrets
from cqa_plugin.analysis.text.source import Source
from cqa_plugin.analysis.threads import Thread
from training import corpus, hints

from .hints_judged import ANALYZER, case, reserved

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
AWKWARD += ["password=", "sk-a", "a://b:", "4", "<p>Version:</p>", "<b>", "**a**\nb\n"]


def good_questions() -> None:
    keys = [key for key in reserved() if key[0].startswith("se-") and (hints.thread(*key).score or 0) >= 5]
    found = [[hint.code for hint in case(*key).hints if hint.severity == "fix"] for key in keys]
    codes = Counter(code for codes in found for code in codes)
    print(f"Score of 5 or more: {sum(map(bool, found)) / len(found):.1%} of {len(found)} get a fix. {dict(codes)}")


def secrets() -> None:
    """Prints what leads up to each find, to be read."""
    threads = [hints.thread(*key) for key in reserved()]
    posts = [(each.title, each.body) for each in threads] + [("", each.body) for one in threads for each in one.replies]
    found = 0
    for title, body in posts:
        for text, places in zip((title, body), find_secrets(Source(title, "text"), Source(body, "html")), strict=True):
            found += bool(places)
            if places:
                print(repr(text[max(0, places[0].start - 40) : places[0].start + 6]))
    print(f"Secrets: {found} in {len(posts)} posts")


def replies() -> None:
    for language in corpus.LANGUAGES:
        pairs = []
        for thread in corpus.labelled_threads(language, "test"):
            for reply in (each for each in thread.replies if each.kind):
                advice = advise_reply(ReplyDraft(body=reply.body, markup=thread.markup), ANALYZER, title=thread.title)
                given = {hint["code"] for hint in advice["hints"]} - {"secret"}
                pairs.append((reply.kind in ("thanks", "me_too"), bool(given)))
        truth, given = zip(*pairs, strict=True)
        print(f"Thanks or me too, {language}: {precision_recall_f1(truth, given)} on {sum(given)} lines")


def asked() -> None:
    rows = [(thread, details, ANALYZER.understand(thread)[0].language) for thread, details in hints.asked("test")]
    pairs = [
        (truth, ANALYZER.models.hints.requested(thread, ANALYZER.reader, language)) for thread, truth, language in rows
    ]
    both, found, true = (sum(map(len, sets)) for sets in zip(*((a & b, b, a) for a, b in pairs), strict=True))
    print(f"Requests for a detail, in {len(rows)} threads: {both} right of {found} found, of {true}")


def sites() -> None:
    for site in ("redash", "slicer", "reddit-askacademia"):
        rows = requests(corpus.threads(f"forums/{site}"), ANALYZER)
        old, new = rows[: len(rows) * 4 // 5], rows[len(rows) * 4 // 5 :]
        truth = [each for row in new for each in row.asked]
        starter, own = (roc_auc_score(truth, chances(new, layer)) for layer in (None, fit_site(old)))
        print(f"What helpers will ask for, {site}: AUC {starter:.2f} from the starter, {own:.2f} with its layer")


def _milliseconds(thread: Thread) -> float:
    result = ANALYZER.analyze(thread)
    start = process_time()
    ANALYZER.suggest(result, HintRules())
    return (process_time() - start) * 1000


def speed() -> None:
    times = [_milliseconds(replace(hints.thread(*key), replies=())) for key in reserved()[:600]]
    print(f"Hints on a real question: median {median(times):.1f} ms, 95% within {quantiles(times, n=20)[-1]:.1f} ms")
    for length in (16_000, 64_000):
        costs = {
            (piece, markup): _milliseconds(
                Thread(id="", title="为什么", body=piece * (length // len(piece)), markup=markup)
            )
            for piece in AWKWARD
            for markup in ("markdown", "html")
        }
        slowest = max(costs, key=costs.__getitem__)
        print(f"{length} characters of {slowest!r}, the worst: {costs[slowest]:.0f} ms")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (good_questions, secrets, replies, asked, sites, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    for name in parser.parse_args().parts or parts:
        parts[name]()
