"""Claiming, snoozing and dismissing."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.db.models import Q
from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import gettext as _

from cqa_plugin.clock import now
from cqa_plugin.hosts.base import EVERYWHERE, Refused, User
from cqa_plugin.hosts.people import usernames
from cqa_plugin.models import Triage

from .waiting import unanswered

State = Triage.State
OPEN = {"state": State.OPEN.value, "moderator": None, "mine": False, "until": None, "message": ""}
_CLAIM_DAYS = 2


def set_state(question_id: str, user: User, state: str, days: int) -> None:
    """Raises `Refused` over another moderator's claim. Their snooze or dismissal can only be put back to open."""
    if state == State.CLAIMED and not unanswered(EVERYWHERE).filter(pk=question_id).exists():
        raise Refused(_("This question no longer waits for an answer."))
    lasts = {State.CLAIMED.value: _CLAIM_DAYS, State.SNOOZED.value: days}.get(state)
    moderator, until = str(user.pk), now() + timedelta(days=lasts) if lasts else None
    Triage.objects.bulk_create([Triage(question_id=question_id)], ignore_conflicts=True)
    yielding = ~Q(state=State.CLAIMED) if state == State.OPEN else Q(state=State.OPEN)
    free = Triage.objects.filter(yielding | Q(until__lte=now()) | Q(moderator=moderator), pk=question_id)
    if not free.update(state=state, moderator=moderator, until=until):
        raise Refused(states_of([question_id], user)[question_id]["message"])


def states_of(ids: Collection[str], user: User) -> dict[str, dict[str, Any]]:
    rows = list(Triage.objects.in_force().filter(pk__in=ids))
    names = usernames(row.moderator for row in rows)
    return dict.fromkeys(ids, OPEN) | {
        row.pk: {
            "state": row.state,
            "moderator": names.get(row.moderator),
            "mine": row.moderator == str(user.pk),
            "until": row.until,
            "message": _in_words(row, names.get(row.moderator)),
        }
        for row in rows
    }


def _in_words(row: Triage, name: str | None) -> str:
    wording = {
        State.CLAIMED.value: _("Claimed by %(name)s until %(time)s"),
        State.SNOOZED.value: _("Snoozed by %(name)s until %(time)s"),
        State.DISMISSED.value: _("Dismissed by %(name)s until someone puts it back"),
    }
    until = row.until and date_format(localtime(row.until), "DATETIME_FORMAT")
    return wording[row.state] % {"name": name or _("a former moderator"), "time": until}
