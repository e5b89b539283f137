"""Who was asked to answer what, and what each member allows."""

from django.db import models

from cqa_plugin.clock import now

from .fields import ID_LENGTH, KeyField, MomentField
from .results import QuestionResult


class Invitation(models.Model):
    """It is written before the message goes out, so that nobody else can send the same one."""

    question = models.ForeignKey(QuestionResult, models.SET_NULL, null=True, related_name="invitations")
    """None once the question is deleted. The message still counts towards the member's week."""
    person = KeyField(max_length=ID_LENGTH)
    moderator = KeyField(max_length=ID_LENGTH, blank=True, db_index=True)
    automatic = models.BooleanField(default=False)
    sent_at = MomentField(default=now)
    confirmed = models.BooleanField(default=False)
    """False where the sending broke off, and the message may or may not have left."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["person", "question"], name="cqa_invited_once")]


class InvitationChoice(models.Model):
    person = KeyField(max_length=ID_LENGTH, primary_key=True)
    stopped = models.BooleanField(default=False)
    automatic = models.BooleanField(default=False, db_index=True)
    per_week = models.PositiveSmallIntegerField(null=True)
    """None for the site's number."""
    language = models.CharField(max_length=7, blank=True)
    site = models.TextField(blank=True)
    """The address at which the member chose. A worker has no request to make links from."""


class FollowedQuestion(models.Model):
    """A question that was just asked on the forum's own pages. Only these get automatic invitations."""

    thread_id = KeyField(max_length=ID_LENGTH, primary_key=True)
    asked_at = MomentField(default=now)
    due_at = MomentField(db_index=True)
    """When the next invitation is due. The worker that moves this forward is the one that sends it."""
