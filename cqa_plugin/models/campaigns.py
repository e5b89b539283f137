"""Where marks have been seen, and what moderators made of them. A mark is a hash of a name, a site or a number."""

from django.db import models

from .fields import HASH_LENGTH, KeyField
from .results import QuestionResult, ReplyResult


class Sighting(models.Model):
    """One mark, seen in one opening post or reply."""

    mark = KeyField(max_length=HASH_LENGTH, db_index=True)
    question = models.ForeignKey(QuestionResult, models.CASCADE, null=True, related_name="+")
    reply = models.ForeignKey(ReplyResult, models.CASCADE, null=True, related_name="+")
    planted = models.BooleanField()
    flagging = models.BooleanField(default=False, db_index=True)
    """Whether it makes its post part of a campaign."""


class JudgedMark(models.Model):
    """A verdict on a mark. It outlives the campaign's posts, so that the next such post is known at once."""

    mark = KeyField(max_length=HASH_LENGTH, primary_key=True)
    spam = models.BooleanField()
    batch = KeyField(max_length=HASH_LENGTH)
    """The batch of verdicts that decided it, so that undoing them forgets it."""
