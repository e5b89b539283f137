"""How many of the review queue's first items are worth acting on. docs/moderation.md has the method.

python -m benchmarks.worth
"""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import django
from django.core.management import call_command
from django.test import Client

from cqa_plugin.archives import read_threads
from training import corpus

VERDICTS = Path(__file__).with_name("worth_verdicts.tsv")
FIRST, TARGET = 50, 45
# Whether the thread at this place in the archive was kept out of the tuning.
HELD_OUT: dict[str, Callable[[int], bool]] = {
    "slicer": lambda place: place < 5_542,
    "zh-v2ex": lambda place: place % 3 != 2,
}


def _archive(forum: str) -> Path:
    return corpus.DATA / f"forums/{forum}.jsonl.gz"


def load(forum: str) -> None:
    from cqa_plugin.demo.importing import import_archive

    call_command("migrate", verbosity=0)
    call_command("flush", interactive=False, verbosity=0)
    import_archive(_archive(forum))
    call_command("cqa_backfill", verbosity=0)


def _queue() -> Iterator[dict[str, Any]]:
    from cqa_plugin.demo.accounts import account

    client, path = Client(SERVER_NAME="localhost"), "/cqa/api/v1/review/?period=all&page_size=200"
    client.force_login(account("moderator"))
    while path:
        page = client.get(path).json()
        yield from page["results"]
        path = page["next"]


def report(forum: str) -> None:
    """Prints each item that has no verdict yet, to be judged and added to the file."""
    from cqa_plugin.demo.models import Answer

    verdicts = dict(line.rsplit("\t", 1) for line in VERDICTS.read_text().splitlines())
    archived = [
        (f"{forum}\t{thread.id}\t{reply.id}", HELD_OUT[forum](place))
        for place, thread in enumerate(read_threads(_archive(forum)))
        for reply in thread.replies
    ]
    origins = dict(zip(Answer.objects.order_by("pk").values_list("pk", flat=True), archived, strict=True))
    queue = [(*origins[int(item["id"])], item) for item in _queue()]
    for name, items in {"all threads": queue, "held-out threads": [each for each in queue if each[1]]}.items():
        for key, _, item in items[:FIRST]:
            if key not in verdicts:
                print(f"{key}\t{item['kind']}\t{item['question']['title']!r}\t{item['body']!r}")
        given = [verdicts[key] for key, *_ in items[:FIRST] if key in verdicts]
        print(
            f"{forum}, {name}: {len(items)} queued; {given.count('1')} of the first {len(given)} judged"
            f" are worth acting on (target: {TARGET} of {FIRST})",
            flush=True,
        )


def main() -> None:
    os.environ.pop("CQA_DEMO_DATA", None)  # `load` empties the database, so it must be a temporary one
    os.environ.pop("CQA_DEMO_POSTGRES", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    for forum in HELD_OUT:
        load(forum)
        report(forum)


if __name__ == "__main__":
    main()
