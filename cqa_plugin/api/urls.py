from django.urls import path, re_path

from .at_risk import AtRiskView, HelpersView, TriageView
from .drafts import DraftsView
from .insights import InsightsView, TryView
from .questions import QuestionRepliesView, QuestionView
from .replies import RepliesView
from .review import ReviewView, SummaryView
from .root import RootView
from .verdicts import ReplyVerdictView, VerdictsView, VerdictView

ID = r"(?P<id>[\w.:@+-]{1,255})"

app_name = "api"
urlpatterns = [
    path("", RootView.as_view(), name="root"),
    path("drafts/", DraftsView.as_view(), name="drafts"),
    re_path(rf"^questions/{ID}/$", QuestionView.as_view(), name="question"),
    re_path(rf"^questions/{ID}/replies/$", QuestionRepliesView.as_view(), name="question-replies"),
    path("replies/", RepliesView.as_view(), name="replies"),
    re_path(rf"^replies/{ID}/verdict/$", ReplyVerdictView.as_view(), name="reply-verdict"),
    path("review/", ReviewView.as_view(), name="review"),
    path("review/summary/", SummaryView.as_view(), name="review-summary"),
    path("verdicts/", VerdictsView.as_view(), name="verdicts"),
    re_path(r"^verdicts/(?P<id>[0-9]{1,18})/$", VerdictView.as_view(), name="verdict"),
    path("at-risk/", AtRiskView.as_view(), name="at-risk"),
    re_path(rf"^at-risk/{ID}/triage/$", TriageView.as_view(), name="triage"),
    re_path(rf"^at-risk/{ID}/helpers/$", HelpersView.as_view(), name="helpers"),
    path("insights/", InsightsView.as_view(), name="insights"),
    path("try/", TryView.as_view(), name="try"),
]
