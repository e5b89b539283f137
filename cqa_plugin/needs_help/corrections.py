"""A moderator corrects a thread's purpose or state. A corrected state holds until a post is added or edited."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from cqa_plugin.analysis.fingerprints import digest
from cqa_plugin.hosts.base import Refused, User
from cqa_plugin.hosts.people import usernames
from cqa_plugin.models import Correction, QuestionResult, ReplyResult
from cqa_plugin.models.triage import OPENING
from cqa_plugin.models.writing import lock
from cqa_plugin.wording import PURPOSES, STATES

Posts = dict[str, str]
"""A conversation: the hash of each post's text, by its id. Spam is no part of it."""


def correct(id: str, user: User, *, purpose: str = "", state: str = "", revision: str = "") -> None:
    """A state implies that the thread asks for help. Raises `Refused` if `revision` is given and out of date."""
    with _holding(id) as (row, posts):
        if revision and revision != _revision(row, posts):
            raise Refused(_("The thread has changed since you loaded it. Reload to read it."))
        if state and row.solved:
            raise Refused(_("The forum shows this question as solved."))
        _take_back(row, posts, purpose_too=bool(purpose) or row.purpose != "help")
        purpose = purpose or ("" if row.purpose == "help" else "help")
        Correction.objects.create(
            question=row, moderator=str(user.pk), purpose=purpose, state=state, posts=posts, replaced=row.judged_purpose
        )
        row.judged_purpose, row.judged_state = purpose or row.judged_purpose, state


def undo(id: str) -> None:
    """Goes back to the model's reading."""
    with _holding(id) as (row, posts):
        _take_back(row, posts, purpose_too=True)


@contextmanager
def _holding(id: str) -> Iterator[tuple[QuestionResult, Posts]]:
    """Locks the thread's row against workers and other moderators, and saves what the caller has judged on it."""
    with transaction.atomic():
        rows = QuestionResult.objects.filter(pk=id)
        lock(rows, "judged_state")
        if (row := rows.first()) is None:
            raise Refused(_("There is no such question in your categories."))
        yield row, _conversations([row])[id]
        row.save(update_fields=["judged_purpose", "judged_state"])


def _take_back(row: QuestionResult, posts: Posts, *, purpose_too: bool) -> None:
    """Removes the corrections in force. Those of an earlier conversation stay, as the models learn from them."""
    for correction in Correction.objects.filter(question=row).order_by("-pk"):
        if correction.posts == posts:
            correction.state = ""
        if purpose_too and correction.purpose:
            if row.judged_purpose == correction.purpose:
                row.judged_purpose = correction.replaced
            correction.purpose = ""
        if correction.purpose or correction.state:
            correction.save()
        else:
            correction.delete()
    row.judged_state = ""


def follow_conversations(ids: Collection[str]) -> None:
    """For the transaction that stores these threads. A correction stands again if the new post goes away."""
    corrections = list(Correction.objects.filter(question__in=ids).exclude(state="").select_related("question"))
    if not corrections:
        return
    posts = _conversations([each.question for each in corrections])
    standing = {each.question_id: each.state for each in corrections if each.posts == posts[each.question_id]}
    for id in posts:
        QuestionResult.objects.filter(pk=id).update(judged_state=standing.get(id, ""))


def readings_of(rows: Sequence[QuestionResult]) -> dict[str, dict[str, Any]]:
    """What each thread is taken for, and by whose word where it is not the model's."""
    posts, by_id = _conversations(rows), {row.pk: row for row in rows}
    standing = {
        each.question_id: each
        for each in Correction.objects.filter(question__in=by_id).order_by("pk")
        if (each.state and each.posts == posts[each.question_id])
        or (each.purpose and each.purpose == by_id[each.question_id].judged_purpose)
    }
    names = usernames(each.moderator for each in standing.values())

    def told(row: QuestionResult, correction: Correction) -> dict[str, Any]:
        name, reading = names.get(correction.moderator), STATES.get(row.judged_state) or PURPOSES[row.purpose]
        words = _("Corrected by %(name)s: %(reading)s") % {"name": name or _("a former moderator"), "reading": reading}
        return {"moderator": name, "created_at": correction.created_at, "message": words}

    return {
        row.pk: {
            "purpose": row.purpose,
            "thread_state": row.thread_state,
            "revision": _revision(row, posts[row.pk]),
            "correction": told(row, standing[row.pk]) if row.pk in standing and row.purpose else None,
        }
        for row in rows
    }


def _conversations(rows: Sequence[QuestionResult]) -> dict[str, Posts]:
    posts = defaultdict(dict, {row.pk: {OPENING: row.text_hash} for row in rows})
    replies = ReplyResult.objects.current().filter(question__in=posts).exclude(kind="spam")
    for thread, id, text_hash in replies.values_list("question", "pk", "text_hash"):
        posts[thread][id] = text_hash
    return posts


def _revision(row: QuestionResult, posts: Posts) -> str:
    return digest(sorted(posts.items()), row.judged_purpose, row.judged_state)
