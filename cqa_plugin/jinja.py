"""The template tags for Jinja2 themes. A site adds "cqa_plugin.jinja.Helpers" to its Jinja2 extensions."""

from collections.abc import Callable
from typing import Any

from django.utils.safestring import mark_safe
from jinja2 import Environment, pass_context
from jinja2.ext import Extension
from jinja2.runtime import Context

from .templatetags.cqa import (
    cqa_badge,
    cqa_best_first,
    cqa_for_readers,
    cqa_moderation_link,
    cqa_related,
    cqa_solution,
    folded,
)
from .templatetags.cqa_panel import cqa_panel


def _with_request(tag: Callable[..., str]) -> Callable[..., str]:
    """A Django tag that takes its context, as a Jinja2 function."""

    @pass_context
    def function(context: Context, *args: Any, **kwargs: Any) -> str:
        return tag({"request": context.get("request")}, *args, **kwargs)

    return function


@pass_context
def _fold(context: Context, post: Any, caller: Callable[[], str]) -> str:
    return folded(context.get("request"), post, mark_safe(caller()))  # the theme's own output


class Helpers(Extension):
    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        environment.globals.update(
            cqa_panel=cqa_panel,
            cqa_badge=_with_request(cqa_badge),
            cqa_solution=_with_request(cqa_solution),
            cqa_fold=_fold,
            cqa_moderation_link=_with_request(cqa_moderation_link),
            cqa_related=_with_request(cqa_related),
        )
        environment.filters.update(cqa_best_first=cqa_best_first, cqa_for_readers=cqa_for_readers)
