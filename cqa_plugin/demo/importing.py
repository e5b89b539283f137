"""Copies threads into the forum, in bulk. That sends no signal, so `cqa_backfill` has to follow."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils.html import linebreaks

from cqa_plugin.analysis.threads import Reply, Thread
from cqa_plugin.archives import read_threads

from .accounts import create_accounts
from .models import MAX_NAME_LENGTH, Answer, Category, Question, Tag

_BATCH_CHARACTERS = 2_000_000
_BATCH_POSTS = 2_000
_FILE_ENDING = re.compile(r"(-Posts)?(\.(jsonl?|xml|7z))?(\.gz)?$")
# A dump is named after its site.
_STACK_EXCHANGE_SITE = re.compile(
    r"([a-z0-9]+\.)*((stackexchange|stackoverflow|serverfault|superuser|askubuntu|stackapps)\.com|mathoverflow\.net)"
)

Row = TypeVar("Row", bound=Model)


@transaction.atomic
def import_archive(path: Path) -> int:
    """Adds all of an archive's threads or, if it is broken, none. Returns how many were new."""
    create_accounts()
    newest_category = Category.objects.values_list("pk", flat=True).last() or 0
    forum = _forum_name(path.absolute())
    threads = (replace(thread, category=thread.category or forum) for thread in read_threads(path))
    # The prefix keeps an archive's author from becoming one of the accounts that a visitor signs in to.
    added = add_threads(threads, author_prefix="user-", site=forum if _STACK_EXCHANGE_SITE.fullmatch(forum) else "")
    categories = Category.objects.filter(pk__gt=newest_category)
    if not _is_qa_site(Question.objects.filter(category__in=categories)):
        categories.update(mode=Category.Mode.DISCUSSION)
    return added


def add_threads(threads: Iterable[Thread], author_prefix: str = "", site: str = "") -> int:
    """Threads that an earlier call added keep their text and replies."""
    added = 0
    for batch in _batches(threads):
        by_key = {_key(thread): thread for thread in batch}
        known = set(Question.objects.filter(import_key__in=by_key).values_list("import_key", flat=True))
        _add({key: thread for key, thread in by_key.items() if key not in known}, author_prefix, site)
        _credit({key: thread for key, thread in by_key.items() if key in known and thread.licence}, site)
        added += len(by_key) - len(known)
    return added


def _forum_name(path: Path) -> str:
    name = _FILE_ENDING.sub("", path.name, count=1)
    return path.parent.name if name.lower() == "posts" else name


def _is_qa_site(questions: QuerySet[Question]) -> bool:
    """Discussion forums have votes too, but seldom with tags on most threads."""
    if questions.filter(accepted_answer__isnull=False).exists():
        return True
    tagged_and_voted = questions.filter(tags__isnull=False, answers__votes__gt=0).values("pk").distinct()
    return tagged_and_voted.count() * 2 > questions.count()


def _batches(threads: Iterable[Thread]) -> Iterator[list[Thread]]:
    batch: list[Thread] = []
    posts = characters = 0
    for thread in threads:
        batch.append(thread)
        posts += 1 + len(thread.replies)
        characters += len(thread.body) + sum(len(reply.body) for reply in thread.replies)
        if posts >= _BATCH_POSTS or characters >= _BATCH_CHARACTERS:
            yield batch
            batch, posts, characters = [], 0, 0
    yield batch


def _key(thread: Thread) -> str:
    # An id is unique only in its own forum.
    identity = [thread.id, str(thread.created), thread.first_title or thread.title]
    return hashlib.sha256(json.dumps(identity).encode()).hexdigest()


def _add(threads_by_key: dict[str, Thread], author_prefix: str, site: str) -> None:
    threads = list(threads_by_key.values())
    posts: list[Thread | Reply] = [*threads, *(reply for thread in threads for reply in thread.replies)]
    authors = {post.author for post in posts if post.author}
    users = _named(User, "username", authors, author_prefix, password=UNUSABLE_PASSWORD_PREFIX)
    categories = _named(Category, "name", {thread.category or "" for thread in threads})
    tags = _named(Tag, "name", {tag for thread in threads for tag in thread.tags})

    def shared_fields(post: Thread | Reply, thread: Thread) -> dict[str, Any]:
        body = linebreaks(post.body, autoescape=True) if thread.markup == "text" else post.body
        author = users[post.author] if post.author else None
        fields = {"body": _storable(body), "author": author, "created": post.created, "votes": post.score or 0}
        return fields | _credit_fields(post, site)

    Question.objects.bulk_create(
        Question(
            title=_storable(thread.title),
            markup=Question.Markup.MARKDOWN if thread.markup == "markdown" else Question.Markup.HTML,
            category=categories[thread.category or ""],
            closed=thread.closed,
            import_key=key,
            **shared_fields(thread, thread),
        )
        for key, thread in threads_by_key.items()
    )
    # MySQL does not say which ids an insert gave, so they are read back.
    ids = dict(Question.objects.filter(import_key__in=threads_by_key).values_list("import_key", "pk"))
    answers: list[Answer] = []
    accepted, taggings = {}, []
    for key, thread in threads_by_key.items():
        own_tags = {tags[name] for name in thread.tags}
        taggings += [Question.tags.through(question_id=ids[key], tag=tag) for tag in own_tags]
        for reply in thread.replies:
            if reply.accepted:
                accepted[ids[key]] = len(answers)
            answers.append(Answer(question_id=ids[key], **shared_fields(reply, thread)))
    Question.tags.through.objects.bulk_create(taggings)
    Answer.objects.bulk_create(answers)
    answer_ids = list(Answer.objects.filter(question__in=ids.values()).order_by("pk").values_list("pk", flat=True))
    solved = [Question(pk=id, accepted_answer_id=answer_ids[place]) for id, place in accepted.items()]
    Question.objects.bulk_update(solved, ["accepted_answer"])


def _credit_fields(post: Thread | Reply, site: str) -> dict[str, str]:
    url = f"https://{site}/q/{post.id}" if site and post.id.isdecimal() else ""
    return {"licence": _storable(post.licence or ""), "original_url": url}


def _credit(threads_by_key: dict[str, Thread], site: str) -> None:
    """Gives their licence to posts that were imported without one."""
    questions = Question.objects.filter(import_key__in=threads_by_key, licence="").prefetch_related("answers")
    for question in questions:
        thread = threads_by_key[question.import_key or ""]
        Question.objects.filter(pk=question.pk).update(**_credit_fields(thread, site))
        replies = {(reply.created, _storable(reply.body)): reply for reply in thread.replies}
        for answer in question.answers.all():
            if reply := replies.get((answer.created, answer.body)):
                Answer.objects.filter(pk=answer.pk).update(**_credit_fields(reply, site))


def _named(model: type[Row], field: str, names: set[str], prefix: str = "", **defaults: str) -> dict[str, Row]:
    """The row for each name, made where there is none."""
    stored = {name: _storable(prefix + name)[:MAX_NAME_LENGTH] for name in names}
    wanted = sorted(set(stored.values()))
    manager = model._default_manager
    manager.bulk_create([model(**{field: name}, **defaults) for name in wanted], ignore_conflicts=True)
    rows = manager.in_bulk(wanted, field_name=field)
    # MySQL may hold the name in another case.
    return {name: rows.get(stored[name]) or manager.get(**{field: stored[name]}) for name in names}


def _storable(text: str) -> str:
    return text.replace("\0", "")  # PostgreSQL refuses it
