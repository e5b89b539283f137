"""What the plots need of a question, worked out when it is analysed."""

from django.db import models

from .fields import WordsField
from .results import QuestionResult


class QuestionProfile(models.Model):
    """One row for each question that has scores."""

    question = models.OneToOneField(QuestionResult, models.CASCADE, related_name="profile")

    hours_to_reply = models.FloatField(null=True)
    """To two significant digits, so that a database can group by it."""

    length = models.PositiveIntegerField()
    subjective_words = models.PositiveIntegerField()
    polite_words = models.PositiveIntegerField()
    asker_questions = models.PositiveIntegerField(null=True)
    """Earlier questions that got a reply. Like the next two, None for an unknown asker."""
    asker_replies = models.PositiveIntegerField(null=True)
    asker_accepted = models.PositiveIntegerField(null=True)

    words = WordsField()
    """The title's content words, sorted and joined by spaces, to name topics with."""
    meaning = models.BinaryField()
    """A unit vector, as 16-bit floats."""
