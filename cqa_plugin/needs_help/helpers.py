"""The members who are likely to answer a question. `analysis.similar.helpers` ranks them."""

from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cqa_plugin.analysis.similar.cards import days
from cqa_plugin.analysis.similar.helpers import NO_HELP, WINDOW, Activity, Helper, Subject, Visit, spread
from cqa_plugin.clock import now
from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import EVERYWHERE, Post, Scope, User
from cqa_plugin.hosts.people import accounts
from cqa_plugin.minute_cache import MinuteCache
from cqa_plugin.models import QuestionSketch, ReplyResult
from cqa_plugin.wording import age

from .invitations.choices import loads_of_invitable

_CANDIDATES, _MOST_EXAMPLES = 30, 2
_activities = MinuteCache[Activity](full=WINDOW // 4)


def candidates_for(question_id: str) -> list[str]:
    """Members' ids, best first, whatever their load. The caller checks that each may read the question."""
    return [helper.member for helper in _ranked(question_id, EVERYWHERE)]


def helpers_for(question: Post, user: User) -> list[dict[str, Any]]:
    """Up to three who could be invited now. Only their replies in the user's own categories speak for them."""
    adapter = get_adapter()
    ranked = _ranked(question.id, adapter.moderated(user))
    members, bots = accounts(helper.member for helper in ranked), adapter.bots()
    loads = loads_of_invitable(members)

    def could_come(helper: Helper) -> bool:
        member = members[helper.member]
        may_read = adapter.may_be_invited(member) and adapter.may_read(member)
        return may_read and bool(adapter.visible_questions(member, [question.id]))

    named = spread([each for each in ranked if each.member in loads and each.member not in bots], loads, could_come)
    replies = adapter.visible_replies(user, [visit.reply for helper in named for visit in helper.likest])
    threads = adapter.visible_questions(user, {visit.thread for helper in named for visit in helper.likest})
    return [
        {
            "id": helper.member,
            "name": members[helper.member].get_username(),
            "last_active": _last_active(helper),
            "why": list(_why(helper, loads[helper.member])),
            "recent_threads": helper.lately,
            "knows_asker": helper.knows_asker,
            "invitations": loads[helper.member],
            "answers": [
                {"title": threads[visit.thread].title, "url": replies[visit.reply].url}
                for visit in helper.likest
                if visit.thread in threads and visit.reply in replies
            ][:_MOST_EXAMPLES],
        }
        for helper in named
    ]


def _last_active(helper: Helper) -> datetime | None:
    return now() - timedelta(days=helper.idle) if helper.dated else None


def _why(helper: Helper, load: int) -> Iterator[str]:
    if last := _last_active(helper):
        yield _("last replied %(age)s ago") % {"age": age(last)}
        if count := helper.lately:
            yield ngettext("%d thread in 30 days", "%d threads in 30 days", count) % count
    if helper.knows_asker:
        yield _("has helped this asker")
    if load:
        yield ngettext("%d invitation this week", "%d invitations this week", load) % load


def _ranked(id: str, scope: Scope) -> list[Helper]:
    question = _subjects([id]).get(id)
    if question is None:
        return []
    return _activities.get(scope, lambda: _activity(scope)).helpers_for(question, days(now()), _CANDIDATES)


def _activity(scope: Scope) -> Activity:
    """An anonymous reply is put down to no one."""
    replies = ReplyResult.objects.current().within(scope).by_others().exclude(author="").exclude(kind__in=NO_HELP)
    rows = replies.order_by("-written_at").values_list("pk", "question", "author", "posted_at", "kind")[:WINDOW]
    visits = [Visit(id, thread, author, days(at), kind == "spam") for id, thread, author, at, kind in rows]
    return Activity(sorted(visits, key=lambda visit: visit.at or 0), _subjects({visit.thread for visit in visits}))


def _subjects(ids: Collection[str]) -> dict[str, Subject]:
    theirs = (f"question__{name}" for name in ("author", "category", "posted_at", "language"))
    rows = QuestionSketch.objects.filter(question__in=ids).values_list("question", *theirs, "vector")
    return {
        id: Subject(id, author, category, days(posted), language, bytes(vector))
        for id, author, category, posted, language, vector in rows
    }
