"""One pass over a thread's posts, which scores those asked for and encodes those not yet known."""

from collections.abc import Container, Iterator, Mapping, Sequence

import numpy as np

from .harm.features import Intrusion
from .labels import PURPOSES
from .models import Models
from .network import Passage
from .quality.features import ThreadFeatures
from .quality.model import REPLIES_AT_ONCE, Score
from .results import ReplyResult, Written
from .risk.hindsight import strip_body, strip_title
from .spam.features import opening_post, reply_post
from .state.encodings import NOT_SCORED, OPENING, Encoding, is_whole
from .state.model import Standing
from .state.outcome import OUTCOMES, outcome_example
from .state.turns import turns_of


class ThreadReading:
    def __init__(self, features: ThreadFeatures, models: Models, known: Mapping[str, bytes]) -> None:
        self.features, self.thread, self.models = features, features.thread, models
        keys = [OPENING, *(reply.id for reply in self.thread.replies)]
        self.encodings = {key: bytes(known[key]) for key in keys if key in known and is_whole(key, known[key])}
        self.opening_was_known = OPENING in self.encodings
        if not self.opening_was_known and features.question.language != "other":
            self.encodings[OPENING] = self._read_opening().to_bytes()
        # Always from its bytes, so that a thread scores the same with its encodings as without.
        self._opening = Encoding.from_bytes(self.encodings[OPENING]) if OPENING in self.encodings else None

    def _read_opening(self) -> Encoding:
        question, models = self.features.question, self.models
        spam = models.spam.chance(opening_post(question), {})
        gist = models.quality.gist_of_opening(Passage.of_question(question), models.lexicon)
        return Encoding(np.append(models.purpose.chances(question) * (1 - spam), [spam]), gist, question.encoded.topic)

    def purposes(self) -> dict[str, float]:
        assert self._opening
        return {name: round(p, 4) for name, p in zip(PURPOSES, self._opening.chances.tolist(), strict=True)}

    def score(self, only: Container[str] | None) -> tuple[ReplyResult, ...]:
        wanted = {place for place, reply in enumerate(self.thread.replies) if only is None or reply.id in only}
        places = [
            place
            for place, reply in enumerate(self.thread.replies)
            if place in wanted or (self._opening and reply.id not in self.encodings)
        ]
        results = (
            result
            for start in range(0, len(places), REPLIES_AT_ONCE)
            for result in self._results(places[start : start + REPLIES_AT_ONCE])
        )
        return tuple(result for place, result in zip(places, results, strict=True) if place in wanted)

    def written(self, only: Container[str] | None) -> Written:
        question, numbered = self.features.question, enumerate(self.thread.replies)
        places = {reply.id: place for place, reply in numbered if only is None or reply.id in only}
        replies = {id: self.features.written(place).document for id, place in places.items()}
        return Written(question.written_title, question.written_body, replies)

    def standing(self, judged: Mapping[str, str]) -> Standing:
        """Once `score` has encoded the replies."""
        asker_known = self.thread.author is not None or any(reply.from_asker for reply in self.thread.replies)
        title, body = self.features.question.title.document, self.features.question.body.document
        revised = (strip_title(title).marked, strip_body(body).marked) != (title.marked, body.marked)
        turns = turns_of(self.thread, self.encodings, judged)
        return self.models.state.follow(turns, asker_known, opening_revised=revised)

    def _results(self, places: Sequence[int]) -> Iterator[ReplyResult]:
        features = self.features
        scores = self._scores([place for place in places if features.language(place) != "other"])
        for place in places:
            reply_id, (score, harm) = self.thread.replies[place].id, scores.get(place, (None, None))
            if score is None:
                self.encodings[reply_id] = NOT_SCORED
            yield ReplyResult(
                id=reply_id,
                language=features.language(place),
                truncated=features.text(place).document.truncated,
                harm=harm,
                **(score._asdict() if score else {}),
            )

    def _scores(self, places: list[int]) -> dict[int, tuple[Score, str | None]]:
        """Each with its harm."""
        if not places:
            return {}
        features, models, topic = self.features, self.models, self._opening.encoded if self._opening else None
        examples, passages = list(map(features.example, places)), list(map(features.passage, places))
        reading = models.quality.read(examples, passages, models.lexicon)
        posts, kinds = [reply_post(features, place, topic) for place in places], reading.by_kind()
        reading = reading.with_second_look(
            list(map(models.spam.chance, posts, kinds)), list(map(models.harm.filler_chance, posts, kinds))
        )
        for place, post, chances, gist in zip(places, posts, reading.chances, reading.gists, strict=True):
            reply, outcomes = self.thread.replies[place], np.zeros(len(OUTCOMES))
            if not self.thread.is_by_another(reply):
                example = outcome_example(post.text, post.encoded, post.language)
                outcomes[:] = models.state.read_outcome(example, post.language)
            self.encodings[reply.id] = Encoding(chances, gist, outcomes).to_bytes()
        asks_help = self._opening is not None and PURPOSES[self._opening.chances.argmax()] == "help"
        return {
            place: (score, models.harm.of(Intrusion(features, place, post, first_look), score.kind, asks_help))
            for place, post, first_look, score in zip(places, posts, kinds, models.quality.score(reading), strict=True)
        }
