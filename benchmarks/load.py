"""Fifty askers type at once while posts are saved. One gunicorn process serves them all, and is the worker too.

python -m benchmarks.load [SECONDS [QUESTIONS]]
"""

import random
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

from cqa_plugin.analysis.threads import Thread
from tests.services.forum import Forum, Visitor
from tests.services.servers import Process, wait_for

from .served_forum import DRAFTS, Asker, draft_of, filled_forum

ASKERS = 50
_PAUSE = 0.7  # seconds without typing, after which the panel sends the draft
_BURSTS = 10  # of typing, to a draft
_SAMPLES = 10


def wordings(threads: Sequence[Thread]) -> Iterator[dict[str, object]]:
    """Each draft as it grows: half its title, all of it, then more and more of its body."""
    for draft in cycle(map(draft_of, threads)):
        yield draft | {"title": draft["title"][: 1 + len(draft["title"]) // 2], "body": ""}
        for burst in range(_BURSTS - 1):
            yield draft | {"body": draft["body"][: len(draft["body"]) * burst // (_BURSTS - 2)]}


def type_until(end: float, asker: Asker, threads: Sequence[Thread]) -> list[tuple[float, int]]:
    """The seconds and status of each request. As in the panel, only one is under way at a time."""
    chance, outcomes, drafts = random.Random(threads[0].id), [], wordings(threads)
    while time.monotonic() < end:
        time.sleep(chance.uniform(0.3, 4) + _PAUSE)
        outcomes.append(asker.post(DRAFTS, next(drafts))[:2])
    return outcomes


def save_until(end: float, visitor: Visitor, threads: Sequence[Thread]) -> None:
    """A question and a reply every two seconds. A form that is not taken ends the run."""
    for thread in cycle(threads):
        question = visitor.submit("/ask/", title=thread.title[:300], body=thread.body[:60_000], category=1)
        time.sleep(1)
        visitor.reply(question)
        time.sleep(1)
        if time.monotonic() >= end:
            return


def megabytes(server: Process) -> int:
    master = server.process.pid
    (worker,) = Path(f"/proc/{master}/task/{master}/children").read_text().split()
    return int(Path(f"/proc/{worker}/status").read_text().partition("VmRSS:")[2].split()[0]) // 1024


def posts_and_results(forum: Forum) -> tuple[int, int]:
    posts = sum(forum.sql(f"SELECT count(*) FROM cqa_demo_{table}")[0][0] for table in ("question", "answer"))
    scored = "analysed_at IS NOT NULL AND error = ''"
    return posts, forum.count("questionresult", scored) + forum.count("replyresult", scored)


def measure(forum: Forum, threads: Sequence[Thread], seconds: float) -> None:
    # Half are guests, who all share one address.
    askers = [Asker(forum, member=number if number % 2 else None) for number in range(ASKERS)]
    with forum.serve() as server, ThreadPoolExecutor(ASKERS + 1) as pool:
        visitor = Visitor(forum, "member")
        visitor.reply(visitor.ask())
        wait_for(forum.is_idle, "the models to load")
        posts_before, results_before = posts_and_results(forum)
        end = time.monotonic() + seconds
        typing = [pool.submit(type_until, end, asker, threads[place::ASKERS]) for place, asker in enumerate(askers)]
        saving, memory = pool.submit(save_until, end, visitor, threads), []
        for _ in range(_SAMPLES):
            time.sleep(seconds / _SAMPLES)
            memory.append(megabytes(server))
        saving.result()
        times, statuses = zip(*(outcome for each in typing for outcome in each.result()), strict=True)
        wait_for(forum.is_idle, "the backlog to clear")
        posts, results = posts_and_results(forum)
    saved, half = posts - posts_before, _SAMPLES // 2
    print(f"{ASKERS} askers for {seconds:g} s: {len(times)} drafts, ", end="")
    print(f"median {median(times) * 1000:.0f} ms, p95 {quantiles(times, n=20)[-1] * 1000:.0f} ms")
    print(f"Statuses: {dict(Counter(statuses))}")
    print(f"Memory in MB: {memory}; {memory[-1] - memory[half - 1]:+} in the second half")
    print(f"Posts saved: {saved}; without a result: {saved - (results - results_before)}")


def main(seconds: int = 300, questions: int = 100_000) -> None:
    with filled_forum(questions) as filled:
        measure(*filled, seconds)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
