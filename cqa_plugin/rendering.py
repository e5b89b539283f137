"""A post's body as HTML that runs and loads nothing."""

import re

import nh3
from django.utils.html import escape, linebreaks
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from .analysis.text.nesting import limit_nesting
from .analysis.threads import Markup

# Landmarks would let a post pose as part of the page.
_TAGS = nh3.ALLOWED_TAGS - {"area", "article", "aside", "footer", "header", "map", "nav"}
_BARE_LINK = re.compile(r'<a (?=href="([^"<>]+)" rel="[a-z ]+">\1</a>)')


def markdown_to_html(body: str) -> str:
    """Not safe to show: Markdown lets any HTML through."""
    from .analysis.text import markdown  # slow to import, and every start-up loads this module

    return markdown.to_html(body)


def safe_html(body: str, markup: Markup) -> SafeString:
    if markup == "text":
        return mark_safe(linebreaks(body, autoescape=True))
    html, too_deep = limit_nesting(body if markup == "html" else markdown_to_html(body))
    # An image loses its address here, so that no post can track its readers.
    clean = nh3.clean(
        html,
        tags=_TAGS,
        attributes={"*": set(), "a": {"href"}, "ol": {"start"}},
        url_schemes={"http", "https", "mailto"},
        link_rel="nofollow noopener noreferrer ugc",
    )
    # The review queue shows each link's address beside it, unless its text is that address.
    clean = _BARE_LINK.sub('<a class="bare-link" ', clean)
    note = escape(_("image not shown"))
    return mark_safe(clean.replace("<img>", f"<mark>{note}</mark>") + "…" * too_deep)
