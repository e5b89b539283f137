"""How long a reply's form takes with a sound, a stopped and a silent broker, and how soon its result follows.

    python -m benchmarks.saves

It starts PostgreSQL, Redis, gunicorn and a Celery worker of its own.
"""

import signal
import statistics
import tempfile
import time
from pathlib import Path

from tests.services.forum import Forum, Visitor
from tests.services.servers import Redis, postgres, wait_for

SAVES = 30


def timed_saves(forum: Forum, visitor: Visitor, *, until_stored: bool = False) -> list[float]:
    question, seconds = visitor.ask(), []
    for _ in range(SAVES):
        start = time.perf_counter()
        answer = visitor.reply(question)
        while until_stored and not forum.count("replyresult", f"id = '{answer}' AND quality > 0"):
            time.sleep(0.02)
        seconds.append(time.perf_counter() - start)
        time.sleep(0.2)
    return seconds


def report(name: str, seconds: list[float]) -> None:
    median, p95 = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    print(f"{name:<28}median {median * 1000:5.0f} ms   p95 {p95 * 1000:5.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, postgres() as database, Redis(Path(folder)) as broker:
        forum = Forum(Path(folder), database, broker)
        forum.manage("migrate")
        forum.add_category()
        with forum.serve(), forum.worker():
            visitor = Visitor(forum, "member")
            visitor.ask()
            wait_for(forum.is_idle, "the worker to warm up")
            time.sleep(5)  # and the web process
            report("Form to stored result", timed_saves(forum, visitor, until_stored=True))
            report("Form, sound broker", timed_saves(forum, visitor))
            broker.signal(signal.SIGSTOP)
            report("Form, silent broker", timed_saves(forum, visitor))
            broker.kill()
            report("Form, broker down", timed_saves(forum, visitor))


if __name__ == "__main__":
    main()
