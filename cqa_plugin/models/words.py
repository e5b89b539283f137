"""What moderators search by. It holds hashes of a post's words, in no order, and none of its text."""

from django.db import models

from .fields import WordsField
from .results import QuestionResult, ReplyResult


class PostWords(models.Model):
    """The words of one opening post or reply, together with those of the thread's title."""

    bits0 = models.BigIntegerField()
    bits1 = models.BigIntegerField()
    bits2 = models.BigIntegerField()
    bits3 = models.BigIntegerField()
    """A Bloom filter, which spares a scan the reading of most rows' hashes."""
    question = models.OneToOneField(QuestionResult, models.CASCADE, null=True, related_name="+")
    reply = models.OneToOneField(ReplyResult, models.CASCADE, null=True, related_name="+")
    hashes = WordsField()
