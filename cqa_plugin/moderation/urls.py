from django.urls import include, path
from django.views.generic import RedirectView

from .tags import ASSETS

app_name = "moderation"
urlpatterns = [
    path("", RedirectView.as_view(pattern_name="cqa_plugin:moderation:review")),
    path("review/", include("cqa_plugin.moderation.review.urls")),
    path("at-risk/", include("cqa_plugin.moderation.at_risk.urls")),
    path("insights/", include("cqa_plugin.moderation.insights.urls")),
    ASSETS.route("assets/"),
]
