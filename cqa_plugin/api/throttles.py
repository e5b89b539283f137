import ipaddress
import time

from django.conf import settings
from django.core.cache import cache
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle
from rest_framework.views import APIView

from cqa_plugin.analysis.fingerprints import digest
from cqa_plugin.conf import conf

_MINUTE = 60


class VisitorThrottle(BaseThrottle):
    """An allowance a minute for each user at each view.

    Guests are told apart by a cookie, so that a classroom does not share one allowance. As anyone can make up cookies,
    the guests of an address also share a much larger one.
    """

    def allow_request(self, request: Request, view: APIView) -> bool:
        name = type(view).__name__
        if request.user.is_authenticated:
            return _within(conf.REQUESTS_PER_MINUTE, name, "user", request.user.pk)
        cookie = request.COOKIES.get(settings.CSRF_COOKIE_NAME) or request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        address = _address(request)
        return _within(conf.REQUESTS_PER_MINUTE, name, address, cookie) and _within(
            conf.ADDRESS_REQUESTS_PER_MINUTE, address
        )

    def wait(self) -> float:
        return _MINUTE - time.time() % _MINUTE


def _within(allowance: float, *visitor: object) -> bool:
    key = f"cqa_plugin:{digest(*visitor)}:{int(time.time() // _MINUTE)}"
    try:
        return cache.incr(key) <= allowance
    except ValueError:  # the first request of this minute
        return cache.add(key, 1, 2 * _MINUTE) or cache.incr(key) <= allowance


def _address(request: Request) -> str:
    """Behind a proxy of the site's own, the address that the proxy saw: the last, as the client may forge the rest."""
    peer = request.META.get("REMOTE_ADDR", "")
    try:
        from_outside = ipaddress.ip_address(peer).is_global
    except ValueError:  # a Unix socket
        from_outside = False
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip()
    return peer if from_outside else forwarded or peer
