from django.urls import path

from .views import AtRiskPage

urlpatterns = [path("", AtRiskPage.as_view(), name="at-risk")]
