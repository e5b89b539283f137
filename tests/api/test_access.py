import pytest
from django.test import Client
from rest_framework.views import APIView

from cqa_plugin.api.base import ApiView
from cqa_plugin.api.urls import urlpatterns
from tests.posts import TITLE, user

ROOT = "/cqa/api/v1/"


@pytest.mark.parametrize("pattern", urlpatterns, ids=lambda pattern: pattern.name)
def test_no_view_leans_on_the_hosts_defaults(pattern):
    view = pattern.callback.cls
    assert issubclass(view, ApiView)
    for kind in ("authentication", "permission", "parser", "renderer", "throttle"):
        assert getattr(view, f"{kind}_classes") is not getattr(APIView, f"{kind}_classes")


def test_the_root_gives_a_member_what_a_draft_needs():
    client = Client(enforce_csrf_checks=True)
    client.force_login(user("ada"))
    root = client.get(ROOT, HTTP_ACCEPT="text/html,*/*;q=0.8").json()
    assert (root["name"], root["host"]) == ("cqa-plugin", "demo")
    draft = root["drafts"], {"title": TITLE}, "application/json"
    assert client.post(*draft).status_code == 403
    assert client.post(*draft, HTTP_X_CSRFTOKEN=root["csrf_token"]).status_code == 200


@pytest.mark.parametrize("path", ["", "drafts/", "questions/1/", "questions/1/replies/", "replies/"])
def test_a_members_only_forum_refuses_guests(client, configure, path):
    configure(MEMBERS_ONLY=True)
    assert client.get(ROOT + path).status_code == 403


def test_a_guests_draft_needs_no_csrf_token():
    guest = Client(enforce_csrf_checks=True)
    assert guest.post(f"{ROOT}drafts/", {"title": TITLE}, "application/json").status_code == 200
