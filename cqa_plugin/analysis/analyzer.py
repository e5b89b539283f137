"""The one analysis that stored posts, drafts and files all go through."""

from collections.abc import Container, Mapping
from dataclasses import replace

from .blas import one_thread
from .hints import Finding, HintRules
from .hints.draft import Draft, purpose_of
from .linear import Example
from .models import Models
from .quality.features import ThreadFeatures
from .reading import ThreadReading
from .results import Hint, Intent, ThreadResult
from .risk.features import as_first_posted, risk_example
from .risk.hindsight import strip_title
from .risk.history import Context
from .text.boilerplate import Boilerplate
from .text.reader import Question, Reader
from .threads import Thread

_SAMPLES = {"en": "How do I install it from example.com/downloads?", "zh": "如何从 example.com/downloads 安装它？"}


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
        known: Mapping[str, bytes] | None = None,
        judged: Mapping[str, str] | None = None,
    ) -> ThreadResult:
        """Score the question, and all its replies or `only` those with these ids. A draft is a thread with none.

        `known` has the `encodings` of an earlier result, for posts whose fingerprints and models are still the same.
        Those are not read again, and with the opening post among them there is no `risk`.
        `judged` has the kinds that moderators gave to replies, which decide their part in the thread's state.
        """
        with one_thread():
            question, intent = self.understand(thread)
            reading = ThreadReading(ThreadFeatures(thread, question, intent, self.reader), self.models, known or {})
            result = ThreadResult(
                id=thread.id,
                language=question.language,
                replies=reading.score(only),
                truncated=question.title.document.truncated or question.body.document.truncated,
                encodings=reading.encodings,
                written=reading.written(only),
            )
            if intent is None:
                return replace(result, hints=hints.secret(*question.secrets, "other") if hints else ())
            if not reading.opening_was_known:
                context = context or Context()
                risk, reasons = self.models.risk.score(self.risk_example(thread, question, intent, context), context)
                result = replace(result, risk=risk, risk_reasons=reasons)
            purposes = reading.purposes()
            result = replace(
                result,
                intent=intent,
                purposes=purposes,
                spam=purposes["spam"],
                **reading.standing(judged or {})._asdict(),
                question=question,
            )
            return replace(result, hints=self.suggest(result, hints)) if hints else result

    def suggest(
        self, result: ThreadResult, rules: HintRules, from_site: Mapping[str, Finding] | None = None
    ) -> tuple[Hint, ...]:
        """Hints on a question that was scored. `from_site` holds, by code, what the site's own posts tell."""
        if not (result.question and result.intent and result.purposes):
            return ()
        return rules.suggest(
            Draft(result.question, result.intent, purpose_of(result.purposes), self.models.hints), from_site
        )

    def warm_up(self, language: str) -> None:
        """Load now what a draft in this language needs, which otherwise waits for the first such post."""
        self.analyze(Thread(id="", title=_SAMPLES[language], body=_SAMPLES[language]), hints=HintRules())

    def understand(self, thread: Thread) -> tuple[Question, Intent | None]:
        question = self.reader.read_question(thread.title, thread.body, thread.markup)
        return question, None if question.language == "other" else self._intent(question)

    def risk_example(self, thread: Thread, question: Question, intent: Intent, context: Context) -> Example:
        posted = as_first_posted(thread, question, self.reader)
        if posted.written_title != question.written_title:
            intent = self._intent(posted)
        example = risk_example(thread, posted, intent, context)
        # A reason is shown to readers, so it must not quote what an edit took out.
        present = {*question.title.content_words, *question.body.content_words}
        return replace(example, words=tuple(word for word in example.words if word in present))

    def _intent(self, question: Question) -> Intent:
        title = question.title.rewritten(strip_title(question.title.document))  # "[solved]" is not what was asked
        return self.models.intent.predict(title, question.language, self.models.lexicon)
