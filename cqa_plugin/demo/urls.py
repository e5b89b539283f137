from django.contrib.staticfiles.views import serve
from django.urls import include, path
from django.views.generic import TemplateView

forum = [
    path("questions/<int:pk>/", TemplateView.as_view(), name="thread"),
    path("sign-in/", TemplateView.as_view(), name="sign-in"),
]

urlpatterns = [
    path("", include((forum, "demo"))),
    path("cqa/", include("cqa_plugin.urls")),
    # The demo has no web server in front of it to serve static files.
    path("static/<path:path>", serve, {"insecure": True}),
]
