"""Joins results to the host's rows as they are now. A bulk update sends no signal, so our own columns may be behind."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Any, Self

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery, TextField, Value
from django.db.models.functions import Coalesce
from django.db.models.query import ModelIterable

from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import Scope, keys_of

from .keys import KeyAsText, outer_key


class ResultQuerySet(QuerySet):
    def current(self) -> Self:
        """Results of posts that are analysed, and were on show when last read. A list needs `within` too."""
        return self.filter(state="current")

    def current_few(self) -> Self:
        """`current`, for a query whose other conditions pick few rows. SQLite would go by the index on `state`."""
        return self.exclude(state__in=["noted", "withdrawn"])

    def within(self, scope: Scope) -> Self:
        """Those whose posts the host shows in these categories at this moment. Every list and count starts here.

        The objects come with their present `category` and `mode`, and a reply with its present `question_id`. The
        columns of those names may be behind: in SQL, use `with_present_category` and `in_threads`.
        """
        raise NotImplementedError

    def with_present_category(self) -> Self:
        """Adds `present_category`."""
        adapter = get_adapter()
        if adapter.category_field is None:
            return self.annotate(present_category=F("category"))
        posts, path = self._to_category(adapter.category_field)
        category = posts.filter(pk=outer_key(posts.model)).order_by().values_list(KeyAsText(path))
        return self.annotate(present_category=Coalesce(Subquery(category), Value(""), output_field=TextField()))

    def _to_category(self, field: str) -> tuple[QuerySet[Any], str]:
        raise NotImplementedError

    def _placed(self, condition: Q, scope: Scope, iterable: type["_Placed"]) -> Self:
        rows = self.filter(condition)
        if rows._iterable_class is ModelIterable or issubclass(rows._iterable_class, _Placed):
            rows._iterable_class = iterable
            rows.query.cqa_scope = scope  # type: ignore[attr-defined]
        return rows


class QuestionResultQuerySet(ResultQuerySet):
    def within(self, scope: Scope, *, with_hidden: bool = False) -> Self:
        return self._placed(question_within(scope, with_hidden=with_hidden), scope, _Placed)

    def unsolved(self) -> Self:
        """With no solution on the forum, and none that we keep for it."""
        return self.filter(solved=False)._not_among(get_adapter().solved_questions())

    def still_open(self) -> Self:
        """Neither solved nor closed on the forum."""
        return self.unsolved().filter(closed=False)._not_among(get_adapter().closed_questions())

    def _not_among(self, questions: QuerySet[Any]) -> Self:
        return self.filter(~Exists(questions.filter(pk=outer_key(questions.model))))

    def _to_category(self, field: str) -> tuple[QuerySet[Any], str]:
        return get_adapter().question_model._base_manager.all(), field


class ReplyResultQuerySet(ResultQuerySet):
    def within(self, scope: Scope, *, with_hidden: bool = False) -> Self:
        return self._placed(reply_within(scope, with_hidden=with_hidden), scope, _PlacedReplies)

    def by_others(self) -> Self:
        """Those that count as replies that the asker got."""
        return self.filter(by_asker=False, by_masked_asker=False)

    def in_threads(self, ids: Collection[str]) -> Self:
        adapter = get_adapter()
        theirs = {f"{adapter.thread_field}__in": keys_of(adapter.question_model, ids)}
        return self.filter(pk__in=adapter.reply_model._base_manager.filter(**theirs).values_list(KeyAsText("pk")))

    def any_in_thread(self) -> Exists:
        """For a query of questions: whether the host shows one of these replies in the question's thread."""
        adapter = get_adapter()
        replies = adapter.shown_replies().filter(**{adapter.thread_field: outer_key(adapter.question_model)})
        return Exists(replies.filter(Exists(self.filter(pk=KeyAsText(OuterRef("pk"))))))

    def _to_category(self, field: str) -> tuple[QuerySet[Any], str]:
        adapter = get_adapter()
        return adapter.reply_model._base_manager.all(), f"{adapter.thread_field}__{field}"


def question_within(scope: Scope, through: str | None = None, *, with_hidden: bool = False) -> Q:
    """The condition of `within` for opening posts. `through` is as for `reply_within`."""
    adapter, there = get_adapter(), Q()
    for hidden in (False, True) if with_hidden else (False,):
        questions = adapter.questions_in(scope, hidden=hidden)
        there |= Q(Exists(questions.filter(pk=outer_key(questions.model, through or "pk"))))
    return there & _stored_category_in(scope, f"{through}__category" if through else "category")


def reply_within(scope: Scope, through: str | None = None, *, with_hidden: bool = False) -> Q:
    """The condition of `within`. A table that hangs on replies names its foreign key as `through`."""
    adapter = get_adapter()
    replies = adapter.shown_replies(with_hidden=with_hidden).filter(pk=outer_key(adapter.reply_model, through or "pk"))
    thread = adapter.questions_in(scope).filter(pk=OuterRef(adapter.thread_field))
    stored = _stored_category_in(scope, f"{through}__category" if through else "category")
    return Q(Exists(replies.filter(Exists(thread)))) & stored


def _stored_category_in(scope: Scope, column: str) -> Q:
    """All that SQL can go by where the adapter names no `category_field`. `_Placed` then drops what has moved out."""
    if scope.everywhere or get_adapter().category_field:
        return Q()
    return Q(**{f"{column}__in": scope.categories})


class _Placed(ModelIterable):
    """Sets each fetched row's present category and mode, and drops those that have left the scope."""

    def __iter__(self) -> Iterator[Any]:
        adapter, rows = get_adapter(), list(super().__iter__())
        threads = self.threads_of(rows)
        # A forum with no categories is spared the reading of its threads.
        has_categories = adapter.category_field or any(row.category for row in rows)
        categories = adapter.categories_of(set(threads)) if has_categories else dict.fromkeys(threads, "")
        scope, mode = self.queryset.query.cqa_scope, cache(adapter.mode)  # type: ignore[attr-defined]
        for row, thread in zip(rows, threads, strict=True):
            if (category := categories.get(thread)) is not None and category in scope:
                if category != row.category:
                    row.category, row.mode = category, mode(category or None)
                yield row

    def threads_of(self, rows: list[Any]) -> list[str]:
        return [row.pk for row in rows]


class _PlacedReplies(_Placed):
    def threads_of(self, rows: list[Any]) -> list[str]:
        homes = get_adapter().threads_of_replies([row.pk for row in rows])
        for row in rows:
            row.question_id = homes.get(row.pk, row.question_id)
        return [row.question_id for row in rows]
