"""A backfill's processor time for each post, in the analysis and outside it, in one process on PostgreSQL.

python -m benchmarks.overhead [POSTS]
"""

import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import process_time
from typing import Any

import django
from django.core.management import call_command
from django.db import connection

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.campaigns import sightings
from cqa_plugin.analysis.similar.sketch import Sketch
from tests.services.servers import postgres

from .unscored_forum import unscored_forum


class Stopwatch:
    seconds = 0.0

    def watch(self, owner: Any, name: str) -> None:
        function: Callable[..., Any] = getattr(owner, name)

        def timed(*args: Any, **kwargs: Any) -> Any:
            start = process_time()
            result = function(*args, **kwargs)
            self.seconds += process_time() - start
            return result

        setattr(owner, name, timed)


def database_seconds() -> float:
    connection.ensure_connection()
    return int(Path(f"/proc/{connection.connection.info.backend_pid}/schedstat").read_text().split()[0]) / 1e9


def measure(posts: int) -> None:
    from cqa_plugin.search.warming import warm_up

    warm_up()
    analysis = Stopwatch()
    for owner, name in ((Analyzer, "analyze"), (Sketch, "of"), (sightings, "marks_of")):
        analysis.watch(owner, name)
    start, waited = process_time(), database_seconds()
    call_command("cqa_backfill", verbosity=0)
    seconds = analysis.seconds, process_time() - start - analysis.seconds, database_seconds() - waited
    each = (1000 * part / posts for part in seconds)
    print("{:,} posts, in ms each: {:.2f} analysis, {:.2f} other Python, {:.2f} database".format(posts, *each))


def main(posts: int = 30_000) -> None:
    with tempfile.TemporaryDirectory() as folder, postgres() as database:
        os.environ.update(unscored_forum(Path(folder, "forum"), database, None, posts).environment)
        django.setup()
        measure(posts)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
