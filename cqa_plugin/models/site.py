"""What all of a site's processes share. It is in the database, so they need no common disk or cache."""

from django.db import models

from cqa_plugin.clock import now

from .fields import ID_LENGTH, KeyField, MomentField


class SiteModel(models.Model):
    """What was learned of this site. The newest lies over the installed starter models."""

    version = models.CharField(max_length=12)
    data = models.BinaryField()
    reports = models.JSONField(default=list)
    created_at = MomentField(default=now)

    def __str__(self) -> str:
        return self.version


class Refit(models.Model):
    """Learning the site again on one release's starter and analysis."""

    build = models.CharField(max_length=12, primary_key=True)
    tries = models.PositiveIntegerField(default=0)
    due_at = MomentField(default=now)
    """No try starts before this. The worker that moves it forward does the work."""
    error = models.CharField(max_length=ID_LENGTH, blank=True)
    """The type of the error that ended the last try."""
    finished_at = MomentField(null=True)
    reports = models.JSONField(default=list)


class SiteState(models.Model):
    """A single row."""

    base_rate = models.FloatField(null=True)
    """The estimated share of non-answers among recent replies."""
    first_guess = models.FloatField(null=True)
    """The threshold that this share calls for, before any verdict."""
    threshold = models.FloatField(null=True)
    """The `non_answer` score from which a reply is flagged. With none, nothing is."""

    @classmethod
    def get(cls) -> "SiteState":
        return cls.objects.filter(pk=1).first() or cls(pk=1)


class Walk(models.Model):
    """How far the sweep, or a backfill, has come through the forum."""

    name = models.CharField(max_length=10, primary_key=True)
    stage = models.CharField(max_length=10, blank=True)
    """Blank between two laps."""
    after = KeyField(max_length=ID_LENGTH, blank=True)
    visited = models.PositiveBigIntegerField(default=0)
    """Threads of this stage so far."""
    basis = models.CharField(max_length=32, blank=True)
    """A hash of the models and settings that the lap began with."""
    finished_at = MomentField(null=True)
    due_at = MomentField(default=now)
    """The next page is not read before this. The worker that moves it forward reads it."""
