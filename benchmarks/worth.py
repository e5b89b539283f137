"""Whether the queue's first items offer what a moderator would do, and where spam lands in it.

python -m benchmarks.worth [FOLDER]

With a folder, it writes sheets of the items that are still to be judged. docs/moderation.md has the method.
"""

import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import django
from django.core.management import call_command
from django.test import Client

from cqa_plugin.analysis.text.markup import parse
from cqa_plugin.analysis.threads import Thread
from training import corpus, written

VERDICTS = Path(__file__).with_name("worth_verdicts.tsv")
"""A line an item: its id, a tab, and 1 if the action offered is one to take, or else 0."""
FORUMS = {"redash": "en", "slicer": "en", "semeval-train": "en", "zh-v2ex": "zh"}
MODES = ("qa", "discussion")
FIRST, MIXED_IN = 50, 100
OFFERS = {
    "hide": "Hide it (reversible)",
    "redirect": "Ask its author to start a thread of their own; it stays on show",
    "mark_solution": "Mark the solution",
    "leave": "Leave it",
}


class Forum:
    """The demo, with the archive's names for its posts."""

    def __init__(self, name: str) -> None:
        call_command("flush", interactive=False, verbosity=0)
        self.name, self.threads = name, []
        self.add(corpus.queued(name))

    def add(self, threads: list[Thread]) -> None:
        from cqa_plugin.demo.importing import add_threads
        from cqa_plugin.demo.models import Answer, Question

        add_threads([replace(thread, category=thread.category or self.name) for thread in threads], "user-")
        call_command("cqa_backfill", restart=True, verbosity=0)
        self.threads += threads
        posts = {
            "question": (Question, [(thread, None) for thread in self.threads]),
            "reply": (Answer, [(thread, reply) for thread in self.threads for reply in thread.replies]),
        }
        self.origins = {
            (type, str(key)): origin
            for type, (model, origins) in posts.items()
            for key, origin in zip(model.objects.order_by("pk").values_list("pk", flat=True), origins, strict=True)
        }

    def queue(self, mode: str) -> Iterator[dict[str, Any]]:
        """Each item also has its `posts`, as the archive has them, and an `id` that names them and the action."""
        from cqa_plugin.demo.accounts import account
        from cqa_plugin.demo.models import Category
        from cqa_plugin.models import QuestionResult, ReplyResult

        for model in (Category, QuestionResult, ReplyResult):
            model.objects.update(mode=mode)
        client, path = Client(SERVER_NAME="localhost"), "/cqa/api/v1/review/items/?period=all&page_size=200"
        client.force_login(account("moderator"))
        while path:
            page = client.get(path).json()
            for item in page["results"]:
                held = item["campaign"] or {"questions": [item["question"]], "replies": [item["reply"]]}
                named = ("question", held["questions"]), ("reply", held["replies"])
                posts = [self.origins[type, post["id"]] for type, some in named for post in some if post]
                thread, reply = posts[0]
                place = f"{thread.id}/{reply.id if reply else item['type']}"
                yield item | {"posts": posts, "id": f"{self.name}/{place}/{item['action']}"}
            path = page["next"]


def spam_threads(language: str) -> list[Thread]:
    """Written threads, cut off at the hundredth spam post. Each has authors of its own."""
    threads, left = [], MIXED_IN
    for thread in (row.thread for row in written.read(f"{language}-test-spam.txt")):
        left -= thread.purpose == "spam"
        replies = []
        for reply in thread.replies:
            if left:
                replies.append(replace(reply, author=f"{thread.id}{reply.author}"))
                left -= reply.kind == "spam"
        threads.append(replace(thread, author=f"{thread.id}{thread.author}", replies=tuple(replies)))
        if not left:
            break
    return threads


def _prose(body: str, thread: Thread, most: int) -> str:
    document = parse(body, thread.markup)
    return f"{' '.join(document.prose.split())[:most]} {' '.join(document.links[:3])[:200]}".strip()


def sheet_entry(item: dict[str, Any]) -> str:
    lines = [f"## {item['id']}", f"OFFERED: {OFFERS[item['action']]}"]
    for thread, reply in item["posts"][:5]:
        lines.append(f"{'QUESTION' if reply else 'ITEM'}: {thread.title} | {_prose(thread.body, thread, 400)}")
        if reply:
            place = thread.replies.index(reply)
            lines += [f"BEFORE: {_prose(each.body, thread, 200)}" for each in thread.replies[:place][-1:]]
            who = "the asker" if thread.is_by_asker(reply) else "another member"
            lines.append(f"ITEM (reply {place + 1}, by {who}): {_prose(reply.body, thread, 700)}")
    return "\n".join(lines) + "\n\n"


def spam_ahead(queue: list[dict[str, Any]], verdicts: dict[str, str]) -> tuple[int, int]:
    """The written spam before the first harmless item, and in all. A real item is harmless unless judged otherwise."""
    ahead, queued, passed_harmless = 0, 0, False
    for item in queue:
        spam = sum((reply.kind if reply else thread.purpose) == "spam" for thread, reply in item["posts"])
        passed_harmless |= not spam and verdicts.get(item["id"]) != "1"
        queued += spam
        ahead += spam * (not passed_harmless)
    return ahead, queued


def report(name: str, sheets: Path | None) -> None:
    verdicts = dict(line.split("\t") for line in VERDICTS.read_text().splitlines())
    forum, unjudged = Forum(name), {}
    for mode in MODES:
        queue = list(forum.queue(mode))
        unjudged |= {item["id"]: item for item in queue[:FIRST] if item["id"] not in verdicts}
        given = [verdicts[item["id"]] for item in queue[:FIRST] if item["id"] in verdicts]
        print(
            f"{name}, {mode}: {len(queue)} queued. Of the first {len(queue[:FIRST])}, {len(given)} are judged,"
            f" and {given.count('1')} offer an action to take.",
            flush=True,
        )
    if sheets:
        (sheets / f"queue-{name}.txt").write_text("".join(map(sheet_entry, unjudged.values())))
    forum.add(spam_threads(FORUMS[name]))
    for mode in MODES:
        ahead, queued = spam_ahead(list(forum.queue(mode)), verdicts)
        print(f"{name}, {mode}: of {MIXED_IN} spam posts, {queued} are queued, {ahead} before every harmless item.")


def main() -> None:
    os.environ.pop("CQA_DEMO_DATA", None)  # each forum empties the database, so it must be a temporary one
    os.environ.pop("CQA_DEMO_POSTGRES", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    call_command("migrate", verbosity=0)
    for name in FORUMS:
        report(name, Path(sys.argv[1]) if sys.argv[1:] else None)


if __name__ == "__main__":
    main()
