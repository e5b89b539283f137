"""What every view shares. All of it is set here, so that a host's `REST_FRAMEWORK` changes nothing."""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import add_never_cache_headers
from rest_framework import status
from rest_framework.authentication import SessionAuthentication
from rest_framework.metadata import SimpleMetadata
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.pagination import PageNumberPagination
from rest_framework.permissions import BasePermission
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView, exception_handler

from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import Refused, Scope, User
from cqa_plugin.languages import language_of, speaking_to

from .parsing import BoundedJSONParser
from .throttles import VisitorThrottle


class ReadableJSONRenderer(JSONRenderer):
    ensure_ascii = False

    def render(self, data: Any, accepted_media_type: str | None = None, renderer_context: Any = None) -> bytes:
        try:
            return super().render(data, accepted_media_type, renderer_context)
        except UnicodeEncodeError:
            # An error may quote its input, and a lone surrogate has no UTF-8 form.
            return json.dumps(data, cls=self.encoder_class).encode()


class HostAuthentication(SessionAuthentication):
    """The user that the host's middleware found. Its guests are kept too, as some hosts have a class of their own."""

    def authenticate(self, request: Request) -> tuple[User, None]:
        if signed_in := super().authenticate(request):
            return signed_in
        user = getattr(request._request, "user", None)
        return (AnonymousUser() if user is None or user.is_authenticated else user), None


class MayRead(BasePermission):
    message = "Sign in to the forum first."

    def has_permission(self, request: Request, view: APIView) -> bool:
        return get_adapter().may_read(request.user)


class IsModerator(BasePermission):
    message = "This is for the forum's moderators."

    def has_permission(self, request: Request, view: Any) -> bool:
        return bool(view.moderated)


class Pages(PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> list[Any]:
        """Takes anything that has a length and can be sliced, and always gives a page."""
        return super().paginate_queryset(queryset, request, view) or []


class ApiView(APIView):
    authentication_classes = [HostAuthentication]
    permission_classes: Sequence[Any] = [MayRead]
    throttle_classes = [VisitorThrottle]
    parser_classes = [BoundedJSONParser]
    renderer_classes = [ReadableJSONRenderer]
    content_negotiation_class = DefaultContentNegotiation
    metadata_class = SimpleMetadata
    versioning_class = None

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        with speaking_to(request):
            return super().dispatch(request, *args, **kwargs)

    def get_exception_handler(self) -> Any:
        return exception_handler

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, Refused):
            return Response({"detail": str(exc)}, status.HTTP_409_CONFLICT)
        return super().handle_exception(exc)

    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Response:
        add_never_cache_headers(response)
        return super().finalize_response(request, response, *args, **kwargs)

    @cached_property
    def moderated(self) -> Scope:
        return get_adapter().moderated(self.request.user)

    @property
    def language(self) -> str:
        """The language that messages in the response are written in."""
        return language_of(self.request._request)


class ModeratorView(ApiView):
    """Refuses all but moderators. A subclass must still keep to the categories in `self.moderated`."""

    permission_classes = [MayRead, IsModerator]
