"""What the app adds to one `save()` of a reply on PostgreSQL: `python -m benchmarks.save_cost`."""

import os
import tempfile
from contextlib import nullcontext
from pathlib import Path
from statistics import median
from time import perf_counter

import django
from django.db import connection, transaction
from django.db.models.signals import post_save
from django.test.utils import CaptureQueriesContext

from tests.services.forum import Forum
from tests.services.servers import postgres

SAVES = 500


def measure() -> None:
    from cqa_plugin.demo.models import Answer, Category, Question
    from cqa_plugin.pipeline.marks import _post_changed

    question = Question.objects.create(title="Why?", category=Category.objects.create(name="Help"))

    def save(block, watched: bool) -> float:
        (post_save.connect if watched else post_save.disconnect)(_post_changed, Answer)
        start = perf_counter()
        with block():
            Answer.objects.create(question=question, body="Restart it.")
        return perf_counter() - start

    for name, block in (("On its own", nullcontext), ("In a transaction", transaction.atomic)):
        added = median(save(block, True) - save(block, False) for _ in range(SAVES))
        with CaptureQueriesContext(connection) as queries:
            save(block, True)
        statements = ", ".join(query["sql"].split()[0] for query in queries)
        print(f"{name}: {added * 1000:.2f} ms added (target 2 ms). With the forum's own: {statements}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, postgres() as database:
        forum = Forum(Path(folder), database)
        forum.manage("migrate")
        os.environ.update(forum.environment, DJANGO_SETTINGS_MODULE="tests.settings")
        django.setup()
        measure()
