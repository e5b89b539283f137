from django.urls import path

from .views import InsightsPage, TryPage

urlpatterns = [
    path("", InsightsPage.as_view(), name="insights"),
    path("try/", TryPage.as_view(), name="try"),
]
