"""Which of our two languages to speak."""

from contextlib import AbstractContextManager, nullcontext

from django.conf import settings
from django.conf.urls.i18n import is_language_prefix_patterns_used
from django.http import HttpRequest
from django.utils.translation import get_language, override
from django.utils.translation.trans_real import parse_accept_lang_header

_OURS = {"en": "en", "zh": "zh-hans"}


def locale_of(language: str) -> str:
    """The catalogue to write in, for a post's language or a site's. All but Chinese get English."""
    return _OURS["zh" if language.startswith("zh") else "en"]


def language_of(request: HttpRequest) -> str:
    """The one that the host's `LocaleMiddleware` chose; without that the browser's, and then the site's."""
    asked = [code for code, _ in parse_accept_lang_header(request.headers.get("Accept-Language", ""))]
    for code in (getattr(request, "LANGUAGE_CODE", None), *asked, get_language()):
        if code and (ours := _OURS.get(code.partition("-")[0].lower())):
            return ours
    return "en"


def speaking_to(request: HttpRequest) -> AbstractContextManager[None]:
    """Activates that language, unless the site has languages in its addresses, where a change would break links."""
    in_addresses, _ = is_language_prefix_patterns_used(getattr(request, "urlconf", settings.ROOT_URLCONF))
    return nullcontext() if in_addresses else override(language_of(request))
