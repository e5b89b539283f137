"""Which threads are about the same thing, worked out as they come in so that no page need compare them."""

from django.db import models

from .results import QuestionResult


class Likeness(models.Model):
    """How close two recent questions are, or two ideas. `analysis.similar.grouping` says what the number means."""

    one = models.ForeignKey(QuestionResult, models.CASCADE, related_name="+", db_index=False)
    other = models.ForeignKey(QuestionResult, models.CASCADE, related_name="+")
    closeness = models.FloatField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["one", "other"], name="cqa_likeness_once")]


class Echo(models.Model):
    """How many others have a question's trouble. A question with none has no row."""

    question = models.OneToOneField(QuestionResult, models.CASCADE, related_name="echo")
    others = models.PositiveIntegerField()
    """The people who said "me too" under it, or asked the same in its category within days."""
