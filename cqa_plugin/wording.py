"""The codes for intents, kinds of reply and verdicts, in words."""

from django.utils.translation import gettext_lazy as _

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

VERDICTS = {"fine": _("Fine"), "needs_work": _("Needs work"), "not_answer": _("Not an answer")}
