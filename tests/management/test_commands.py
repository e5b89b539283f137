import io
import json
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command

from cqa_plugin import tasks
from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.models import starter_models
from cqa_plugin.analysis.threads import Reply, Thread
from cqa_plugin.analysis.weights import dump
from cqa_plugin.clock import now
from cqa_plugin.current_models import live_analyzer
from cqa_plugin.demo.importing import add_threads
from cqa_plugin.models import Claim, PendingThread, QuestionResult, ReplyResult, SiteModel
from cqa_plugin.pipeline.batches import drain
from cqa_plugin.pipeline.catch_up import backfill, sweep
from cqa_plugin.pipeline.learning import training
from cqa_plugin.pipeline.workers import broker
from tests.layers import site_layers
from tests.posts import GOOD, THANKS, ask, reply

pytestmark = pytest.mark.django_db


def run(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output, stderr=output)
    return output.getvalue()


@pytest.fixture(scope="module")
def site_models():
    return starter_models().with_site(site_layers())


def test_backfill_resumes_after_ctrl_c(monkeypatch):
    monkeypatch.setattr(sweep, "PAGE", 2)
    ids = [str(ask().pk) for _ in range(5)]
    PendingThread.objects.all().delete()
    live_analyzer()
    analysed, analyze = [], Analyzer.analyze

    def interrupted_once(self, thread, *arguments, **options):
        analysed.append(thread.id)
        if len(analysed) == 3:
            raise KeyboardInterrupt
        return analyze(self, thread, *arguments, **options)

    monkeypatch.setattr(Analyzer, "analyze", interrupted_once)
    with pytest.raises(CommandError, match="again to go on"):
        run("cqa_backfill")
    assert not Claim.objects.exists()
    assert "unfinished, 4 threads into the Analysing stage" in run("cqa_status")
    output = run("cqa_backfill")
    assert "Reading" not in output and "5/5" in output and "5 questions and 0 replies are analysed" in output
    assert sorted(analysed) == sorted([*ids, analysed[2]])


def test_a_backfill_that_no_worker_hears_names_the_queue(monkeypatch, configure, caplog):
    configure(QUEUE="cqa")
    ask()
    monkeypatch.setattr(backfill, "_PATIENCE", backfill._POLL)
    monkeypatch.setattr(broker, "wake", lambda: caplog.text and drain())
    list(backfill.backfill(celery=True))
    assert QuestionResult.objects.current().count() == 1
    assert "Is a worker listening on the queue 'cqa'?" in caplog.text


def test_status_shows_the_backlog_failures_and_models():
    answer = reply(ask(), THANKS)
    assert json.loads(run("cqa_status", "--json"))["backlog"]["threads"] == 1
    drain()
    output = run("cqa_status", "--check")
    assert f"starter {starter_models().version}" in output and "1 analysed, 1 flagged" in output
    ReplyResult.objects.update(error="ValueError")
    assert f"reply {answer.pk}: ValueError" in run("cqa_status")
    with pytest.raises(CommandError, match="set aside"):
        run("cqa_status", "--check")


def test_status_names_the_backfill_until_older_posts_are_scored():
    ask()
    assert "cqa_backfill" not in run("cqa_status")
    PendingThread.objects.all().delete()
    assert "cqa_backfill" in run("cqa_status")
    run("cqa_backfill")
    assert "cqa_backfill" not in run("cqa_status")


def test_status_notices_that_no_worker_runs():
    PendingThread.objects.create(thread_id="1", due_at=now() - timedelta(hours=1))
    assert "Check that a worker is running" in run("cqa_status")


def test_backfill_tries_again_what_was_set_aside():
    answer = reply(ask())
    drain()
    ReplyResult.objects.update(error="ValueError", predicted_quality=None)
    run("cqa_backfill")
    assert answer.cqa.error == "" and answer.cqa.quality > 0


def test_too_little_data_changes_nothing():
    reply(ask())
    output = run("cqa_train")
    assert "Risk: " in output and "Quality: " in output and "The live models are unchanged." in output
    assert len(tasks.train()) == 3
    assert not SiteModel.objects.exists()


def test_a_site_that_can_be_learned_goes_live():
    def thread(number):
        created, topic = now() - timedelta(hours=12 * (number + 30)), ("printer", "scanner")[number % 2]
        replies = (Reply(id="1", body=GOOD, author="ben", created=created + timedelta(hours=1)),) * (number % 2)
        return Thread(id=str(number), title=f"How do I set up my {topic}?", created=created, replies=replies)

    add_threads(map(thread, range(500)))
    assert "are live" in run("cqa_train")
    assert live_analyzer().models.version == SiteModel.objects.get().version != starter_models().version
    assert "site " in run("cqa_status")


def test_new_models_rescore_in_the_background_and_can_be_rolled_back(site_models):
    ask()
    run("cqa_backfill")
    training.go_live(site_models)
    assert "1 posts still have scores from earlier models" in run("cqa_status")
    tasks.work()
    assert QuestionResult.objects.get().model_version == site_models.version
    assert "The starter models are live" in run("cqa_train", "--rollback")
    tasks.work()
    assert QuestionResult.objects.get().model_version == starter_models().version
    with pytest.raises(CommandError, match="nothing to roll back"):
        run("cqa_train", "--rollback")


def test_only_the_newest_models_are_kept(site_models):
    SiteModel.objects.bulk_create(SiteModel(version=str(number), data=b"") for number in range(training.KEPT))
    training.go_live(site_models)
    assert list(SiteModel.objects.order_by("pk").values_list("version", flat=True)) == [*"1234", site_models.version]


@pytest.mark.parametrize("damage", [lambda data: data[:-100], lambda data: data[:99] + b"?" * 9 + data[108:]])
def test_damaged_site_models_give_way_to_the_starter(site_models, damage):
    SiteModel.objects.create(version=site_models.version, data=damage(dump(site_models.site)))
    question = ask()
    drain()
    assert question.cqa.model_version == starter_models().version
    assert f"{site_models.version} are damaged" in run("cqa_status")


def test_commands_name_what_is_missing():
    with pytest.raises(CommandError, match="needs a Celery app"):
        run("cqa_backfill", "--celery")
