"""Learns the site, and puts the result live or takes it back."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from typing import TYPE_CHECKING

from django.db import transaction

from cqa_plugin.analysis.labels import grade_of
from cqa_plugin.analysis.threads import Reply, Thread
from cqa_plugin.clock import now
from cqa_plugin.conf import conf
from cqa_plugin.current_models import live_analyzer, newest_site_model
from cqa_plugin.hosts import get_adapter
from cqa_plugin.models import Refit, SiteModel, Verdict
from cqa_plugin.pipeline.catch_up import sweep
from cqa_plugin.pipeline.steps.comparing import text_hash

from .corrected import corrected_threads

if TYPE_CHECKING:
    from cqa_plugin.analysis.learning import Learned, Report
    from cqa_plugin.analysis.models import Models

KEPT = 5
"""Sets of site models, the live one included."""


class Overtaken(Exception):
    """Someone else trained or rolled back meanwhile."""


def training_threads() -> Iterator[Thread]:
    adapter, after = get_adapter(), None
    while ids := adapter.thread_ids(after, sweep.PAGE):
        verdicts = Verdict.telling().filter(reply__question__in=ids)
        kinds = {(reply, text): kind for reply, text, kind in verdicts.values_list("reply", "text_hash", "kind")}
        # What moderators hid is the clearest evidence of all.
        for thread in adapter.threads(ids, hidden_replies={reply for reply, _ in kinds}):
            yield replace(thread, replies=tuple(_labelled(reply, kinds) for reply in thread.replies))
        after = ids[-1]


def _labelled(reply: Reply, kinds: dict[tuple[str, str], str]) -> Reply:
    kind = kinds.get((reply.id, text_hash(reply.body)))
    return replace(reply, label=grade_of(kind), kind=kind) if kind else reply


def train(threads: Callable[[], Iterable[Thread]] = training_threads) -> "Learned":
    """What is learned goes live only if it beats the current models on the newest threads."""
    from cqa_plugin.analysis.learning import learn

    stored, current = newest_site_model(), live_analyzer().models
    learned = learn(
        threads,
        current,
        boilerplate=conf.boilerplate,
        horizon=conf.horizon,
        now=now(),
        corrections=list(corrected_threads()),
    )
    if newest_site_model() != stored:
        raise Overtaken("The live models changed during the training, so nothing was stored. Train again.")
    with transaction.atomic():
        if current.carried_over:
            reports = [asdict(report) for report in learned.reports]
            Refit(build=current.build.version, finished_at=now(), reports=reports).save()
        if learned.models is not None:
            go_live(learned.models, learned.reports)
    return learned


def go_live(models: "Models", reports: Sequence["Report"] = ()) -> None:
    from cqa_plugin.analysis.weights import dump

    row = SiteModel(version=models.version, data=dump(models.site), reports=[asdict(report) for report in reports])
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
