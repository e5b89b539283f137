"""Codes, shares and ages, in words."""

from datetime import datetime, timedelta

from django.utils.timesince import timesince
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from .clock import now

INTENTS = {
    "choice": _("A choice"),
    "definition": _("A definition"),
    "contrast": _("A comparison"),
    "description": _("A description"),
    "procedure": _("How to do it"),
    "reason": _("A reason"),
    "yes_no": _("Yes or no"),
    "abstract_entity": _("A rule or principle"),
    "location": _("A place"),
    "person": _("A person"),
    "time": _("A time"),
    "quantity": _("A number"),
    "entity": _("A thing"),
    "emotional": _("Asks nothing"),
    "specific": _("Fitted to the asker"),
    "general": _("General"),
    "expertise": _("Expert"),
    "commonsense": _("Common sense"),
    "time_bound": _("Up to date"),
    "timeless": _("Timeless"),
    "subjective": _("Subjective"),
    "objective": _("Objective"),
    "factoid": _("A fact"),
    "opinion": _("An opinion"),
}

KINDS = {
    "good": _("Good answer"),
    "thin": _("Thin answer"),
    "link_only": _("Link only"),
    "thanks": _("Thanks"),
    "me_too": _("Me too"),
    "question": _("A question"),
    "off_topic": _("Off topic"),
    "spam": _("Spam"),
}

VERDICTS = {
    "fine": _("Fine"),
    "needs_work": _("Needs work"),
    "not_answer": _("Not an answer"),
    "cleared": _("Left as it is"),
    "spam": _("Spam"),
}

HARMS = {"copy": _("Copied"), "hijack": _("A new question"), "filler": _("Filler")}

PURPOSES = {"help": _("Asks for help"), "idea": _("An idea"), "share": _("Shares something"), "spam": _("Spam")}
STATES = {
    "waiting": _("Waiting"),
    "askers_turn": _("The asker's turn"),
    "answered": _("Answered"),
    "solved": _("Solved"),
}
STATUSES = {
    "solved": _("Solved"),
    "answered": _("Answered"),
    "open": _("Someone else is asking this"),
    "idea": _("An idea to support"),
}
"""Of a similar thread, as an asker is told."""


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"


def age(moment: datetime) -> str:
    return gettext("less than a minute") if now() - moment < timedelta(minutes=1) else timesince(moment, now(), depth=1)
