"""What moderators have done about questions that need help, and who has been told of them."""

from typing import Self

from django.db import models

from cqa_plugin.clock import now

from .fields import ID_LENGTH, KeyField, MomentField
from .results import QuestionResult

OPENING = ""
"""Stands for the opening post among a thread's replies."""


class TriageQuerySet(models.QuerySet):
    def in_force(self) -> Self:
        return self.filter(models.Q(state=Triage.State.DISMISSED) | models.Q(until__gt=now()))


class Triage(models.Model):
    class State(models.TextChoices):
        OPEN = "open"
        CLAIMED = "claimed"
        SNOOZED = "snoozed"
        DISMISSED = "dismissed"

    question = models.OneToOneField(QuestionResult, models.CASCADE, primary_key=True, related_name="triage")
    state = models.CharField(max_length=9, choices=State.choices, default=State.OPEN)
    moderator = KeyField(max_length=ID_LENGTH, blank=True, db_index=True)
    until = MomentField(null=True)
    """When a claim or a snooze lapses, and the question is open again."""

    objects = TriageQuerySet.as_manager()


class Correction(models.Model):
    """A moderator's word on a thread's purpose, its state, or both. `QuestionResult` holds what is in force."""

    question = models.ForeignKey(QuestionResult, models.CASCADE, related_name="+")
    moderator = KeyField(max_length=ID_LENGTH, blank=True, db_index=True)
    created_at = MomentField(default=now)
    purpose = models.CharField(max_length=5, blank=True)
    state = models.CharField(max_length=11, blank=True)
    posts = models.JSONField()
    """The conversation that it was on: the hash of each post's text, by the reply's id or `OPENING`."""
    replaced = models.CharField(max_length=5, blank=True)
    """The judged purpose before it, as from a verdict on spam."""


class Digest(models.Model):
    username = KeyField(max_length=ID_LENGTH, primary_key=True)
    due_at = MomentField()
    """When the next one is due. The worker that moves this forward is the one that sends it."""
