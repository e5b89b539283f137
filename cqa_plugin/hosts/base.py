"""All that the app knows of a forum. Ids are strings everywhere: `str()` of the host's primary keys."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

from django.contrib.auth import get_user_model
from django.core.checks import CheckMessage
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.validators import ProhibitNullCharactersValidator
from django.db.models import BigIntegerField, Model, QuerySet
from django.dispatch import Signal
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from cqa_plugin.analysis.labels import Offer
from cqa_plugin.analysis.threads import Markup, Reply, Thread
from cqa_plugin.clock import aware
from cqa_plugin.conf import Mode, conf

from .notices import Notice

User = Any
"""The site's user model, or its class of guest."""

CANNOT_HIDE = gettext_lazy("This forum has no way to hide a reply.")
NO_REPLY = gettext_lazy("This post is no longer a reply to a public question.")
CANNOT_HIDE_THREAD = gettext_lazy("This forum has no way to hide a thread.")
NO_THREAD = gettext_lazy("This thread is no longer one that you can hide or restore.")
_NOTICE_OPENING = 500  # characters


@dataclass(frozen=True, kw_only=True)
class Post:
    """A question or a reply, as one user may see it now."""

    id: str
    url: str | None
    body: str
    markup: Markup
    author: str | None
    """A name to show. None for an anonymous or deleted author."""
    title: str = ""
    solved: bool = False
    """Like `title`, for questions only."""


@dataclass(frozen=True)
class Scope:
    """Some categories, or the whole forum with its uncategorised threads."""

    categories: frozenset[str] = frozenset()
    everywhere: bool = False

    def __contains__(self, category: str | None) -> bool:
        return self.everywhere or category in self.categories

    def __bool__(self) -> bool:
        return self.everywhere or bool(self.categories)


EVERYWHERE = Scope(everywhere=True)
NOWHERE = Scope()


class Misconfigured(ImproperlyConfigured):
    """An adapter cannot be built. The system check shows `fix` as its hint."""

    def __init__(self, problem: str, fix: str) -> None:
        super().__init__(problem, fix)

    def __str__(self) -> str:
        return " ".join(self.args)


class Refused(Exception):
    """What was asked may not be done, such as hiding this reply. The message is shown to whoever asked."""


def keys_of(model: type[Model], ids: Iterable[str]) -> list[Any]:
    """Those of `ids` that can be primary keys of `model`, so that a stray id is a miss and not an error."""
    return _values_for(model._meta.pk, ids)


def column_of(field: Any) -> Any:
    """The field that gives a key its type, at the end of any foreign keys."""
    return column_of(field.target_field) if field.is_relation else field


def _values_for(field: Any, ids: Iterable[str]) -> list[Any]:
    keys, column = [], column_of(field)
    for id in ids:
        try:
            ProhibitNullCharactersValidator()(id)  # PostgreSQL would raise
            key = column.to_python(id)
            column.run_validators(key)
        except ValidationError:
            continue
        # On SQLite, Django 4.2 has no validator for the range of a number.
        if not isinstance(key, int) or abs(key) <= BigIntegerField.MAX_BIGINT:
            keys.append(key)
    return keys


def ids_among(rows: QuerySet[Any], ids: Iterable[str]) -> set[str]:
    return {str(key) for key in rows.filter(pk__in=keys_of(rows.model, ids)).values_list("pk", flat=True)}


def _users_with(name: str, /, **lookup: Any) -> QuerySet[Any]:
    """Nobody, where the site's user model has no field of this name."""
    model = get_user_model()
    known = any(field.name == name for field in model._meta.get_fields())
    return model._default_manager.filter(**lookup) if known else model._default_manager.none()


class Adapter(ABC):
    """One instance serves all threads of a process, so it keeps nothing between calls."""

    name: str | None = None
    """The API's root gives it as `host`."""
    default_mode: Mode = "qa"
    can_hide = False
    """Whether `hide` and `restore` work."""
    can_hide_threads = False
    """Whether `hide_thread` and `restore_thread` work."""
    notifies = False
    """Whether `notify` works. Where it does not, invitations go by Django's mail."""
    offers: Collection[Offer] = ()
    """What a member can do in place of replying "thanks" or "me too". The hint on such a reply names no other."""

    question_model: type[Model]
    """The model whose primary key is the thread's id. Its objects get `.cqa`, as do those of `reply_model`."""
    reply_model: type[Model]
    thread_field: str
    """The name of the foreign key from `reply_model` to `question_model`."""
    category_field: str | None = None
    """The field of `question_model` that holds its category's id. Without it, a list misses a thread that a bulk
    update moved in until the sweep."""

    # What changes

    def watched_models(self) -> list[type[Model]]:
        """The models whose saves and deletes can change a thread."""
        return [self.question_model, self.reply_model]

    def watched_relations(self) -> list[type[Model]]:
        """The `through` models of watched objects' many-to-many fields, such as tags."""
        return []

    def thread_of(self, instance: Model) -> Any:
        """The key of the thread that a watched object belongs to, or None to ignore it.

        This runs inside the host's save: read no text, and make no query.
        """
        return instance.pk if self.is_question(instance) else instance.serializable_value(self.thread_field)

    def is_question(self, instance: Model) -> bool:
        if self.shares_a_table and isinstance(instance, self.question_model._meta.concrete_model or ()):
            return instance.serializable_value(self.thread_field) in (None, instance.pk)
        return isinstance(instance, self.question_model)

    @property
    def shares_a_table(self) -> bool:
        """Whether questions and replies are rows of one model."""
        return self.question_model._meta.concrete_model is self.reply_model._meta.concrete_model

    def anonymising_signals(self) -> list[Signal]:
        """Signals that the host sends, with the user as `sender`, as it anonymises an account."""
        return []

    def bulk_signals(self) -> dict[Signal, Literal["category", "author"]]:
        """Signals that the host sends after it has updated all posts of a category or an author, who is `sender`."""
        return {}

    # What is analysed

    @abstractmethod
    def load(self, ids: Collection[str], hidden_replies: Collection[str] = ()) -> Iterable[Thread]:
        """These threads with their replies in posting order, in a fixed number of queries.

        Leave out a thread that is gone, private, hidden, unapproved, a mere announcement or still without its first
        post. Leave out events, and replies that are hidden or unapproved unless `hidden_replies` names them (training
        reads the ones that moderators judged). An author is `str(user.pk)`, or None where there is none to name. That
        goes for an anonymous post too, or else "written by the asker" on a signed post would unmask its author.
        Set `Reply.from_asker` wherever you know it, so that an anonymous asker's follow-up is not taken for an answer.
        """

    def candidates(self) -> QuerySet[Any]:
        """The rows of `question_model` that a backfill visits. `load` has the last word on each."""
        return self.question_model._default_manager.all()

    def thread_ids(self, after: str | None, limit: int) -> list[str]:
        """A page of ids in the order of their keys, which is oldest first where they are numbers."""
        rows = self.candidates() if after is None else self.candidates().filter(pk__gt=after)
        return [str(key) for key in rows.order_by("pk").values_list("pk", flat=True)[:limit]]

    def candidates_among(self, ids: Collection[str]) -> set[str]:
        return ids_among(self.candidates(), ids)

    def existing_threads(self, ids: Collection[str]) -> set[str]:
        """Those that are not deleted for good, hidden ones included."""
        return ids_among(self.question_model._base_manager.all(), ids)

    def threads_of_replies(self, ids: Collection[str]) -> dict[str, str]:
        """The present thread of each reply that is not deleted for good."""
        rows = self.reply_model._base_manager.filter(pk__in=keys_of(self.reply_model, ids))
        return {
            str(key): str(thread) for key, thread in rows.values_list("pk", self.thread_field) if thread is not None
        }

    def is_solved(self, thread: Thread) -> bool:
        return any(reply.accepted for reply in thread.replies)

    def bots(self) -> set[str]:
        """The ids of authors whose posts count for nothing."""
        users = get_user_model()
        named = users._default_manager.filter(**{f"{users.USERNAME_FIELD}__in": conf.BOTS})
        return {str(key) for key in named.values_list("pk", flat=True)}

    def is_notice(self, reply: Reply, markup: Markup) -> bool:
        if not conf.NOTICES:
            return False
        from cqa_plugin.analysis.text.markup import parse  # spares every start-up the parsers

        return parse(reply.body, markup, _NOTICE_OPENING).prose.startswith(tuple(conf.NOTICES))

    def mode(self, category: str | None) -> Mode:
        chosen = {str(key): mode for key, mode in conf.CATEGORY_MODES.items()}
        return chosen.get(category or "") or conf.MODE or self.host_mode(category)

    def host_mode(self, category: str | None) -> Mode:
        """The mode of a category that the settings say nothing about. It may query: a batch asks once a category."""
        return self.default_mode

    def threads(self, ids: Collection[str], hidden_replies: Collection[str] = ()) -> list[Thread]:
        """What the app reads: `load`, without bots, notices and categories that are off. Not for overriding."""
        bots, mode = self.bots(), cache(self.mode)
        return [
            replace(
                thread,
                created=aware(thread.created),
                replies=tuple(
                    replace(reply, created=aware(reply.created))
                    for reply in thread.replies
                    if reply.author not in bots and not self.is_notice(reply, thread.markup)
                ),
            )
            for thread in self.load(ids, hidden_replies)
            if thread.author not in bots and mode(thread.category) != "off"
        ]

    # What is on show now. Every list and count is joined to these, so make them plain filters.

    def shown_questions(self) -> QuerySet[Any]:
        """The rows of `question_model` that `load` would give."""
        return self.candidates()

    def hidden_questions(self) -> QuerySet[Any]:
        """The rows of `question_model` that `restore_thread` could put back on show."""
        return self.question_model._base_manager.none()

    def shown_replies(self, *, with_hidden: bool = False) -> QuerySet[Any]:
        """The rows of `reply_model` on show, whatever their thread. `with_hidden` adds those that can be restored."""
        return self.reply_model._base_manager.all()

    def solved_questions(self) -> QuerySet[Any]:
        """The rows of `question_model` whose `Post.solved` is true."""
        return self.question_model._base_manager.none()

    def closed_questions(self) -> QuerySet[Any]:
        """Those whose `Thread.closed` is true."""
        return self.question_model._base_manager.none()

    def questions_in(self, scope: Scope, *, hidden: bool = False) -> QuerySet[Any]:
        """Not for overriding. With no `category_field`, the categories are left to the caller."""
        questions = self.hidden_questions() if hidden else self.shown_questions()
        if scope.everywhere or self.category_field is None:
            return questions
        keys = _values_for(self.question_model._meta.get_field(self.category_field), sorted(scope.categories))
        return questions.filter(**{f"{self.category_field}__in": keys})

    def categories_of(self, ids: Collection[str]) -> dict[str, str]:
        """The present category of each of these threads. It is "" for none."""
        if self.category_field is None:
            return {thread.id: thread.category or "" for thread in self.load(ids)}
        rows = self.question_model._base_manager.filter(pk__in=keys_of(self.question_model, ids))
        return {str(key): "" if at is None else str(at) for key, at in rows.values_list("pk", self.category_field)}

    def address_of(self, row: Any) -> str | None:
        """The page of a row of `question_model` or `reply_model`, whoever may see it. It tells where a link leads."""
        return row.get_absolute_url() if hasattr(row, "get_absolute_url") else None

    # Who sees what

    def may_read(self, user: User) -> bool:
        """Whether the user may read the forum at all. A subclass adds the host's own members-only switch."""
        return user.is_authenticated or not conf.members_only

    def readable(self, user: User) -> Scope:
        """The categories in which the user may read every thread that `load` gives."""
        return EVERYWHERE if self.may_read(user) else NOWHERE

    def moderated(self, user: User) -> Scope:
        """The categories that the user both moderates and may read."""
        return EVERYWHERE if user.has_perm("cqa_plugin.moderate") else NOWHERE

    def category_names(self) -> dict[str, str]:
        """Every category by id. Show one only to a user whose `readable` scope holds it."""
        return {}

    def reserved_tags(self, user: User) -> Collection[str]:
        """The tags that the host's form would refuse from this user, and that we therefore never suggest."""
        return ()

    @abstractmethod
    def visible_questions(self, user: User, ids: Collection[str]) -> dict[str, Post]:
        """Those of these threads that the host would show this user now, in a fixed number of queries."""

    @abstractmethod
    def visible_replies(self, user: User, ids: Collection[str]) -> dict[str, Post]:
        """Likewise for replies. A moderator also gets the hidden ones that they could restore."""

    def restorable_questions(self, user: User, ids: Collection[str]) -> dict[str, Post]:
        """Those of these threads that are among `hidden_questions` in the categories that this user moderates."""
        return {}

    # What moderators do

    def staff(self) -> QuerySet[Any]:
        """The users that "@staff" stands for in `REVIEW_EXEMPT`."""
        return _users_with("is_staff", is_staff=True)

    def members_of(self, groups: Collection[str]) -> QuerySet[Any]:
        """The users in the groups of these names. A host whose groups are not Django's overrides it."""
        return _users_with("groups", groups__name__in=groups)

    def hide(self, request: HttpRequest, reply_id: str) -> None:
        """Hide a reply by the host's own reversible action, or raise `Refused`. The caller checks `moderated`."""
        raise Refused(CANNOT_HIDE)

    def restore(self, request: HttpRequest, reply_id: str) -> None:
        raise Refused(CANNOT_HIDE)

    def hide_thread(self, request: HttpRequest, thread_id: str) -> None:
        """Likewise for an opening post, with its whole thread."""
        raise Refused(CANNOT_HIDE_THREAD)

    def restore_thread(self, request: HttpRequest, thread_id: str) -> None:
        raise Refused(CANNOT_HIDE_THREAD)

    # Solutions

    def has_accept(self, category: str | None) -> bool:
        """Whether `set_accepted` works here. Where it does not, a marked solution is kept in our own table."""
        return False

    def may_accept(self, user: User, reply_id: str) -> bool:
        """Whether the host lets this user, who is the asker or a moderator, accept the reply."""
        return True

    def set_accepted(self, user: User, reply_id: str, accepted: bool) -> None:
        """Accept a shown reply of an unsolved thread as this user would, or take that back. Or raise `Refused`."""
        raise NotImplementedError

    # Invitations

    def may_be_invited(self, user: User) -> bool:
        """Whether the account is in use. A subclass adds the host's bans."""
        return user.is_active

    def notify(self, user: User, notice: Notice) -> None:
        """Give the user one of the host's notifications, and subscribe them to nothing.

        It runs in the transaction that records the invitation, so raise only if nothing has reached them.
        """
        raise NotImplementedError

    def remove_notices(self) -> None:
        """The app is being uninstalled: remove the notifications that the host could not show without it."""
        return

    def check(self) -> list[CheckMessage]:
        """System checks of the adapter's own."""
        return []
