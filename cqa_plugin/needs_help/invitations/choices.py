"""What a member allows."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.db.models import Count

from cqa_plugin.clock import now
from cqa_plugin.conf import conf
from cqa_plugin.models import Invitation, InvitationChoice
from cqa_plugin.models.writing import upsert

WEEK = timedelta(days=7)


def choice_of(person: str) -> InvitationChoice:
    return InvitationChoice.objects.filter(pk=person).first() or InvitationChoice(person=person)


def weekly_limit(choice: InvitationChoice) -> int:
    return conf.INVITATIONS_PER_WEEK if choice.per_week is None else choice.per_week


def loads_of_invitable(people: Collection[str]) -> dict[str, int]:
    """By member, how many invitations they have had this week. Those who take no more are left out."""
    choices = InvitationChoice.objects.in_bulk(people)
    sent = Invitation.objects.filter(person__in=people, sent_at__gt=now() - WEEK)
    loads = dict.fromkeys(people, 0) | dict(sent.values_list("person").annotate(Count("pk")))
    return {
        person: load
        for person, load in loads.items()
        if not (choice := choices.get(person, InvitationChoice())).stopped and load < weekly_limit(choice)
    }


def choose(person: str, **values: Any) -> None:
    upsert(InvitationChoice, [InvitationChoice(person=person, **values)], list(values))


def stop(person: str) -> None:
    choose(person, stopped=True, automatic=False)
