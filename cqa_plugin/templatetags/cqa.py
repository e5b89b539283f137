"""Tags for a forum's own theme. If our tables or settings are not ready, the page is shown without them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from django import template
from django.http import HttpRequest
from django.urls import NoReverseMatch, reverse
from django.utils import translation
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _

from cqa_plugin import wording
from cqa_plugin.folding import arranged, can_be_reply
from cqa_plugin.hosts import get_adapter
from cqa_plugin.languages import language_of, speaking_to
from cqa_plugin.models import ReplyResult
from cqa_plugin.solutions.banner import banner_of

from .library import ThemeLibrary

if TYPE_CHECKING:
    from cqa_plugin.search.suggestions import Suggestion

register = ThemeLibrary()


@register.filter
def cqa_best_first(posts: Iterable[Any]) -> list[Any]:
    """Scored replies in a Q&A category trade places. All else, such as the question or an event, keeps its own."""
    posts = list(posts)
    ids = {place: str(post.pk) for place, post in enumerate(posts) if can_be_reply(post)}
    rows = ReplyResult.objects.current().filter(pk__in=ids.values(), mode="qa", quality__isnull=False)
    scores: dict[str, Any] = dict(rows.values_list("pk", "quality"))
    places = [place for place, id in ids.items() if id in scores]
    moves = dict(zip(places, sorted(places, key=lambda place: -scores[ids[place]]), strict=True))
    return [posts[moves.get(place, place)] for place in range(len(posts))]


@register.filter
def cqa_for_readers(posts: Iterable[Any]) -> list[Any]:
    """Puts the solution first, and marks the replies that `cqa_fold` folds."""
    return arranged(posts)


def folded(request: object, post: Any, html: str) -> str:
    """`html` is the post as the theme has rendered it."""
    if not getattr(post, "cqa_folded", False):
        return html
    with translation.override(language_of(request) if isinstance(request, HttpRequest) else translation.get_language()):
        label = _("A reply that may not answer the question")
    return format_html('<details class="cqa-folded"><summary>{}</summary>{}</details>', label, html)


@register.tag("cqa_fold")
class Fold(template.Node):
    def __init__(self, parser: Any, token: Any) -> None:
        words = token.split_contents()
        if len(words) != 2:
            raise template.TemplateSyntaxError("cqa_fold takes one post: {% cqa_fold post %}…{% endcqa_fold %}")
        self.post, self.nodelist = parser.compile_filter(words[1]), parser.parse(["endcqa_fold"])
        parser.delete_first_token()

    def render(self, context: template.Context) -> str:
        return folded(context.get("request"), self.post.resolve(context), self.nodelist.render(context))


@register.simple_tag(takes_context=True)
def cqa_badge(context: Mapping[str, Any], post: Any) -> str:
    """A reply's kind and quality, for the moderators of its category only."""
    request = context.get("request")
    if not isinstance(request, HttpRequest) or not request.user.is_authenticated:
        return ""
    if "_cqa_badges" not in vars(request):
        vars(request)["_cqa_badges"] = _Badges(request)
    row = vars(request)["_cqa_badges"].result_of(post)
    if row is None or row.quality is None:
        return ""
    with translation.override(language_of(request)):
        return format_html(
            '<span class="cqa-badge{}" data-kind="{}">{} · {}</span>',
            " cqa-flagged" if row.low_quality else "",
            row.kind,
            wording.KINDS[row.kind],
            f"{row.quality:.0%}",
        )


@register.simple_tag(takes_context=True)
def cqa_moderation_link(context: Mapping[str, Any], css_class: str = "") -> str:
    """A link to our pages, for those whom they would let in."""
    request, adapter = context.get("request"), get_adapter()
    if not isinstance(request, HttpRequest) or not getattr(getattr(request, "user", None), "is_authenticated", False):
        return ""
    if not (adapter.may_read(request.user) and adapter.moderated(request.user)):
        return ""
    try:
        url = reverse("cqa_plugin:moderation:review")
    except NoReverseMatch:
        return ""
    with translation.override(language_of(request)):
        return format_html('<a class="{}" href="{}">{}</a>', f"cqa-link {css_class}".strip(), url, _("Review queue"))


@register.simple_tag(takes_context=True)
def cqa_related(context: Mapping[str, Any], question: Any) -> str:
    """Threads on the same problem that this visitor may read, each with its answer. Nothing where none fits."""
    from cqa_plugin.search.suggestions import related_to  # spares every start-up NumPy and the parsers

    request, adapter = context.get("request"), get_adapter()
    if not (isinstance(request, HttpRequest) and hasattr(request, "user") and adapter.is_question(question)):
        return ""
    if not (related := adapter.may_read(request.user) and related_to(str(question.pk), request.user)):
        return ""
    with translation.override(language_of(request)):
        items = format_html_join("", "<li>{}</li>", ([_related(each)] for each in related))
        return format_html('<section class="cqa-related"><h2>{}</h2><ul>{}</ul></section>', _("Related threads"), items)


def _related(thread: "Suggestion") -> str:
    age, answer = thread.posted_at and _("%(age)s ago") % {"age": wording.age(thread.posted_at)}, thread.answer
    return format_html(
        '<a href="{}">{}</a> <span class="cqa-status" data-status="{}">{}</span> {} {}',
        thread.url,
        thread.title,
        thread.status,
        wording.STATUSES[thread.status],
        format_html('<time datetime="{}">{}</time>', thread.posted_at.isoformat(), age) if thread.posted_at else "",
        format_html('<a class="cqa-answer" href="{}">{}</a>', answer.url, answer.excerpt) if answer else "",
    )


@register.simple_tag(takes_context=True)
def cqa_solution(context: Mapping[str, Any], post: Any) -> str:
    """The solution that we keep, or the offer to mark one. At a reply it shows only if that is the one."""
    adapter, request = get_adapter(), context.get("request")
    ours = isinstance(post, (adapter.question_model, adapter.reply_model))
    if not (ours and isinstance(request, HttpRequest) and hasattr(request, "user")):
        return ""
    banners, thread = vars(request).setdefault("_cqa_solutions", {}), str(adapter.thread_of(post))
    if thread not in banners:
        banners[thread] = banner_of(thread, request)
    banner, at_reply = banners[thread], can_be_reply(post)
    if banner is None or (at_reply and banner.reply.id != str(post.pk)):
        return ""
    with speaking_to(request), suppress(NoReverseMatch):
        return banner.html(request, at_reply=at_reply)
    return ""  # our URLs are not included


class _Badges:
    """Finds the badges of one request. It reads the user's rights once, and results once a thread."""

    def __init__(self, request: HttpRequest) -> None:
        self._threads: dict[str, dict[str, ReplyResult]] = {}
        self._moderated = get_adapter().moderated(request.user)

    def result_of(self, post: Any) -> ReplyResult | None:
        if not self._moderated or not can_be_reply(post):
            return None
        if type(post).cqa.is_cached(post):
            if post.cqa is None or self._moderated.everywhere:
                return post.cqa
            if get_adapter().category_field and hasattr(post.cqa, "present_category"):  # a prefetch adds it
                return post.cqa if post.cqa.present_category in self._moderated else None
        return self._thread_of(post).get(str(post.pk))

    def _thread_of(self, post: Any) -> dict[str, ReplyResult]:
        thread = str(post.serializable_value(get_adapter().thread_field))
        if thread not in self._threads:
            self._threads[thread] = ReplyResult.objects.current().within(self._moderated).in_threads([thread]).in_bulk()
        return self._threads[thread]
