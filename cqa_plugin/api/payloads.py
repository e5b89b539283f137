"""Posts and results as the API writes them."""

from typing import Any

from cqa_plugin.hosts.base import Post
from cqa_plugin.models import QuestionResult, ReplyResult
from cqa_plugin.models.results import Result


def question_json(row: QuestionResult, post: Post, language: str) -> dict[str, Any]:
    return {
        "id": row.pk,
        "title": post.title,
        "url": post.url,
        "solved": post.solved,
        "intent": row.intent,
        "risk": row.risk,
        "risk_reasons": row.explained(language),
        **_analysis(row),
    }


def reply_json(row: ReplyResult, post: Post) -> dict[str, Any]:
    """What any reader may know."""
    return {"id": row.pk, "url": post.url, "author": post.author, "posted_at": row.posted_at, "accepted": row.accepted}


def scores_json(row: ReplyResult, language: str) -> dict[str, Any]:
    """For moderators only."""
    return {
        "quality": row.quality,
        "kind": row.kind or None,
        "low_quality": row.low_quality,
        "non_answer": row.non_answer,
        "reasons": row.explained(language),
        **_analysis(row),
    }


def _analysis(row: Result) -> dict[str, Any]:
    return {
        "language": row.language or None,
        "truncated": row.truncated,
        "model_version": row.model_version,
        "analysed_at": row.analysed_at,
    }
