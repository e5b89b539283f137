from django.urls import path

from .views import LogPage, ReviewPage

urlpatterns = [
    path("", ReviewPage.as_view(), name="review"),
    path("log/", LogPage.as_view(), name="log"),
]
