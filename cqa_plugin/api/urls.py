from django.urls import path, re_path

from .drafts import DraftsView
from .questions import QuestionRepliesView, QuestionView
from .replies import RepliesView
from .root import RootView

ID = r"(?P<id>[\w.:@+-]{1,255})"

app_name = "api"
urlpatterns = [
    path("", RootView.as_view(), name="root"),
    path("drafts/", DraftsView.as_view(), name="drafts"),
    re_path(rf"^questions/{ID}/$", QuestionView.as_view(), name="question"),
    re_path(rf"^questions/{ID}/replies/$", QuestionRepliesView.as_view(), name="question-replies"),
    path("replies/", RepliesView.as_view(), name="replies"),
]
