"""The adapter for a site with one model of questions and one of answers. It needs settings only."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from django.db.models import BooleanField, Exists, F, Model, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from cqa_plugin.analysis.labels import Offer
from cqa_plugin.analysis.threads import Markup, Reply, Thread
from cqa_plugin.conf import conf

from .base import (
    CANNOT_HIDE,
    CANNOT_HIDE_THREAD,
    NO_REPLY,
    NO_THREAD,
    Adapter,
    Misconfigured,
    Post,
    Refused,
    User,
    ids_among,
    keys_of,
)
from .mapping import ModelFields

_OFFERED_BY: dict[Offer, set[str]] = {"accept": {"accepted", "accepted_answer"}, "vote": {"score"}}


def _is_set(mark: Any) -> Q:
    """A site marks a post by a boolean or by a date."""
    return Q(**{mark.name: True}) if isinstance(mark, BooleanField) else Q(**{f"{mark.name}__isnull": False})


def _save(row: Model, field: Any, value: Any) -> None:
    setattr(row, field.name, value)
    row.save(update_fields=[field.name])


class FieldAdapter(Adapter):
    """A subclass may give `question_fields` and `answer_fields` in place of the settings."""

    question_fields: Mapping[str, Any] | None = None
    answer_fields: Mapping[str, Any] | None = None

    def __init__(self) -> None:
        self.questions = ModelFields("QUESTIONS", self.question_fields or conf.QUESTIONS)
        self.answers = ModelFields("ANSWERS", self.answer_fields or conf.ANSWERS)
        self.question_model, self.reply_model = self.questions.model, self.answers.model
        link = self.answers.fields["question"]
        if link.target_field != self.question_model._meta.pk:
            raise Misconfigured(
                f"{link} does not lead from answers to the primary key of {self.question_model._meta.label}.",
                "Set CQA_PLUGIN['ANSWERS']['question'] to a foreign key that does.",
            )
        self.thread_field = link.name
        if self.shares_a_table:
            opening = Q(**{link.name: None}) | Q(**{link.name: F("pk")})
            self.questions.narrow(opening)
            self.answers.narrow(Q(**{f"{link.name}__isnull": False}) & ~Q(**{link.name: F("pk")}))
        if category := self.questions.fields.get("category"):
            self.category_field = category.name
        self.can_hide = "hidden" in self.answers.fields
        self.can_hide_threads = "hidden" in self.questions.fields
        mapped = {*self.questions.fields, *self.answers.fields}
        self.offers = self.offers or tuple(offer for offer, names in _OFFERED_BY.items() if names & mapped)

    def markup(self, question: Model) -> Markup:
        """How the bodies of this question and its answers are written."""
        return conf.MARKUP

    def watched_models(self) -> list[type[Model]]:
        # Where questions and answers are proxies, the site may save through their common model.
        common = self.question_model._meta.concrete_model
        return [common] if common and self.shares_a_table else super().watched_models()

    def existing_threads(self, ids: Collection[str]) -> set[str]:
        return ids_among(self.questions.stored(), ids)

    def threads_of_replies(self, ids: Collection[str]) -> dict[str, str]:
        homes = super().threads_of_replies(ids)
        return {id: thread for id, thread in homes.items() if not (self.shares_a_table and id == thread)}

    def watched_relations(self) -> list[type[Model]]:
        tags = self.questions.fields.get("tags")
        return [tags.remote_field.through] if tags and tags.many_to_many else []

    def candidates(self) -> QuerySet[Any]:
        return self.questions.shown()

    def hidden_questions(self) -> QuerySet[Any]:
        return self.questions.hidden()

    def shown_replies(self, *, with_hidden: bool = False) -> QuerySet[Any]:
        # A site's default manager may be distinct, and then both sides of a union must be.
        return (
            self.answers.shown().distinct() | self.answers.hidden().distinct() if with_hidden else self.answers.shown()
        )

    def solved_questions(self) -> QuerySet[Any]:
        solved = Q(pk__in=[])
        if field := self.questions.fields.get("accepted_answer"):
            solved |= _is_set(field) & Q(Exists(self.answers.shown().filter(pk=OuterRef(field.name))))
        if field := self.answers.fields.get("accepted"):
            solved |= Q(Exists(self.answers.shown().filter(_is_set(field), **{self.thread_field: OuterRef("pk")})))
        return self.question_model._base_manager.filter(solved)

    def closed_questions(self) -> QuerySet[Any]:
        field = self.questions.fields.get("closed")
        return self.questions.stored().filter(_is_set(field)) if field else super().closed_questions()

    def load(self, ids: Collection[str], hidden_replies: Collection[str] = ()) -> Iterator[Thread]:
        questions = self.candidates().filter(pk__in=keys_of(self.question_model, ids))
        if (tags := self.questions.fields.get("tags")) and tags.is_relation:
            questions = questions.prefetch_related(tags.name)
        theirs = Q(**{f"{self.thread_field}__in": list(questions)})
        rows = self.answers.shown().filter(theirs)
        if hidden_replies:
            hidden = self.answers.hidden().filter(pk__in=keys_of(self.reply_model, hidden_replies))
            rows = self.reply_model._base_manager.filter(theirs, Q(pk__in=rows) | Q(pk__in=hidden))
        order = [self.answers.fields["created"].name] if "created" in self.answers.fields else []
        answers = defaultdict(list)
        for answer in rows.order_by(*order, "pk"):
            answers[self.answers.value(answer, "question")].append(answer)
        for question in questions:
            yield Thread(
                id=str(question.pk),
                title=self.questions.value(question, "title") or "",
                body=self.questions.value(question, "body") or "",
                markup=self.markup(question),
                author=self.questions.author(question),
                created=self.questions.value(question, "created"),
                category=self.questions.id(question, "category"),
                tags=self._tags(question),
                score=self.questions.value(question, "score"),
                closed=bool(self.questions.value(question, "closed")),
                replies=tuple(self._reply(answer, question) for answer in answers[question.pk]),
            )

    def category_names(self) -> dict[str, str]:
        field = self.questions.fields.get("category")
        if field is None:
            return {}
        if field.is_relation:
            categories = field.related_model._default_manager.all()
            return {str(getattr(category, field.target_field.attname)): str(category) for category in categories}
        if field.choices:
            return {str(key): str(name) for key, name in field.flatchoices}
        used = self.candidates().order_by(field.name).values_list(field.name, flat=True).distinct()
        return {str(key): str(key) for key in used if key not in (None, "")}

    def questions_for(self, user: User) -> QuerySet[Any]:
        """The questions that this user may see: those in `readable` categories. Override it for finer rules."""
        scope = self.readable(user)
        return self.questions_in(scope) if scope.everywhere or self.category_field else self.candidates().none()

    def visible_questions(self, user: User, ids: Collection[str]) -> dict[str, Post]:
        return self._questions_among(self.questions_for(user), ids)

    def restorable_questions(self, user: User, ids: Collection[str]) -> dict[str, Post]:
        scope = self.moderated(user)
        known = scope.everywhere or self.category_field
        return self._questions_among(self.questions_in(scope, hidden=True), ids) if known else {}

    def _questions_among(self, rows: QuerySet[Any], ids: Collection[str]) -> dict[str, Post]:
        rows = rows.filter(pk__in=keys_of(self.question_model, ids))
        questions = list(self._with_authors(self.questions, rows))
        solved = set(self.solved_questions().filter(pk__in=[row.pk for row in questions]).values_list("pk", flat=True))
        return {
            str(question.pk): self._post(
                self.questions,
                question,
                question,
                title=self.questions.value(question, "title") or "",
                solved=question.pk in solved,
            )
            for question in questions
        }

    def visible_replies(self, user: User, ids: Collection[str]) -> dict[str, Post]:
        in_sight = Exists(self.questions_for(user).filter(pk=OuterRef(self.thread_field)))

        def among(rows: QuerySet[Any], ids: Collection[str]) -> dict[str, tuple[Model, Model]]:
            rows = rows.filter(in_sight, pk__in=keys_of(self.reply_model, ids))
            answers = self._with_authors(self.answers, rows).select_related(self.thread_field)
            return {str(answer.pk): (answer, getattr(answer, self.thread_field)) for answer in answers}

        found = among(self.answers.shown(), ids)
        if (others := set(ids) - found.keys()) and (hidden := among(self.answers.hidden(), others)):
            moderated = self.moderated(user)
            found |= {id: pair for id, pair in hidden.items() if self.questions.id(pair[1], "category") in moderated}
        return {id: self._post(self.answers, *pair) for id, pair in found.items()}

    def hide(self, request: HttpRequest, reply_id: str) -> None:
        self._set_hidden(reply_id, True)

    def restore(self, request: HttpRequest, reply_id: str) -> None:
        self._set_hidden(reply_id, False)

    def hide_thread(self, request: HttpRequest, thread_id: str) -> None:
        self._set_thread_hidden(thread_id, True)

    def restore_thread(self, request: HttpRequest, thread_id: str) -> None:
        self._set_thread_hidden(thread_id, False)

    def _set_thread_hidden(self, thread_id: str, hidden: bool) -> None:
        if not self.can_hide_threads:
            raise Refused(CANNOT_HIDE_THREAD)
        question = self.questions.stored().filter(pk__in=keys_of(self.question_model, [thread_id])).first()
        if question is None:
            raise Refused(NO_THREAD)
        _save(question, self.questions.fields["hidden"], hidden)

    def _set_hidden(self, reply_id: str, hidden: bool) -> None:
        if not self.can_hide:
            raise Refused(CANNOT_HIDE)
        _save(self._answer(reply_id), self.answers.fields["hidden"], hidden)

    def has_accept(self, category: str | None) -> bool:
        return "accepted" in self.answers.fields or "accepted_answer" in self.questions.fields

    def set_accepted(self, user: User, reply_id: str, accepted: bool) -> None:
        answer = self._answer(reply_id)
        if field := self.answers.fields.get("accepted"):
            moment = timezone.now() if accepted else None
            _save(answer, field, accepted if isinstance(field, BooleanField) else moment)
        if field := self.questions.fields.get("accepted_answer"):
            _save(getattr(answer, self.thread_field), field, answer if accepted else None)

    def _answer(self, reply_id: str) -> Model:
        answer = self.reply_model._base_manager.filter(pk__in=keys_of(self.reply_model, [reply_id])).first()
        if answer is None:
            raise Refused(NO_REPLY)
        return answer

    def _reply(self, answer: Model, question: Model) -> Reply:
        accepted = (
            self.answers.value(answer, "accepted") or self.questions.value(question, "accepted_answer") == answer.pk
        )
        asker = self.questions.id(question, "author")
        return Reply(
            id=str(answer.pk),
            body=self.answers.value(answer, "body") or "",
            author=self.answers.author(answer),
            from_asker=asker is not None and asker == self.answers.id(answer, "author"),
            created=self.answers.value(answer, "created"),
            score=self.answers.value(answer, "score"),
            accepted=bool(accepted),
        )

    def _tags(self, question: Model) -> tuple[str, ...]:
        field = self.questions.fields.get("tags")
        if field is None:
            return ()
        tags = getattr(question, field.name) or ()
        if isinstance(tags, str):
            return tuple(tags.replace(",", " ").split())
        return tuple(sorted(map(str, tags.all())) if hasattr(tags, "all") else map(str, tags))

    def _post(self, fields: ModelFields, row: Model, question: Model, **of_question: Any) -> Post:
        page = row if hasattr(row, "get_absolute_url") else question
        return Post(
            id=str(row.pk),
            url=page.get_absolute_url() if hasattr(page, "get_absolute_url") else None,
            body=fields.value(row, "body") or "",
            markup=self.markup(question),
            author=str(getattr(row, fields.fields["author"].name)) if fields.author(row) else None,
            **of_question,
        )

    @staticmethod
    def _with_authors(fields: ModelFields, rows: QuerySet[Any]) -> QuerySet[Any]:
        return rows.select_related(fields.fields["author"].name) if "author" in fields.fields else rows
