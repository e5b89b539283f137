import pytest
from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path
from django.utils.translation import override

from cqa_plugin.languages import language_of

urlpatterns = i18n_patterns(path("cqa/", include("cqa_plugin.urls")))


@pytest.mark.parametrize(
    ("chosen", "asked", "language"),
    [("en-gb", "zh", "en"), ("zh-hant", "en", "zh-hans"), ("de", "de, zh-CN;q=0.5", "zh-hans"), (None, "", "en")],
)
def test_the_hosts_choice_comes_before_the_browsers(rf, chosen, asked, language):
    request = rf.get("/", HTTP_ACCEPT_LANGUAGE=asked)
    request.LANGUAGE_CODE = chosen
    with override("en"):
        assert language_of(request) == language


@pytest.mark.urls(__name__)
def test_links_keep_the_language_of_a_site_that_has_it_in_its_addresses(client, db, settings):
    settings.LANGUAGES = [("de", "Deutsch")]
    with override("en"):  # the middleware leaves its language active
        assert client.get("/de/cqa/api/v1/").json()["drafts"] == "/de/cqa/api/v1/drafts/"
