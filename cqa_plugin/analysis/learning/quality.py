"""A site's quality layer, from labels and verdicts, and from accepted answers and votes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat

import numpy as np

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.fitting import Gains, fit_linear
from cqa_plugin.analysis.labels import grade_of
from cqa_plugin.analysis.layers import Basis, QualityLayer
from cqa_plugin.analysis.linear import Example, Linear
from cqa_plugin.analysis.models import Models
from cqa_plugin.analysis.odds import logit
from cqa_plugin.analysis.quality.features import ThreadFeatures
from cqa_plugin.analysis.quality.model import QualityModel, starter_totals
from cqa_plugin.analysis.threads import Reply, Thread
from cqa_plugin.analysis.weights import Floats

from .trial import (
    LEAST_OF_EACH,
    Report,
    has_both,
    is_enough,
    judge,
    last_date,
    nothing_new,
    posting_order,
    too_little,
    trial_start,
)

GAINS = Gains(measures=0.15, vector=0.4, grams=2.3)
MOST_REPLIES = 30_000
VOTES_FOR_GOOD = 3
UNGRADED_WEIGHT = 0.3


@dataclass(frozen=True, slots=True)
class Graded:
    example: Example
    chances: Floats
    """The starter model's, for each kind."""
    grade: str | None
    posted: float
    """Of its thread."""


def stated_grade(reply: Reply) -> str | None:
    return reply.label or (reply.kind and grade_of(reply.kind))


def grades(thread: Thread) -> list[str | None]:
    """A reply that was not accepted is not thereby bad. Nor do votes say much where jokes win them, so they
    count only in a thread where an answer was accepted."""
    solved = any(reply.accepted for reply in thread.replies)

    def implied(reply: Reply) -> str | None:
        votes = (reply.score or 0) if solved else 0
        if reply.accepted or votes >= VOTES_FOR_GOOD:
            return "good"
        return "partial" if votes < 0 else None

    return [stated_grade(reply) or implied(reply) for reply in thread.replies]


def graded_replies(threads: Callable[[], Iterable[Thread]], analyzer: Analyzer) -> list[list[Graded]]:
    """The replies of threads that have a grade, oldest thread first. Over the limit, verdicts and new threads stay."""
    ranked = [
        (any(map(stated_grade, thread.replies)), posting_order(thread), number, thread.id, len(thread.replies))
        for number, thread in enumerate(threads())
        if any(grades(thread))
    ]
    ranked.sort(reverse=True)
    earlier = np.cumsum([0, *(size for *_, size in ranked)])
    chosen = {thread_id for (*_, thread_id, _), count in zip(ranked, earlier, strict=False) if count < MOST_REPLIES}
    graded = (_graded(thread, analyzer) for thread in threads() if thread.id in chosen)
    return sorted(filter(None, graded), key=lambda replies: replies[0].posted)


def _graded(thread: Thread, analyzer: Analyzer) -> list[Graded]:
    model, lexicon = analyzer.models.quality, analyzer.models.lexicon
    features = ThreadFeatures(thread, *analyzer.understand(thread), analyzer.reader)
    graded = {place: grade for place, grade in enumerate(grades(thread)) if features.language(place) != "other"}
    if not graded:
        return []
    examples = [replace(features.example(place), words=()) for place in graded]
    reading = model.read(examples, list(map(features.passage, graded)), lexicon)
    return list(map(Graded, examples, reading.chances, graded.values(), repeat(posting_order(thread))))


def _chances(rows: Sequence[Graded]) -> Floats:
    return np.array([row.chances for row in rows])


def _totals(model: QualityModel, rows: Sequence[Graded]) -> tuple[list[float], list[float]]:
    return model.totals([row.example for row in rows], _chances(rows))


def _fit_total(rows: Sequence[Graded], grade: str, total: int) -> Linear | None:
    """Graded replies are no fair sample, so each of the others holds the model to the starter's view of it."""
    if not has_both([row.grade == grade for row in rows if row.grade], LEAST_OF_EACH // 2):
        return None
    examples, targets, weights = [], [], []
    for row, chance in zip(rows, starter_totals(_chances(rows))[total], strict=True):
        example = row.example.with_prior(logit(chance))
        anchors = [(True, UNGRADED_WEIGHT * chance), (False, UNGRADED_WEIGHT * (1 - chance))]
        for target, weight in [(row.grade == grade, 1.0)] if row.grade else anchors:
            examples.append(example)
            targets.append(target)
            weights.append(weight)
    return fit_linear(examples, targets, GAINS, weights)


def fit_site(rows: Sequence[Graded], base: QualityModel) -> QualityLayer:
    layer = QualityLayer(_fit_total(rows, "good", 0), _fit_total(rows, "bad", 1))
    if layer.non_answer is None:
        return layer
    return replace(layer, non_answer_rate=float(np.mean(_totals(replace(base, site=layer), rows)[1])))


def learn_quality(threads: list[list[Graded]], models: Models) -> tuple[QualityLayer | None, Report]:
    """Gives no layer where the current one should stay."""

    def truth(part: list[list[Graded]]) -> list[bool]:
        return [row.grade == "good" for row in chain(*part) if row.grade]

    current, known, posted = models.quality, truth(threads), [replies[0].posted for replies in threads]
    cut = trial_start(posted)
    if not is_enough(known, truth(threads[cut:])):
        return None, too_little("quality", known, "replies known to be good", "known not to be")
    unseen = trial_start(posted, current.site)
    if is_enough(known, truth(threads[unseen:])):
        cut = unseen
    elif "quality" in models.carried_over:
        current = replace(current, site=None)
    else:
        return None, nothing_new("quality")
    candidate = replace(current, site=fit_site(list(chain(*threads[:cut])), current))
    tested = [row for row in chain(*threads[cut:]) if row.grade]
    new, old = (_totals(model, tested)[0] for model in (candidate, current))
    report = judge("quality", truth(threads[cut:]), new, old)
    if not report.adopted:
        return None, report
    layer = fit_site(list(chain(*threads)), current)
    return replace(layer, basis=Basis.of(models.build), learned_until=last_date(posted), figures=report.figures), report
