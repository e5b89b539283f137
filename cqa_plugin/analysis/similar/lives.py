"""All that a replay needs of a thread, without its text: how it stood after each of its posts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.hints import suggests_crisis
from cqa_plugin.analysis.quality.features import ThreadFeatures
from cqa_plugin.analysis.reading import ThreadReading
from cqa_plugin.analysis.results import ThreadResult
from cqa_plugin.analysis.risk.features import as_first_posted
from cqa_plugin.analysis.text.reader import Question
from cqa_plugin.analysis.threads import Thread

from .entries import Answer, best_first
from .helpers import NO_HELP
from .sketch import Sketch

_ALWAYS_READ = 30  # replies; in a longer thread, the state is read anew only as it grows by a tenth


@dataclass(frozen=True, kw_only=True, slots=True)
class Stage:
    at: datetime | None
    replies: int = 0
    state: str | None = "waiting"
    answer: str | None = None
    links: frozenset[str] = frozenset()
    helper: str | None = None
    """Who wrote the last reply, unless it is the asker's or mere talk."""
    reply: str = ""
    is_spam: bool = False


@dataclass(frozen=True, kw_only=True, slots=True)
class Life:
    id: str
    author: str
    category: str
    sketch: Sketch | None
    """Of its first wording. None in a language that we do not score."""
    purposes: Mapping[str, float] | None
    in_crisis: bool
    stages: tuple[Stage, ...]

    @classmethod
    def of(cls, thread: Thread, result: ThreadResult, analyzer: Analyzer) -> "Life":
        """`result` is fresh from the analyser, with its question and encodings."""
        question = result.question and as_first_posted(thread, result.question, analyzer.reader)
        if question and result.question and question.excerpt == result.question.excerpt:
            question = result.question  # which is encoded already
        return cls(
            id=thread.id,
            author=thread.author or "",
            category=thread.category or "",
            sketch=Sketch.of(question, respell=True) if question else None,
            purposes=result.purposes,
            in_crisis=bool(question and suggests_crisis(question)),
            stages=(Stage(at=thread.created), *(_stages(thread, question, result, analyzer) if question else ())),
        )


def _stages(thread: Thread, question: Question, result: ThreadResult, analyzer: Analyzer) -> Iterator[Stage]:
    """A file does not say when an answer was accepted, so that counts for nothing here."""
    stage, answers, read = Stage(at=thread.created), [], 0
    for count, (reply, scored) in enumerate(zip(thread.replies, result.replies, strict=True), 1):
        by_asker = not thread.is_by_another(reply)
        answers.append(Answer(id=reply.id, kind=scored.kind, quality=scored.quality, by_asker=by_asker))
        if count <= _ALWAYS_READ or count > 1.1 * read or count == len(thread.replies):
            so_far = replace(thread, replies=thread.replies[:count])
            features = ThreadFeatures(so_far, question, result.intent, analyzer.reader)
            then = ThreadReading(features, analyzer.models, result.encodings).standing({})
            best, read = best_first(answers, then.solution), count
            stage = replace(stage, state=then.state, answer=best[0] if best else None)
        links = () if by_asker or scored.kind == "spam" else set(reply.links) - {thread.id}
        yield (
            stage := replace(
                stage,
                at=max(filter(None, (stage.at, reply.created)), default=None),
                replies=stage.replies + (not by_asker),
                helper=None if by_asker or scored.kind in NO_HELP else reply.author,
                reply=reply.id,
                is_spam=scored.kind == "spam",
                links=stage.links.union(links) if links else stage.links,
            )
        )
