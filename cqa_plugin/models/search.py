"""What similar questions are found by. The full-text index over this table is the database's own: see its migration."""

from typing import Any

from django.db import models

from .results import QuestionResult


def has_fts5(connection: Any) -> bool:
    if connection.vendor != "sqlite":
        return False
    with connection.cursor() as cursor:
        return bool(cursor.execute("SELECT sqlite_compileoption_used('ENABLE_FTS5')").fetchone()[0])


class IndexedQuestion(models.Model):
    """Terms are hashes of words, sorted and joined by spaces."""

    question = models.OneToOneField(QuestionResult, models.CASCADE, related_name="+")
    title_terms = models.TextField()
    body_terms = models.TextField()
    """Those from the body's opening that the title lacks."""
