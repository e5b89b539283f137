"""A category or tags that fit better: those on which the draft's neighbours agree."""

from collections import Counter
from collections.abc import Sequence

from cqa_plugin.analysis.hints import Finding
from cqa_plugin.analysis.threads import Thread
from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import Scope, User
from cqa_plugin.search.neighbours import Neighbour

_MOST_VOTERS = 10
_LEAST_FOR_A_CATEGORY, _LEAST_FOR_A_TAG = 5, 3
_CATEGORY_SHARE, _TAG_SHARE = 0.8, 0.6
_MOST_NEW_TAGS, _MOST_TAGS = 2, 5


def better_places(draft: Thread, neighbours: Sequence[Neighbour], user: User, scope: Scope) -> dict[str, Finding]:
    voters = [each for each in neighbours if each.is_related][:_MOST_VOTERS]
    found = {
        "better_category": _category(draft, voters, scope),
        "better_tags": _tags(draft, [each.match.entry.tags for each in voters], user),
    }
    return {code: finding for code, finding in found.items() if finding}


def _agreed(votes: Counter[str], voters: int, least: int, share: float) -> list[str]:
    return [
        name
        for name, count in sorted(votes.items(), key=lambda vote: (-vote[1], vote[0]))
        if count >= max(least, share * voters)
    ]


def _category(draft: Thread, voters: list[Neighbour], scope: Scope) -> Finding | None:
    """One neighbour in the asker's own category shows that such questions belong there too."""
    if sum(bool(each.match.entry.category) for each in voters) < _LEAST_FOR_A_CATEGORY:
        return None
    categories = list(get_adapter().categories_of([each.post.id for each in voters]).values())
    if draft.category in categories:
        return None
    for category in _agreed(Counter(filter(None, categories)), len(categories), _LEAST_FOR_A_CATEGORY, _CATEGORY_SHARE):
        if category in scope and (name := get_adapter().category_names().get(category)):
            return Finding(rewrite=category, words=name)
    return None


def _tags(draft: Thread, tag_lists: list[tuple[str, ...]], user: User) -> Finding | None:
    agreed = _agreed(Counter(tag for tags in tag_lists for tag in tags), len(tag_lists), _LEAST_FOR_A_TAG, _TAG_SHARE)
    if {tag.casefold() for tag in agreed} & {tag.casefold() for tag in draft.tags}:
        return None
    reserved = {tag.casefold() for tag in get_adapter().reserved_tags(user)}
    free = [tag for tag in agreed if tag.casefold() not in reserved]
    new = free[: min(_MOST_NEW_TAGS, max(0, _MOST_TAGS - len(draft.tags)))]
    return Finding(rewrite=", ".join([*draft.tags, *new]), words=", ".join(f"“{tag}”" for tag in new)) if new else None
