"""Serves the hints panel's modules from the forum's own origin.

STATIC_URL will not do: hashed storage renames the files that modules import, and a CDN would need CORS headers.
"""

import hashlib
from functools import cache
from pathlib import Path

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

FOLDER = Path(__file__).parent / "static" / "cqa_plugin" / "panel"
CONTENT_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}
HOUR = 3600  # seconds
YEAR = 365 * 24 * HOUR


@cache
def files() -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in sorted(FOLDER.iterdir()) if file.suffix in CONTENT_TYPES}


@cache
def current_release() -> str:
    return hashlib.sha256(b"".join(files().values())).hexdigest()[:12]


def script_url() -> str:
    return reverse("cqa_plugin:panel-file", args=[current_release(), "embed.js"])


@require_safe
@cache_control(max_age=HOUR)
def script(request: HttpRequest) -> HttpResponse:
    """A lasting address, for a script tag that is pasted into a theme."""
    return redirect(script_url())


@require_safe
def panel_file(request: HttpRequest, release: str, name: str) -> HttpResponse:
    if name not in files():
        raise Http404
    response = HttpResponse(files()[name], content_type=CONTENT_TYPES[Path(name).suffix])
    if release == current_release():
        patch_cache_control(response, max_age=YEAR, immutable=True)
    else:
        # During an upgrade, one release's file must not be kept under another's address.
        add_never_cache_headers(response)
    return response


urlpatterns = [
    path("panel.js", script, name="panel"),
    path("panel/<slug:release>/<str:name>", panel_file, name="panel-file"),
]
