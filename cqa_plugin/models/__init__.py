"""Our own tables, one file a concern. None holds a post's text, and none has a foreign key to the host's."""

from .queue import Claim, PendingThread
from .results import QuestionResult, ReplyResult
from .search import IndexedQuestion
from .site import SiteModel, SiteState, Walk

__all__ = [
    "Claim",
    "IndexedQuestion",
    "PendingThread",
    "QuestionResult",
    "ReplyResult",
    "SiteModel",
    "SiteState",
    "Walk",
]
