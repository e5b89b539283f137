from django.urls import include, path
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response


@api_view(["POST"])
def empty(request: Request) -> Response:
    return Response({})


urlpatterns = [path("empty/", empty), path("", include("cqa_plugin.demo.urls"))]
