"""The one analysis that stored posts, drafts and files all go through."""

from collections.abc import Container
from functools import cache

from threadpoolctl import ThreadpoolController

from .hints import HintRules
from .linear import Example
from .models import Models
from .quality.features import ThreadFeatures
from .results import Intent, ReplyResult, ThreadResult
from .risk.features import as_first_posted, risk_example
from .risk.history import Context
from .text.boilerplate import Boilerplate
from .text.reader import Question, Reader
from .threads import Thread


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()


class Analyzer:
    """Safe to share between threads."""

    def __init__(self, models: Models, boilerplate: Boilerplate | None = None) -> None:
        self.models = models
        self.reader = Reader(models.lexicon, models.tagger, boilerplate or Boilerplate())

    def analyze(
        self,
        thread: Thread,
        context: Context | None = None,
        *,
        only: Container[str] | None = None,
        hints: HintRules | None = None,
    ) -> ThreadResult:
        """Score the question, and all its replies or `only` those with these ids. A draft is a thread with none."""
        # The matrices are so small that BLAS threads only get in each other's way.
        with _thread_pools().limit(limits=1, user_api="blas"):
            question, intent = self.understand(thread)
            features = ThreadFeatures(thread, question, intent, self.reader)
            places = [place for place, reply in enumerate(thread.replies) if only is None or reply.id in only]
            replies = tuple(self._score_reply(features, place) for place in places)
            truncated = question.title.document.truncated or question.body.document.truncated
            if intent is None:
                return ThreadResult(id=thread.id, language="other", replies=replies, truncated=truncated)
            risk, reasons = self.models.risk.score(self.risk_example(thread, question, intent, context or Context()))
            return ThreadResult(
                id=thread.id,
                language=question.language,
                intent=intent,
                risk=risk,
                risk_reasons=reasons,
                hints=hints.suggest(question, intent) if hints else (),
                replies=replies,
                truncated=truncated,
                question=question,
            )

    def warm_up(self) -> None:
        """Load both tokenisers now, so that no asker waits for them."""
        self.analyze(Thread(id="", title="如何安装 this package?"))

    def understand(self, thread: Thread) -> tuple[Question, Intent | None]:
        question = self.reader.read_question(thread.title, thread.body, thread.markup)
        return question, None if question.language == "other" else self._intent(question)

    def risk_example(self, thread: Thread, question: Question, intent: Intent, context: Context) -> Example:
        posted = as_first_posted(thread, question, self.reader)
        if posted.title.plain != question.title.plain:
            intent = self._intent(posted)
        return risk_example(thread, posted, intent, context)

    def _intent(self, question: Question) -> Intent:
        return self.models.intent.predict(question.title, question.language, self.models.lexicon)

    def _score_reply(self, features: ThreadFeatures, place: int) -> ReplyResult:
        reply_id, language = features.thread.replies[place].id, features.language(place)
        truncated = features.text(place).document.truncated
        if language == "other":
            return ReplyResult(id=reply_id, language=language, truncated=truncated)
        score = self.models.quality.score(features.example(place), features.passage(place), self.models.lexicon)
        return ReplyResult(id=reply_id, language=language, truncated=truncated, **score._asdict())
