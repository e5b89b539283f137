"""A whole draft request with similar questions, under gunicorn, on PostgreSQL with 100,000 questions.

python -m benchmarks.drafts [QUESTIONS]
"""

import json
import sys
import time
from collections.abc import Sequence
from statistics import median, quantiles

from cqa_plugin.analysis.threads import Thread
from tests.services.forum import ASGI, WSGI, Forum

from .served_forum import DRAFTS, Asker, draft_of, filled_forum

_WARM_UP = 20  # requests
_OPENING_THE_FORM = 5  # seconds from a process's first request to the first pause in typing


def advised(asker: Asker, thread: Thread) -> tuple[float, bool]:
    """Milliseconds, and whether there were similar questions."""
    seconds, status, content = asker.post(DRAFTS, draft_of(thread))
    assert status == 200, (status, content)
    return seconds * 1000, bool(json.loads(content)["similar"])


def compare(name: str, asker: Asker, threads: Sequence[Thread]) -> None:
    """Each draft is new to the server, and the empty view gets the same request just after it."""
    runs = []
    for thread in threads:
        milliseconds, similar = advised(asker, thread)
        seconds, status, _ = asker.post("/empty/", draft_of(thread))
        assert status == 200, status
        runs.append((milliseconds, similar, seconds * 1000))
    drafts, similar, empty = zip(*runs[_WARM_UP:], strict=True)
    print(
        f"{name:<34}median {median(drafts):4.1f} ms   p95 {quantiles(drafts, n=20)[-1]:4.1f} ms   "
        f"{median(drafts) / median(empty):4.1f} times the empty view's {median(empty):.1f} ms   "
        f"{sum(similar) / len(similar):.0%} with similar questions",
        flush=True,
    )


def after_a_restart(forum: Forum, thread: Thread) -> None:
    asker = Asker(forum)
    for name, pause in (("as the very first request", None), ("after opening the form", _OPENING_THE_FORM)):
        with forum.serve():
            if pause:
                asker.post("/empty/", {})
                time.sleep(pause)
            print(f"First draft after a restart, {name}: {advised(asker, thread)[0]:.0f} ms", flush=True)


def measure(forum: Forum, threads: Sequence[Thread]) -> None:
    forum.environment["UNTHROTTLED"] = "1"
    for name, member, application, kept_seconds in (
        ("Member", 1, WSGI, 600),
        ("Guest", None, WSGI, 600),
        ("Member, CONN_MAX_AGE = 0", 1, WSGI, 0),
        ("Member, CONN_MAX_AGE = 0, ASGI", 1, ASGI, 0),
    ):
        forum.environment["CONN_MAX_AGE"] = str(kept_seconds)
        with forum.serve(application):
            compare(name, Asker(forum, member), threads)
    after_a_restart(forum, threads[0])


def main(questions: int = 100_000) -> None:
    with filled_forum(questions) as filled:
        measure(*filled)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
