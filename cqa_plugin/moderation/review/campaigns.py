"""A campaign as one item: its posts that await a verdict, and the marks that they share."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet

from cqa_plugin.analysis.fingerprints import digest
from cqa_plugin.hosts.base import Scope, User
from cqa_plugin.models import QuestionResult, ReplyResult, Sighting

from .items import Item, items_of, thread_items_of
from .policy import UNJUDGED_THREAD

_MOST_POSTS = 100
"""One item holds this many opening posts, and as many replies. The rest come up once those are judged."""
_POSTS_READ_FOR_MARKS = 5


@dataclass(frozen=True)
class Campaign:
    type = "campaign"
    id: str
    posts: Sequence[Item]
    """Replies first, since hiding a thread takes its replies out of reach."""

    @property
    def revision(self) -> str:
        return digest([(post.type, post.id, post.revision) for post in self.posts])[:12]

    @property
    def action(self) -> str:
        return "hide" if all(post.action == "hide" for post in self.posts) else "reject"  # type: ignore[attr-defined]

    @property
    def accounts(self) -> int:
        return len({post.row.author for post in self.posts})

    @cached_property
    def mark_hashes(self) -> set[str]:
        ids = {name: [post.id for post in self.posts if post.type == name] for name in ("question", "reply")}
        seen = Sighting.objects.filter(Q(question__in=ids["question"]) | Q(reply__in=ids["reply"]))
        return {mark for mark, flagging in seen.values_list("mark", "flagging") if flagging}

    @property
    def marks(self) -> list[str]:
        """The names, sites and numbers that the posts share. Only hashes are stored, so the posts are read again."""
        from cqa_plugin.analysis.campaigns.marks import Mark, in_words, marks_of
        from cqa_plugin.analysis.models import starter_models
        from cqa_plugin.analysis.text.markup import parse, parse_title

        found: dict[str, Mark] = {}
        for item in self.posts[-_POSTS_READ_FOR_MARKS:]:
            post = item.post
            found |= marks_of(parse_title(post.title), parse(post.body, post.markup), starter_models().lexicon)
        return in_words(mark for key, mark in found.items() if key in self.mark_hashes)


def campaigns_of(user: User, scope: Scope, ids: Sequence[str]) -> list[Campaign]:
    if not ids:
        return []
    replies = ReplyResult.objects.current_few().within(scope).filter(campaign__in=ids, verdict="")
    questions = QuestionResult.objects.current().within(scope).filter(UNJUDGED_THREAD, campaign__in=ids)
    posts: dict[str, list[Item]] = defaultdict(list)
    for item in (*items_of(user, _oldest_of_each(replies)), *thread_items_of(user, _oldest_of_each(questions))):
        posts[item.row.campaign].append(item)
    return [Campaign(id, posts[id]) for id in ids if posts[id]]


def _oldest_of_each(rows: QuerySet) -> list:
    by_campaign = defaultdict(list)
    for row in rows.order_by("posted_at", "pk"):
        by_campaign[row.campaign].append(row)
    return [row for some in by_campaign.values() for row in some[:_MOST_POSTS]]
