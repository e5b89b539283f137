"""Walks the whole forum a page at a time, and queues each thread whose rows are missing or out of date."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from cqa_plugin.analysis.fingerprints import digest
from cqa_plugin.clock import now
from cqa_plugin.conf import conf
from cqa_plugin.current_models import live_analyzer
from cqa_plugin.hosts import get_adapter
from cqa_plugin.models import QuestionResult, Walk
from cqa_plugin.pipeline.learning.flag_threshold import update_threshold
from cqa_plugin.pipeline.steps.comparing import plans_for, settings_hash
from cqa_plugin.pipeline.steps.storing import note
from cqa_plugin.pipeline.workers import leases
from cqa_plugin.pipeline.workers.leases import OUTAGES

if TYPE_CHECKING:
    from cqa_plugin.analysis.models import Models

PAGE = 200
SWEEP = "sweep"
NOTE, CHECK, PRUNE = STAGES = "note", "check", "prune"
"""The facts of all threads come first, so that a question's context is whole in whatever order they are scored."""
_PAUSE = timedelta(seconds=1)


def is_due() -> bool:
    return not Walk.objects.filter(name=SWEEP, due_at__gt=now()).exists()


def start_soon() -> None:
    Walk.objects.filter(name=SWEEP).update(due_at=now(), stage="")


def sweep_slice() -> bool:
    """One page, if one is due and no other worker has it."""
    if not is_due():
        return False
    models = live_analyzer().models
    Walk.objects.bulk_create([Walk(name=SWEEP)], ignore_conflicts=True)
    lease = now() + conf.lease
    if not Walk.objects.filter(name=SWEEP, due_at__lte=now()).update(due_at=lease):
        return False
    walk = Walk.objects.get(name=SWEEP)
    begin(walk, models, NOTE if walk.finished_at is None else CHECK)
    step(walk, models)
    # A full page says that the forum is large, and its database is left in peace for a moment.
    walk.due_at = next_lap() if not walk.stage else now() + _PAUSE if walk.after else now()
    progress = ("stage", "after", "visited", "basis", "finished_at", "due_at")
    Walk.objects.filter(name=SWEEP, due_at=lease).update(**{name: getattr(walk, name) for name in progress})
    return True


def next_lap() -> datetime:
    return now() + timedelta(minutes=conf.SWEEP_MINUTES)


def begin(walk: Walk, models: "Models", stage: str) -> bool:
    """Start a lap, unless one with these models and settings is under way."""
    basis = digest(models.version, settings_hash())
    if walk.stage and walk.basis == basis:
        return False
    walk.stage, walk.after, walk.visited, walk.basis = stage, "", 0, basis
    return True


def step(walk: Walk, models: "Models") -> int:
    """Do the walk's next page, and move it on without saving it. Gives the number of threads visited."""
    adapter = get_adapter()
    if walk.stage == PRUNE:
        ours = QuestionResult.objects.filter(pk__gt=walk.after).order_by("pk")
        ids = list(ours.values_list("pk", flat=True)[:PAGE])
        _queue_outdated(sorted(set(ids) - adapter.candidates_among(ids)), models)
    else:
        ids = adapter.thread_ids(walk.after or None, PAGE)
        if walk.stage == CHECK:
            _queue_outdated(ids, models)
        else:
            known = set(QuestionResult.objects.filter(pk__in=ids).values_list("pk", flat=True))
            _each_that_works(lambda some: note(adapter.threads(some)), [id for id in ids if id not in known])

    if len(ids) == PAGE:
        walk.after, walk.visited = ids[-1], walk.visited + PAGE
    elif walk.stage == PRUNE:
        walk.stage, walk.after, walk.visited, walk.finished_at = "", "", 0, now()
        update_threshold(models)
    else:
        walk.stage, walk.after, walk.visited = STAGES[STAGES.index(walk.stage) + 1], "", 0
    return len(ids)


def _queue_outdated(ids: list[str], models: "Models") -> None:
    def queue(some: list[str]) -> None:
        leases.enqueue((plan.id for plan in plans_for(some, models.version) if plan), routine=True)

    stored = QuestionResult.objects.filter(pk__in=ids).values_list("pk", "state", "error")
    unscored = {id for id, state, error in stored if state == QuestionResult.State.NOTED and not error}
    leases.enqueue((id for id in ids if id in unscored), routine=True)  # with no need to read them
    if unreadable := _each_that_works(queue, [id for id in ids if id not in unscored]):
        # A worker tries these and sets them aside, once.
        set_aside = QuestionResult.objects.filter(pk__in=unreadable).exclude(error="").values_list("pk", flat=True)
        leases.enqueue(set(unreadable).difference(set_aside), routine=True)


def _each_that_works(action: Callable[[list[str]], None], ids: list[str]) -> list[str]:
    """Acts on all the threads at once where it can, and gives those that make it raise."""
    try:
        if ids:
            action(ids)
    except OUTAGES:
        raise
    except Exception:
        half = len(ids) // 2
        return _each_that_works(action, ids[:half]) + _each_that_works(action, ids[half:]) if half else ids
    return []
