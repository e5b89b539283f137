"""Learns the site, and puts the result live or takes it back."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from django.db import transaction

from cqa_plugin.analysis.threads import Thread
from cqa_plugin.clock import now
from cqa_plugin.conf import conf
from cqa_plugin.hosts import get_adapter
from cqa_plugin.models import SiteModel

from . import sweep
from .live import live_analyzer, newest_site_model

if TYPE_CHECKING:
    from cqa_plugin.analysis.learning import Learned, Report
    from cqa_plugin.analysis.models import Models

KEPT = 5
"""Sets of site models, the live one included."""


def training_threads() -> Iterator[Thread]:
    adapter, after = get_adapter(), None
    while ids := adapter.thread_ids(after, sweep.PAGE):
        yield from adapter.threads(ids)
        after = ids[-1]


def train() -> "Learned":
    """What is learned goes live only if it beats the current models on the newest threads."""
    from cqa_plugin.analysis.learning import learn

    learned = learn(
        training_threads,
        live_analyzer().models,
        boilerplate=conf.boilerplate,
        horizon=conf.horizon,
        now=now(),
        only_if_better=True,
    )
    if learned.models is not None:
        go_live(learned.models, learned.reports)
    return learned


def go_live(models: "Models", reports: Sequence["Report"] = ()) -> None:
    row = SiteModel(version=models.version, data=models.to_bytes(), reports=[asdict(report) for report in reports])
    with transaction.atomic():
        row.save()
        surplus = list(SiteModel.objects.order_by("-pk").values_list("pk", flat=True)[KEPT:])
        SiteModel.objects.filter(pk__in=surplus).only("pk").delete()
        sweep.start_soon()


def roll_back() -> str | None:
    """Drop the live site models, so that those before them are live. Gives the version dropped, if there was one."""
    live = newest_site_model()
    if live is None:
        return None
    with transaction.atomic():
        live.delete()
        sweep.start_soon()
    return live.version
