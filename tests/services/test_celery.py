"""A forum on each database server with Celery, through each fault in turn. No form may fail, no result be lost."""

import json
import signal
import time

import pytest
from redis import Redis

from tests.services.faults import GO_ON, RAISES, STALLED, STALLS
from tests.services.forum import QUEUE, Forum, Visitor
from tests.services.servers import wait_for

OLD_THREADS = """
from cqa_plugin.demo.models import Answer, Question
Question.objects.bulk_create(Question(title=f"How do I install version {n}", category_id=1) for n in range(300))
Answer.objects.bulk_create(
    Answer(question=question, body=f"Run the installer, number {question.pk}")
    for question in Question.objects.filter(title__startswith="How do I install")
)
"""
EARLIER_RELEASE = """
from datetime import timedelta
from cqa_plugin.analysis.layers import Basis
from cqa_plugin.analysis.models import starter_models
from cqa_plugin.analysis.threads import Reply, Thread
from cqa_plugin.clock import now
from cqa_plugin.demo.importing import add_threads
from cqa_plugin.pipeline.learning import training
from tests.layers import site_layers
threads = []
for n in range(80):
    created = now() - timedelta(days=n + 30)
    replies = (Reply(id="1", body="Install its driver.", author="ben", created=created + timedelta(hours=1)),) * (n % 2)
    title = f"How do I set up my {('printer', 'scanner')[n % 2]}?"
    threads.append(Thread(id=str(n), title=title, created=created, replies=replies))
add_threads(threads)
training.go_live(starter_models().with_site(site_layers(basis=Basis("earlier", 1))))
"""


@pytest.fixture(scope="module")
def forum(tmp_path_factory, database, redis):
    forum = Forum(tmp_path_factory.mktemp("celery"), database, redis)
    forum.manage("migrate")
    forum.add_category()
    with forum.serve():
        yield forum


@pytest.fixture(scope="module")
def worker(forum):
    with forum.worker() as worker:
        yield worker


@pytest.fixture
def visitor(forum, worker):
    yield Visitor(forum, "member")
    for name in (STALLED, GO_ON):
        (forum.folder / name).unlink(missing_ok=True)
    forum.python("from cqa_plugin.demo.models import Question; Question.objects.all().delete()")
    wait_for(lambda: forum.is_idle() and not forum.count("questionresult"), "the worker to drop the results")


def stall(forum, visitor):
    """Gives a reply that a worker is now stuck on."""
    answer = visitor.reply(visitor.ask(), f"Restart the proxy, because it keeps stale connections. {STALLS}")
    wait_for((forum.folder / STALLED).exists, "the worker to stall")
    return answer


def test_a_worker_scores_a_post_saved_through_the_form(forum, visitor, worker):
    worker.signal(signal.SIGSTOP)
    visitor.reply(visitor.ask("升级系统后打印机为什么无法连接 🖨"), "重装驱动就可以了 👍")
    time.sleep(2)
    assert not forum.count("replyresult", "predicted_quality > 0")
    worker.signal(signal.SIGCONT)
    forum.assert_settles_correctly()


def test_the_broker_is_down(forum, visitor, redis):
    log = forum.folder / "web.log"
    earlier = len(log.read_text())
    redis.kill()
    visitor.reply(visitor.ask())
    wait_for(lambda: "Unreachable" in log.read_text()[earlier:], "a failed wake-up")
    redis.start()
    forum.assert_settles_correctly()


def test_the_broker_is_silent(forum, visitor, redis):
    redis.signal(signal.SIGSTOP)
    try:
        for _ in range(3):
            visitor.reply(visitor.ask())
            time.sleep(1)
    finally:
        redis.signal(signal.SIGCONT)
    forum.assert_settles_correctly()


def test_the_broker_loses_its_messages(forum, visitor, worker, redis):
    worker.signal(signal.SIGSTOP)
    time.sleep(2)  # until its last request for a message has run out
    visitor.ask()
    with Redis.from_url(redis.url) as client:
        wait_for(lambda: client.delete(QUEUE), "a message to lose")
    worker.signal(signal.SIGCONT)
    forum.assert_settles_correctly()


def test_a_post_that_raises_is_set_aside(forum, visitor, worker):
    question = visitor.ask()
    poison = visitor.reply(question, f"Words in confidence {RAISES}")
    visitor.reply(question)
    visitor.reply(visitor.ask())
    forum.assert_settles_correctly(set_aside=[poison])
    status = json.loads(forum.manage("cqa_status", "--json"))
    assert status["failures"]["posts"] == [{"post": "reply", "id": str(poison), "error": "ValueError"}]
    assert status["worker"] == "celery"
    assert "in confidence" not in worker.output()


def test_the_database_restarts_in_mid_batch(forum, visitor, database):
    stall(forum, visitor)
    database.restart()
    (forum.folder / GO_ON).touch()
    visitor.reply(visitor.ask())
    forum.assert_settles_correctly()


def test_a_worker_is_killed_in_mid_batch(forum, visitor, worker):
    stall(forum, visitor)
    worker.kill()
    assert forum.count("claim") == 1
    worker.start()
    forum.assert_settles_correctly()


def test_four_workers_a_backfill_and_edits_at_once(forum, visitor, worker):
    overtaken = stall(forum, visitor)
    answers = [visitor.reply(visitor.ask()) for _ in range(5)]
    forum.python(OLD_THREADS)
    visitor.edit(overtaken, "Thanks a lot!")
    with forum.worker("more", 3) as more, forum.start("backfill", "django", "cqa_backfill", "--celery") as backfill:
        edits = 0
        while backfill.process.poll() is None:
            edits += 1
            visitor.edit(answers[edits % 5], "Restart the proxy. " + "Then try again. " * (edits % 7))
            time.sleep(0.2)
        assert backfill.process.returncode == 0, backfill.output()
        forum.assert_settles_correctly()
        # The first worker now finishes its analysis of the old text.
        done = worker.output().count("succeeded")
        (forum.folder / GO_ON).touch()
        wait_for(lambda: worker.output().count("succeeded") > done, "the stalled worker")
        forum.assert_settles_correctly()
        # On a busy machine a wake-up may time out, which loses nothing.
        assert [line for line in more.output().splitlines() if "ERROR" in line and "wake a worker" not in line] == []


def test_training_runs_as_a_task(forum, visitor, worker):
    assert "Sent to a worker" in forum.manage("cqa_train", "--celery")
    wait_for(
        lambda: any("cqa_plugin.train" in line and "succeeded" in line for line in worker.output().splitlines()), "it"
    )


def test_a_worker_refits_a_layer_of_an_earlier_release(forum, visitor, worker):
    forum.python(EARLIER_RELEASE)
    wait_for(lambda: forum.count("refit", "finished_at IS NOT NULL"), "the refit")
    assert "Learned risk" in forum.manage("cqa_status")
    ((version,),) = forum.sql("SELECT version FROM cqa_plugin_sitemodel ORDER BY id DESC LIMIT 1")
    wait_for(lambda: forum.count("questionresult", f"model_version = '{version}'") == 80, "scores by the new models")
