"""The best answer that the forum already has for a waiting question."""

from typing import Any
from urllib.parse import urljoin

from django.utils import translation
from django.utils.translation import gettext as _

from cqa_plugin.conf import conf
from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import User
from cqa_plugin.hosts.people import accounts
from cqa_plugin.languages import locale_of
from cqa_plugin.models import QuestionResult, ThreadLink
from cqa_plugin.search.neighbours import Neighbour, neighbours_of
from cqa_plugin.search.suggestions import suggestions

_LEAST_LIKENESS = 0.55  # more than a search asks, as a reply in a moderator's name vouches for the link


def earlier_answer(question: QuestionResult, user: User, site: str) -> dict[str, Any] | None:
    """`site` is the forum's address, where `SITE_URL` does not give it."""
    tried = set(ThreadLink.objects.filter(source=question.pk).values_list("target", flat=True))
    answered = [
        each
        for each in neighbours_of([question.pk], user).get(question.pk, ())
        if each.match.likeness >= _LEAST_LIKENESS and each.match.entry.has_answer and each.post.id not in tried
    ]
    for thread in suggestions([_open_to_asker(answered, question)], user)[0]:
        if thread.answer:
            link = urljoin(conf.SITE_URL or site, thread.answer.url)
            return {"thread": thread, "reply": _ready_reply(link, question.language)}
    return None


def _open_to_asker(threads: list[Neighbour], question: QuestionResult) -> list[Neighbour]:
    """The link is for the asker, who may read less than a moderator. An unknown asker gets their own category's."""
    asker = accounts([question.author]).get(question.author)
    if asker is None:
        return [each for each in threads if each.match.entry.category == question.category]
    seen = get_adapter().visible_questions(asker, [each.post.id for each in threads])
    return [each for each in threads if each.post.id in seen]


def _ready_reply(link: str, language: str) -> str:
    """It quotes nothing, as some who read this thread may not read the other."""
    with translation.override(locale_of(language)):
        return _(
            "Someone asked much the same before, and this answer may help you too:\n\n%(link)s\n\n"
            "If it does not, tell us what is different in your case."
        ) % {"link": link}
