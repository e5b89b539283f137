import time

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


@pytest.fixture
def allowances(configure, monkeypatch):
    configure(REQUESTS_PER_MINUTE=2, ADDRESS_REQUESTS_PER_MINUTE=7)
    moment = time.time()
    monkeypatch.setattr(time, "time", lambda: moment)


def guest(settings, name, **meta):
    client = Client(**meta)
    client.cookies[settings.CSRF_COOKIE_NAME] = name * 32
    return client


def statuses(client, count=3):
    return [client.get(ROOT).status_code for _ in range(count)]


def test_each_member_has_an_allowance(allowances, client):
    for name in "abcde":
        client.force_login(user(name))
        assert statuses(client) == [200, 200, 429]
    assert 0 < int(client.get(ROOT)["Retry-After"]) <= 60


def test_guests_on_one_address_have_their_own_allowances_up_to_a_ceiling(allowances, settings):
    assert [statuses(guest(settings, name)) for name in "abcd"] == [[200, 200, 429]] * 3 + [[200, 429, 429]]


def test_behind_a_proxy_guests_are_told_apart_by_the_address_that_it_saw(allowances, settings):
    assert statuses(guest(settings, "a", HTTP_X_FORWARDED_FOR="203.0.113.1")) == [200, 200, 429]
    assert statuses(guest(settings, "a", HTTP_X_FORWARDED_FOR="made up, 203.0.113.1"), 1) == [429]
    assert statuses(guest(settings, "a", HTTP_X_FORWARDED_FOR="203.0.113.2"), 1) == [200]
