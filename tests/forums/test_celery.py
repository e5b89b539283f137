"""The hosts that bring a Celery app, each with its own release of Celery, on a real broker."""

import re
from pathlib import Path

import pytest
from redis import Redis as Client

from tests.services.servers import Process, Redis

QUEUE = "scores"
SETTINGS = """
from {project}.settings import *

CELERY_BROKER_URL, CELERY_BROKER_TRANSPORT, CELERY_TASK_ALWAYS_EAGER = "{broker}", None, False
CQA_PLUGIN = {{"QUEUE": "{queue}"}}
"""
# It stays alive, as a web process does: one that ends gives its wake-up call only a few seconds.
REPLY = """
import signal
from forum_driver import ForumDriver
from django.test.utils import setup_test_environment
setup_test_environment()
driver = ForumDriver()
reply = driver.reply(driver.member("latecomer"), "{thread}", "Turn off power saving, because it drops the link.")
print("Posted " + reply + ".", flush=True)
signal.pause()
"""
SCORE = "from cqa_plugin.models import ReplyResult; print(ReplyResult.objects.get(pk={reply}).quality)"


def test_the_sites_worker_scores_a_reply_from_the_named_queue(installation, tmp_path):
    site = installation.site
    if site.recipe.name not in ("askbot", "misago"):
        pytest.skip("This host has no Celery app.")
    project, variables = Path(site.recipe.settings).parent, {"DJANGO_SETTINGS_MODULE": "queued_settings"}
    options = {"cwd": site.folder, "env": site.environment | variables}

    with Redis(tmp_path) as redis:
        site.append("queued_settings.py", SETTINGS.format(project=project, broker=redis.url, queue=QUEUE))
        command = [site.python, "manage.py", "shell", "-c", REPLY.format(thread=installation.seeded["thread"])]
        with Process(command, tmp_path / "web.log", **options) as web:
            reply = web.wait_until(lambda: re.search(r"Posted (\d+)\.", web.output()), "the reply")[1]
            web.wait_until(lambda: Client(port=redis.port).llen(QUEUE), "a wake-up call")
        command = [site.python, "-m", "celery", "-A", project, "worker", "-Q", QUEUE, "-P", "solo", "-l", "info"]
        with Process(command, tmp_path / "worker.log", **options) as worker:
            worker.wait_until(lambda: "succeeded" in worker.output(), "the worker")

    printed = site.shell(f"python manage.py shell -c '{SCORE.format(reply=reply)}' 2>shell.log", **variables)
    assert 0 < float(printed.splitlines()[-1]) < 1
