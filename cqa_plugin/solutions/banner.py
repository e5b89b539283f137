"""What the template tag says of one thread's solution."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _

from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import EVERYWHERE, Post
from cqa_plugin.models import QuestionResult, ReplyResult, SolutionMark

from .marking import may_mark
from .offers import unmarked

How = SolutionMark.How
_QUOTED = 80  # characters


@dataclass(frozen=True)
class Banner:
    question_id: str
    reply: Post
    marked: bool
    editable: bool

    def html(self, request: HttpRequest, *, at_reply: bool) -> str:
        words = "✓ " + _("This solved it.") if self.marked else _("Did this solve it?")
        if not at_reply:
            words = format_html('<a href="{}">{}</a> · {}', self.reply.url or "", self._opening_words(), words)
        state = "marked" if self.marked else "offered"
        if not self.editable:
            return format_html('<div class="cqa-solution" data-state="{}"><span>{}</span></div>', state, words)
        actions = [("undo", _("Undo"))] if self.marked else [("mark", _("Mark as the solution")), ("decline", _("No"))]
        return format_html(
            '<form class="cqa-solution" data-state="{}" method="post" action="{}"><span>{}</span> '
            '<input type="hidden" name="csrfmiddlewaretoken" value="{}"><input type="hidden" name="reply" value="{}">'
            "{}</form>",
            state,
            reverse("cqa_plugin:members:solution", args=[self.question_id]),
            words,
            get_token(request),
            self.reply.id,
            format_html_join(" ", '<button name="do" value="{}">{}</button>', actions),
        )

    def _opening_words(self) -> str:
        """The reply is not named by its author: on some sites that name is a mail address, which readers never see."""
        from cqa_plugin.analysis.text.excerpts import plain_excerpt  # spares every start-up the parsers

        excerpt = plain_excerpt(self.reply.body, self.reply.markup, _QUOTED)
        return f"“{excerpt}”" if excerpt else _("The reply")


def banner_of(question_id: str, request: HttpRequest) -> Banner | None:
    """What this visitor is shown of the thread's solution. A thread with none costs one query."""
    adapter, user = get_adapter(), request.user
    row = QuestionResult.objects.current().filter(pk=question_id).select_related("mark").first()
    if row is None or not row.solution:
        return None
    mark = getattr(row, "mark", None)
    how = mark.how if mark and mark.reply_id == row.solution and row.solved else None
    editable = user.is_authenticated and may_mark(user, row.author, adapter.categories_of([row.pk]).get(row.pk))
    if how is None:
        shown = editable and unmarked(EVERYWHERE).filter(pk=row.pk).exists()
        shown = shown and (not adapter.has_accept(row.category or None) or adapter.may_accept(user, row.solution))
    else:
        # The forum shows its own accepted answers.
        shown = how == How.KEPT or editable
    if not shown or not ReplyResult.objects.within(EVERYWHERE).in_threads([row.pk]).filter(pk=row.solution).exists():
        return None
    reply = adapter.visible_replies(user, [row.solution]).get(row.solution)
    return Banner(row.pk, reply, how is not None, editable) if reply else None
