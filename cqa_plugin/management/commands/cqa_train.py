from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from cqa_plugin.current_models import live_analyzer
from cqa_plugin.management.base import CqaCommand
from cqa_plugin.pipeline.learning import training
from cqa_plugin.pipeline.workers import broker

_RESCORING = "Posts are scored again in the background; `manage.py cqa_backfill` does it at once."


class Command(CqaCommand):
    help = "Learn this forum. A part goes live only if it does better on the newest threads."

    def add_arguments(self, parser: ArgumentParser) -> None:
        choice = parser.add_mutually_exclusive_group()
        choice.add_argument("--rollback", action="store_true", help="go back to the models before the live ones")
        choice.add_argument("--celery", action="store_true", help="have a Celery worker do it, and return at once")

    def handle(self, *args: Any, rollback: bool, celery: bool, **options: Any) -> None:
        if rollback:
            self._roll_back()
        elif celery:
            broker.publish(broker.TRAIN_TASK)
            self.stdout.write("Sent to a worker. `manage.py cqa_status` shows which models are live.")
        else:
            self._train()

    def _train(self) -> None:
        self.stdout.write("Learning from the forum, which can take some minutes ...")
        self.stdout.flush()
        try:
            learned = training.train()
        except training.Overtaken as error:
            raise CommandError(error) from error
        for report in learned.reports:
            self.stdout.write(f"{report.part.capitalize()}: {report.message}")
        if learned.models is None:
            self.stdout.write("The live models are unchanged.")
        else:
            self.stdout.write(self.style.SUCCESS(f"Models {learned.models.version} are live. {_RESCORING}"))

    def _roll_back(self) -> None:
        dropped = training.roll_back()
        if dropped is None:
            raise CommandError("The starter models are live, so there is nothing to roll back.")
        live = live_analyzer().models
        name = f"Models {live.version}" if live.site else "The starter models"
        self.stdout.write(f"Dropped {dropped}. {name} are live.")
        self.stdout.write(_RESCORING)
