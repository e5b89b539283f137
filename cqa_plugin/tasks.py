"""Celery's way in. Both tasks are safe to send at any time, and any number of times."""

from typing import Any

from celery import shared_task
from celery.signals import worker_ready

from .pipeline import broker, training, working
from .pipeline.logs import log_failure

_TURN = 10  # seconds of work, after which the site's other tasks get theirs


@shared_task(name=broker.WORK_TASK, ignore_result=True)
def work() -> None:
    if working.work(_TURN):
        _wake_a_worker()


@shared_task(name=broker.TRAIN_TASK)
def train() -> list[str]:
    return [report.message for report in training.train().reports]


@worker_ready.connect
def _wake_a_worker(**kwargs: Any) -> None:
    try:
        if broker.worker_kind() == "celery":
            broker.publish()
    except Exception as error:
        log_failure("Could not wake a worker", error)
