"""Views that are imported on first use, so that a site's commands and start-up do not pay for them or for DRF."""

from functools import cached_property
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.utils.module_loading import import_string

from .safeguards.views import guarded


class LazyView:
    """Acts as `as_view()` of the class at `path`, with the attributes that middleware reads, like `csrf_exempt`."""

    def __init__(self, path: str) -> None:
        self._path = f"cqa_plugin.{path}"
        self.__module__, _, self.__name__ = self._path.rpartition(".")
        self.__qualname__ = self.__name__

    @cached_property
    def view(self) -> Any:
        return guarded(import_string(self._path).as_view(), json=self._path.startswith("cqa_plugin.api."))

    def __call__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        return self.view(request, *args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        # Django asks every route for `view_class` on the first `reverse()`, and does without it.
        if name in ("view", "view_class") or name.startswith("__"):
            raise AttributeError(name)
        return getattr(self.view, name)
