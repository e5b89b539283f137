"""Compares threads as the host has them with our rows, and says what must change."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from cqa_plugin.analysis.fingerprints import digest, question_fingerprint, reply_fingerprints
from cqa_plugin.analysis.threads import Reply, Thread
from cqa_plugin.clock import now
from cqa_plugin.conf import Mode, conf
from cqa_plugin.hosts import get_adapter
from cqa_plugin.models import QuestionResult, ReplyResult, Verdict
from cqa_plugin.models.results import Result
from cqa_plugin.models.triage import OPENING

from .kept_solutions import with_kept_solutions
from .withdrawing import is_withdrawn

if TYPE_CHECKING:
    from cqa_plugin.analysis.results import Written
    from cqa_plugin.analysis.text.reader import Question

Row = TypeVar("Row", QuestionResult, ReplyResult)


@dataclass
class Plan:
    """The changes to one thread's rows. False where there are none."""

    id: str
    thread: Thread | None = None
    """None where the thread is gone or withdrawn."""
    question: QuestionResult | None = None
    replies: dict[str, ReplyResult] = field(default_factory=dict)
    judged: dict[str, str] = field(default_factory=dict)
    """The kind of each reply whose text has a verdict."""
    reread: bool = False
    """Whether the thread's state must be worked out again."""
    changed: list[Result] = field(default_factory=list)
    """Rows to write,"""
    stale: list[Result] = field(default_factory=list)
    """and those of them that need new scores."""
    rewritten: set[str] = field(default_factory=set)
    """Ids of the replies whose own text has changed, and `OPENING` if the opening post's has."""
    withdrawn: list[Result] = field(default_factory=list)
    deleted: list[Result] = field(default_factory=list)
    moved: dict[str, str] = field(default_factory=dict)
    """The new thread of each reply that has left."""
    robbed: set[str] = field(default_factory=set)
    """The threads that replies have come from."""
    wording: "Question | None" = None
    """The question as the analysis read it, so that nothing need read it again. Set wherever it got scores."""
    written: "Written | None" = None
    """Likewise, with the replies that got scores."""
    kept_encodings: dict[str, bytes] = field(default_factory=dict)
    new_encodings: dict[str, bytes] = field(default_factory=dict)

    @property
    def stale_question(self) -> QuestionResult | None:
        """The opening post's row, if it needs new scores."""
        return self.question if self.question in self.stale else None

    def key_of(self, row: Result) -> tuple[str, str]:
        return self.id, row.pk if isinstance(row, ReplyResult) else OPENING

    def __bool__(self) -> bool:
        return bool(self.changed or self.withdrawn or self.deleted or self.moved)


def settings_hash() -> str:
    """Of the settings that change scores."""
    return digest(list(conf.TITLE_PREFIXES), list(conf.TEMPLATE_LINES), list(conf.SIGNATURES), conf.horizon)


def text_hash(*texts: str) -> str:
    return digest(*(" ".join(text.split()) for text in texts))


def question_facts(thread: Thread, mode: Mode) -> dict[str, Any]:
    return {
        "category": thread.category or "",
        "mode": mode,
        "author": thread.author or "",
        "posted_at": thread.created,
        "text_hash": text_hash(thread.title, thread.body),
        "tags": list(thread.tags),
        "answered_at": thread.answered_at,
        "came_back_at": thread.came_back_at,
        "solved": get_adapter().is_solved(thread),
        "accepted_reply": next((reply.id for reply in thread.replies if reply.accepted), ""),
        "closed": thread.closed,
    }


def reply_facts(reply: Reply, thread: Thread, question: QuestionResult) -> dict[str, Any]:
    return {
        "question_id": thread.id,
        "category": question.category,
        "mode": question.mode,
        "author": reply.author or "",
        "posted_at": reply.created,
        "text_hash": text_hash(reply.body),
        "by_asker": thread.is_by_asker(reply),
        "by_masked_asker": reply.from_asker and not thread.is_by_asker(reply),
        "accepted": reply.accepted,
    }


def plans_for(ids: Collection[str], model_version: str) -> list[Plan]:
    """One plan a thread. Nothing is written."""
    threads = {thread.id: thread for thread in with_kept_solutions(get_adapter().threads(ids))}
    questions = QuestionResult.objects.in_bulk(ids)
    replies = {row.pk: row for row in ReplyResult.objects.filter(question__in=ids)}
    present = {reply.id for thread in threads.values() for reply in thread.replies}
    absent = [row for row in replies.values() if row.pk not in present]
    replies |= ReplyResult.objects.in_bulk(present - replies.keys())

    verdicts = Verdict.telling().filter(reply__question__in={row.question_id for row in replies.values()})
    kinds = {(reply, text): kind for reply, text, kind in verdicts.values_list("reply", "text_hash", "kind")}

    plans = {id: Plan(id, threads.get(id)) for id in ids}
    mode = cache(get_adapter().mode)
    for thread in threads.values():
        question = questions.get(thread.id) or QuestionResult(id=thread.id)
        _compare(plans[thread.id], thread, mode(thread.category), question, replies, model_version)
        _compare_whole(plans[thread.id], question, kinds)
    _trace_absent(plans, [row for row in questions.values() if row.pk not in threads], absent)
    return list(plans.values())


def _compare(
    plan: Plan,
    thread: Thread,
    mode: Mode,
    question: QuestionResult,
    replies: dict[str, ReplyResult],
    model_version: str,
) -> None:
    basis = thread.markup, settings_hash()
    state = Result.State.SEARCHED if mode == "search" else Result.State.CURRENT

    def update(row: Row, facts: dict[str, Any], fingerprint: str) -> Row:
        scored_on = {"fingerprint": digest(fingerprint, basis), "model_version": model_version}
        wanted = {**facts, **scored_on, "state": state.value}
        differing = {name for name, value in wanted.items() if getattr(row, name) != value}
        for name in differing:
            setattr(row, name, wanted[name])
        if differing:
            plan.changed.append(row)
        if not differing.isdisjoint(scored_on):
            row.analysed_at = None
            plan.stale.append(row)
        return row

    facts = question_facts(thread, mode)
    if question.text_hash != facts["text_hash"]:
        plan.rewritten.add(OPENING)
    plan.question = update(question, facts, question_fingerprint(thread))
    fingerprints = reply_fingerprints(thread)
    for reply in thread.replies:
        facts = reply_facts(reply, thread, plan.question)
        row = replies.get(reply.id) or ReplyResult(id=reply.id, written_at=reply.created, **facts)
        if row.text_hash != facts["text_hash"]:
            row.written_at, row.passed_earlier = now(), False
            plan.rewritten.add(row.pk)
        elif row.model_version != model_version and row.non_answer is not None and not row.verdict:
            row.passed_earlier |= not row.low_quality
        if row.question_id != thread.id:
            plan.robbed.add(row.question_id)
        plan.replies[reply.id] = update(row, facts, fingerprints[reply.id])


def _compare_whole(plan: Plan, question: QuestionResult, kinds: dict[tuple[str, str], str]) -> None:
    """`kinds` has the standing verdicts, by reply and text."""
    plan.judged = {id: kind for id, row in plan.replies.items() if (kind := kinds.get((id, row.text_hash)))}
    plan.judged = {id: "spam" for id, row in plan.replies.items() if row.campaign} | plan.judged
    posts = [(row.pk, row.fingerprint) for row in (question, *plan.replies.values())]
    fingerprint = digest(question.model_version, posts, plan.judged)
    plan.reread = bool(plan.stale) or question.thread_fingerprint != fingerprint
    if plan.reread and question not in plan.changed:
        plan.changed.append(question)
    question.thread_fingerprint = fingerprint


def _trace_absent(plans: dict[str, Plan], questions: list[QuestionResult], replies: list[ReplyResult]) -> None:
    """A post that the adapter no longer gives was deleted, moved, or only taken out of sight."""
    adapter = get_adapter()
    existing = adapter.existing_threads([row.pk for row in questions])
    for question in questions:
        if question.pk not in existing:
            plans[question.pk].deleted.append(question)
        elif not is_withdrawn(question):
            plans[question.pk].withdrawn.append(question)
    homes = adapter.threads_of_replies([row.pk for row in replies])
    for reply in replies:
        plan, home = plans[reply.question_id], homes.get(reply.pk)
        if home is None:
            plan.deleted.append(reply)
        elif home != plan.id:
            plan.moved[reply.pk] = home
        elif not is_withdrawn(reply):
            plan.withdrawn.append(reply)
