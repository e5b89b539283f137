from django.contrib.auth.views import LogoutView
from django.contrib.staticfiles.views import serve
from django.urls import include, path
from django.views.i18n import set_language

from .models import Answer, Question
from .views import reading, session, writing

forum = [
    path("", reading.questions, name="questions"),
    path("categories/<int:category_id>/", reading.questions, name="category"),
    path("ask/", writing.ask, name="ask"),
    path("questions/<int:pk>/", reading.thread, name="thread"),
    path("questions/<int:pk>/answer/", writing.answer, name="answer"),
    path("questions/<int:pk>/edit/", writing.edit, {"model": Question}, name="edit-question"),
    path("questions/<int:pk>/delete/", writing.delete, {"model": Question}, name="delete-question"),
    path("questions/<int:pk>/vote/", writing.vote, {"model": Question}, name="vote-question"),
    path("answers/<int:pk>/edit/", writing.edit, {"model": Answer}, name="edit-answer"),
    path("answers/<int:pk>/delete/", writing.delete, {"model": Answer}, name="delete-answer"),
    path("answers/<int:pk>/vote/", writing.vote, {"model": Answer}, name="vote-answer"),
    path("answers/<int:pk>/accept/", writing.accept, name="accept"),
    path("sign-in/", session.sign_in, name="sign-in"),
    path("sign-out/", LogoutView.as_view(next_page="demo:questions"), name="sign-out"),
    path("language/", set_language, name="language"),
]

urlpatterns = [
    path("", include((forum, "demo"))),
    path("cqa/", include("cqa_plugin.urls")),
    # The demo has no web server in front of it to serve static files.
    path("static/<path:path>", serve, {"insecure": True}),
]
