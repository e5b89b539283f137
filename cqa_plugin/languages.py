"""Which of our two languages a request is answered in."""

from django.http import HttpRequest
from django.utils.translation import get_language
from django.utils.translation.trans_real import parse_accept_lang_header

_OURS = {"en": "en", "zh": "zh-hans"}


def language_of(request: HttpRequest) -> str:
    """The one that the host's `LocaleMiddleware` chose; without that the browser's, and then the site's."""
    asked = [code for code, _ in parse_accept_lang_header(request.headers.get("Accept-Language", ""))]
    for code in (getattr(request, "LANGUAGE_CODE", None), *asked, get_language()):
        if code and (ours := _OURS.get(code.partition("-")[0].lower())):
            return ours
    return "en"
