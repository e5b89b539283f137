import json
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management.base import CommandError
from django.core.serializers.json import DjangoJSONEncoder

from cqa_plugin.management.base import STAGE_NAMES, CqaCommand
from cqa_plugin.pipeline.reports.status import status

_REFIT = {
    "waiting": "waiting for a worker; `manage.py cqa_backfill` does it at once",
    "running": "running in the background",
    "failed": "failed with {error}; the next try is at {due_at:%Y-%m-%d %H:%M} UTC",
    "finished": "finished {finished_at:%Y-%m-%d %H:%M} UTC",
}


class Command(CqaCommand):
    help = "Show the backlog, the posts that were set aside, and the models in use."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="write one JSON object")
        parser.add_argument("--check", action="store_true", help="exit with status 1 if something needs attention")

    def handle(self, *args: Any, **options: Any) -> None:
        report = status()
        if options["json"]:
            self.stdout.write(json.dumps(report, cls=DjangoJSONEncoder, indent=2))
        else:
            for label, text in _lines(report):
                self.stdout.write(f"{label:<11}{text}")
        if options["check"] and report["problems"]:
            raise CommandError(" ".join(report["problems"]))


def _lines(report: dict[str, Any]) -> Iterator[tuple[str, str]]:
    models, backlog, replies = report["models"], report["backlog"], report["replies"]
    yield "Adapter", report["adapter"]
    yield "Worker", report["worker"] + (f", queue {report['queue']}" if report["queue"] else "")
    yield "Models", f"{models['source']} {models['version'] or ''}"
    for part in models.get("reports", ()):
        yield "", f"{part['part']}: {part['message']}"
    if carried := models.get("carried_over"):
        yield "", f"carried over from an earlier release: {' and '.join(carried)}"
    if refit := models.get("refit"):
        yield "Refit", _REFIT[refit["state"]].format(**refit)
        if refit.get("reports") != models["reports"]:
            yield from (("", f"{part['part']}: {part['message']}") for part in refit.get("reports", ()))
    yield "Questions", f"{report['questions']['analysed']:,} analysed of {report['threads']:,}"
    yield "Replies", f"{replies['analysed']:,} analysed, {replies['flagged']:,} flagged as no answer"
    if outdated := report["questions"]["outdated"] + replies["outdated"]:
        yield "Outdated", f"{outdated:,} posts still have scores from earlier models"
    yield "Flagging", _flagging(report["threshold"], report["base_rate"])
    waiting = f"{backlog['threads']:,} threads, the oldest for {backlog['oldest_seconds']:,} s"
    yield "Backlog", waiting if backlog["threads"] else "none"
    yield "Set aside", f"{report['failures']['count']:,}"
    for failure in report["failures"]["posts"]:
        yield "", "{post} {id}: {error}".format(**failure)
    yield "Sweep", _walk(report["sweep"])
    yield "Backfill", _walk(report["backfill"])
    if report["threads"] > report["questions"]["analysed"] + backlog["threads"] and not report["backfill"]:
        yield "", "`manage.py cqa_backfill` scores the older posts"
    for problem in report["problems"]:
        yield "Problem", problem


def _flagging(threshold: float | None, base_rate: float | None) -> str:
    if base_rate is None:
        return "no reply is scored yet"
    if threshold is None:
        return "nothing, because no threshold reaches the precision target"
    return f"from a chance of {threshold:.1%}; about {base_rate:.0%} of recent replies are no answers, such as thanks"


def _walk(walk: dict[str, Any] | None) -> str:
    if walk and walk["stage"]:
        return f"unfinished, {walk['visited']:,} threads into the {STAGE_NAMES[walk['stage']]} stage"
    return f"finished {walk['finished_at']:%Y-%m-%d %H:%M} UTC" if walk and walk["finished_at"] else "not run yet"
