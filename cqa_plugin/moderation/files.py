"""Serves the pages' styles and scripts from the forum's own origin, which is all that their policy allows."""

import hashlib
from functools import cache
from pathlib import Path

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from cqa_plugin.panel import CONTENT_TYPES, YEAR


@cache
def _files() -> dict[str, bytes]:
    found = sorted(Path(__file__).parent.glob("**/assets/*"))
    return {file.name: file.read_bytes() for file in found if file.suffix in CONTENT_TYPES}


@cache
def _release() -> str:
    return hashlib.sha256(b"".join(_files().values())).hexdigest()[:12]


def asset_url(name: str) -> str:
    return reverse("cqa_plugin:moderation:asset", args=[_release(), name])


@require_safe
@gzip_page
def asset(request: HttpRequest, release: str, name: str) -> HttpResponse:
    if name not in _files():
        raise Http404
    response = HttpResponse(_files()[name], content_type=CONTENT_TYPES[Path(name).suffix])
    if release == _release():
        patch_cache_control(response, max_age=YEAR, immutable=True)
    else:
        add_never_cache_headers(response)
    return response
