"""A backfill of 100,000 and of 1,000,000 posts on PostgreSQL with Celery.

    python -m benchmarks.backfill [POSTS]

POSTS is the smaller size. It takes about 35 minutes, and needs two idle cores.
"""

import re
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from time import perf_counter, sleep

from tests.services.forum import Forum
from tests.services.servers import Redis, postgres

from .unscored_forum import unscored_forum

_OUR_BYTES = "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables WHERE relname ^@ 'cqa_plugin'"


def peak_megabytes(pid: int) -> int:
    """Of the largest among a process and its children. Nothing, once it has ended."""
    with suppress(OSError, IndexError):
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        own = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]
        return max([int(own) // 1024, *map(peak_megabytes, map(int, children))])
    return 0


def timed(forum: Forum, *command: str) -> tuple[float, int, str]:
    """Its seconds, its peak memory and its output."""
    start, peak = perf_counter(), 0
    with forum.start(command[0], "django", *command) as running:
        while running.process.poll() is None:
            peak = max(peak, peak_megabytes(running.process.pid))
            sleep(0.2)
        assert running.process.returncode == 0, running.output()
        return perf_counter() - start, peak, running.output()


def backfill(forum: Forum, workers: int) -> float:
    """Gives posts a second."""
    with ExitStack() as stack:
        started = [stack.enter_context(forum.worker(f"worker{number}")) for number in range(workers)]
        seconds, peak, _ = timed(forum, "cqa_backfill", "--celery")
        of_workers = max(peak_megabytes(worker.process.pid) for worker in started)
    ((posts,),) = forum.sql("SELECT (SELECT count(*) FROM cqa_demo_question) + (SELECT count(*) FROM cqa_demo_answer)")
    assert (
        sum(forum.count(table, "state = 'current' AND error = ''") for table in ("questionresult", "replyresult"))
        == posts
    )
    ((size,),) = forum.sql(_OUR_BYTES)
    print(
        f"{posts:>9,} posts, {workers} at work: {seconds:5.0f} s, {posts / seconds:4.0f} a second; "
        f"{of_workers} MB a worker, {peak} MB the command; {size / posts:,.0f} bytes stored a post",
        flush=True,
    )
    return posts / seconds


def main(posts: int = 100_000) -> None:
    with tempfile.TemporaryDirectory() as folder, postgres() as database, Redis(Path(folder)) as broker:
        rates = []
        for size, workers in ((posts, 1), (posts, 2), (10 * posts, 2)):
            forum = unscored_forum(Path(folder, f"forum{len(rates)}"), database, broker, size)
            rates.append(backfill(forum, workers))
        print(f"Two workers give {rates[1] / rates[0]:.2f} times one.")
        print(f"Ten times the posts take {10 * rates[1] / rates[2]:.1f} times as long.", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
