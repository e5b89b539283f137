"""Posts and results as the API writes them."""

from typing import Any

from cqa_plugin.hosts.base import Post
from cqa_plugin.models import QuestionResult, ReplyResult
from cqa_plugin.models.results import Result
from cqa_plugin.moderation.review.items import Item


def question_json(row: QuestionResult, post: Post, language: str, *, moderates: bool) -> dict[str, Any]:
    # An asker's record counts questions in every category, so it is not for other readers.
    reasons = [reason for reason in row.explained(language) if moderates or not reason["code"].startswith("asker_")]
    return {
        "id": row.pk,
        "title": post.title,
        "url": post.url,
        "solved": post.solved,
        "intent": row.intent,
        "risk": row.risk,
        "risk_reasons": reasons,
        **_analysis(row),
    }


def reply_json(row: ReplyResult, post: Post) -> dict[str, Any]:
    """What any reader may know."""
    return {"id": row.pk, "url": post.url, "posted_at": row.posted_at, "accepted": row.accepted}


def scores_json(row: ReplyResult, post: Post, language: str) -> dict[str, Any]:
    """For moderators only. So is the author's name, which on some sites is an e-mail address."""
    return {
        "author": post.author,
        "quality": row.quality,
        "kind": row.kind or None,
        "low_quality": row.low_quality,
        "non_answer": row.non_answer,
        "verdict": row.verdict or None,
        "predicted": row.predicted | {"kind": row.predicted["kind"] or None},
        "reasons": row.explained(language),
        **_analysis(row),
    }


def item_json(item: Item, language: str) -> dict[str, Any]:
    """All that a moderator needs to judge a reply. `body` is as its author wrote it, so not safe as HTML."""
    return {
        **reply_json(item.row, item.post),
        "body": item.post.body,
        "markup": item.post.markup,
        "question": link_json(item.question),
        "category": item.row.category or None,
        "mode": item.row.mode,
        "hidden": item.row.state == Result.State.WITHDRAWN,
        **scores_json(item.row, item.post, language),
        "verdict_id": item.verdict and item.verdict.pk,
        "revision": item.revision,
        "message": item.message,
    }


def link_json(question: Post) -> dict[str, Any]:
    return {"id": question.id, "title": question.title, "url": question.url}


def _analysis(row: Result) -> dict[str, Any]:
    return {
        "language": row.language or None,
        "truncated": row.truncated,
        "model_version": row.model_version,
        "analysed_at": row.analysed_at,
    }
