"""The hints' models, from training/labels/hints. Its README says what the labels mean."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.fitting import Gains, fit_linear
from cqa_plugin.analysis.hints import features
from cqa_plugin.analysis.hints.better_title import offers
from cqa_plugin.analysis.hints.draft import Draft
from cqa_plugin.analysis.hints.heads import Heads
from cqa_plugin.analysis.hints.model import HintModel, LanguageHeads, helpers_sentences, lack
from cqa_plugin.analysis.hints.wording import Wording
from cqa_plugin.analysis.labels import DETAILS
from cqa_plugin.analysis.linear import Example, Linear
from cqa_plugin.analysis.text.reader import Text
from cqa_plugin.analysis.threads import Thread

from . import corpus

LABELS = corpus.OWN_LABELS / "hints"
LETTERS = dict(zip("VPESCIGAUKLOD", (*DETAILS, "criteria", "place", "options", "date"), strict=True))
WORTH = {"0": 0.0, "1": 0.4, "2": 0.9, "3": 1.0}
"""For each grade, about how often a judge who is shown the hint finds it worth acting on."""
GOOD = {"0": 0.0, "1": 0.5, "2": 1.0}
OF_DRAFTS = Gains(measures=0.3, vector=1.4, grams=2.5)
OF_FORMS = Gains(measures=0.3, vector=3, grams=5)
_FORMS = ("asks", "complains", "fault")
OF_TITLES = Gains(measures=0.3, vector=1.5, grams=3, free=("vague",))
OF_OFFERS = Gains(measures=0.3, vector=1.3, grams=2)
OF_PICTURES = Gains(measures=0.3, vector=3, grams=7)
OF_LINES = Gains(measures=0.3, vector=12, grams=10)
OF_SENTENCES = Gains(measures=0.5, vector=4, grams=14)
_PLAIN_LINES, _SITE_THREADS = 1_500, 1_500


def rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in (LABELS / name).read_text("utf-8").splitlines()]


@cache
def _threads_of(site: str) -> dict[str, Thread]:
    threads = corpus.threads(f"forums/{site}")
    # Muchong's line breaks were archived as text, and it adds these prefixes after posting.
    return {
        thread.id: replace(
            thread,
            title=thread.title.removeprefix("[已完结]").removeprefix("[关贴]"),
            body=thread.body.replace("&lt;br&gt;", "<br>"),
        )
        for thread in threads
    }


def thread(site: str, id: str) -> Thread:
    return _threads_of(site)[id]


def asked(split: str) -> Iterator[tuple[Thread, set[str]]]:
    """Help threads with replies, each with the details that those asked for."""
    for row in corpus.records(corpus.DATA / f"threads/{split}.jsonl"):
        whole = _threads_of(row["site"]).get(row["id"])
        if whole and row["purpose"] == "help" and row["replies"]:
            yield replace(whole, replies=whole.replies[: row["replies"]]), set(row["asked"])


class Label(NamedTuple):
    form: str
    title: str
    details: str
    letters: str

    @classmethod
    def of(cls, text: str) -> "Label":
        return cls(text[0], text[1], text[2], text[3:])


class Lessons:
    """The labelled examples of one language."""

    def __init__(self, analyzer: Analyzer, language: str) -> None:
        self.analyzer, self.language = analyzer, language
        self.draft = cache(self._draft)

    def _draft(self, thread: Thread) -> Draft | None:
        question, intent = self.analyzer.understand(thread)
        in_language = intent and question.language == self.language
        return Draft(question, intent, "help", self.analyzer.models.hints) if in_language else None

    def _text(self, line: str) -> Text | None:
        return self.analyzer.reader.read(line, "text") if line.isascii() == (self.language == "en") else None

    def _real(self, name: str) -> Iterator[tuple[Draft, str]]:
        for site, id, label in rows(name):
            if site.startswith("zh-") == (self.language == "zh") and (draft := self.draft(thread(site, id))):
                yield draft, label

    def labelled(self, name: str) -> list[tuple[Draft, str]]:
        """Real drafts, then written ones."""
        written = (
            (self.draft(Thread(id="", title=title, body=body.replace("¶", "\n"), markup="markdown")), label)
            for label, title, body in rows(f"written-{name}")
        )
        return [(draft, label) for draft, label in (*self._real(name), *written) if draft]

    def offers(self) -> Iterator[tuple[Example, float]]:
        for draft, label in self._real("offers.tsv"):
            grades = dict(each.split("=") for each in label.split())
            for offer in offers(draft):
                if grade := grades.get(corpus.digest(offer.words.written)[:4]):
                    yield features.offer_example(draft, offer), GOOD[grade]

    def pictures(self) -> list[tuple[Example, float]]:
        return [(features.picture_example(draft), int(grade) / 2) for draft, grade in self.labelled("pictures.tsv")]

    def lines(self) -> list[tuple[Example, bool]]:
        prompts = [(self._text(line), True) for (line,) in rows("written-prompts.txt")]
        prompts += [(self._text(line), False) for (line,) in rows("written-answers.txt")]
        own = [each.written for draft, _ in self._real("drafts.tsv") for each in draft.body.sentences]
        plain = [(self._text(line), False) for line in random.Random(0).sample(own, min(len(own), _PLAIN_LINES))]
        return [(features.line_example(text, self.language), label) for text, label in prompts + plain if text]

    def sentences(self) -> list[tuple[Example, set[str]]]:
        labelled = [(self._text(line), letters) for letters, line in rows("written-requests.tsv")]
        follow_ups = corpus.records(corpus.DATA / "public/follow-ups/en-github-asked.jsonl.gz")
        for site, id, digest, letters in rows("requests.tsv"):
            lines = [follow_ups[int(id)]["question"]] if site == "follow-ups" else self._replies(thread(site, id))
            labelled.append((self._text(next((line for line in lines if corpus.digest(line) == digest), "")), letters))
        return [
            (features.sentence_example(text), {LETTERS[letter] for letter in letters.strip("-")})
            for text, letters in labelled
            if text and text.words
        ]

    def _replies(self, thread: Thread) -> list[str]:
        texts = (self.analyzer.reader.read(reply.body, thread.markup).document.prose for reply in thread.replies)
        return [sentence.written for text in texts for sentence in Wording.of(text).sentences]

    def bags(self) -> list[tuple[Draft, list[Example], set[str]]]:
        """A thread's label does not say which of its replies' sentences asked."""
        return [
            (draft, list(map(features.sentence_example, helpers_sentences(thread, self.analyzer.reader))), details)
            for thread, details in asked("train")
            if corpus.may_learn_from(thread.title) and (draft := self.draft(thread))
        ]


def _fit(labelled: Sequence[tuple[Example, float]], gains: Gains) -> Linear:
    """Each example counts as a yes by its label and as a no by the rest. One made-up doubt keeps both classes there."""
    both = [(example, side, weight) for example, yes in labelled for side, weight in ((1, yes), (0, 1 - yes)) if weight]
    both += [(labelled[0][0], side, 0.01) for side in (0, 1)]
    examples, sides, weights = zip(*both, strict=True)
    return fit_linear(examples, sides, gains, np.array(weights, np.float32))


def draft_heads(drafts: Sequence[tuple[Example, Label]]) -> Heads:
    truths = {
        "asks": [(example, float(label.form not in "nr")) for example, label in drafts],
        "complains": [(example, label.form == "r") for example, label in drafts],
        "fault": [(example, label.form == "f") for example, label in drafts],
        "thin": [(example, WORTH[label.details]) for example, label in drafts],
    }
    for letter, name in LETTERS.items():
        truths[f"lacks.{name}"] = [
            (example, _need(label.letters.find(letter))) for example, label in drafts if label.details != "0"
        ]
    return Heads.of(
        {name: _fit(labelled, OF_FORMS if name in _FORMS else OF_DRAFTS) for name, labelled in truths.items()}
    )


def _need(place: int) -> float:
    """A label lists the most needed detail first."""
    return 0 if place < 0 else 1 - place / 10


def title_heads(drafts: Sequence[tuple[Draft, Label]]) -> Heads:
    titles = [(features.title_example(draft, draft.question.title), WORTH[label.title]) for draft, label in drafts]
    return Heads.of({"vague": _fit(titles, OF_TITLES)})


def sentence_heads(
    sentences: list[tuple[Example, set[str]]], bags: list[tuple[Draft, list[Example], set[str]]]
) -> Heads:
    """In a thread that asked for a detail, the sentence that a first model finds likeliest is taken to have asked."""
    models = {}
    for detail in DETAILS:
        labelled = [(example, detail in details) for example, details in sentences]
        labelled += [(example, False) for _, examples, details in bags if detail not in details for example in examples]
        first = _fit(labelled, OF_SENTENCES)
        asking = [examples for _, examples, details in bags if detail in details and examples]
        labelled += [(examples[int(np.argmax(first.log_odds(examples)))], True) for examples in asking]
        models[detail] = _fit(labelled, OF_SENTENCES).scaled(1, 1.5)  # a miss costs a site as much as a false alarm
    return Heads.of(models)


def usual_requests(model: HintModel, lessons: Lessons) -> np.ndarray:
    """From the requests that the model itself finds in replies, as a site's layer will count them."""
    threads = [each for each in corpus.sample(lessons.language)[: 3 * _SITE_THREADS] if each.replies_by_others]
    drafts = [(thread, draft) for thread in threads[:_SITE_THREADS] if (draft := lessons.draft(thread))]
    found = [model.requested(thread, lessons.analyzer.reader, lessons.language) for thread, _ in drafts]
    columns = []
    for detail, odds in zip(DETAILS, np.array([lack(model.log_odds(draft)) for _, draft in drafts]).T, strict=True):
        truth = [detail in details for details in found]
        fitted = LogisticRegression(C=0.05).fit(np.array([*odds, 0, 0])[:, None], [*truth, True, False])
        columns.append((fitted.intercept_[0], fitted.coef_[0, 0]))
    return np.array(columns, np.float32).T


def language_heads(analyzer: Analyzer, language: str) -> LanguageHeads:
    lessons = Lessons(analyzer, language)
    drafts = [(draft, Label.of(label)) for draft, label in lessons.labelled("drafts.tsv")]
    heads = LanguageHeads(
        draft=draft_heads([(features.draft_example(draft), label) for draft, label in drafts]),
        title=title_heads([(draft, label) for draft, label in drafts if label.title in WORTH]),
        offer=Heads.of({"good": _fit(list(lessons.offers()), OF_OFFERS)}),
        picture=Heads.of({"error": _fit(lessons.pictures(), OF_PICTURES)}),
        line=Heads.of({"prompt": _fit(lessons.lines(), OF_LINES).scaled(1, 1.5)}),
        sentence=sentence_heads(lessons.sentences(), lessons.bags()),
        usual_requests=np.zeros((2, len(DETAILS))),
    )
    return replace(heads, usual_requests=usual_requests(HintModel(heads, heads), lessons))


def build(analyzer: Analyzer) -> HintModel:
    return HintModel(*(language_heads(analyzer, language) for language in corpus.LANGUAGES))
