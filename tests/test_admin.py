import pytest
from django.contrib import admin
from django.urls import include, path

from cqa_plugin.models import QuestionResult, ReplyResult, SiteModel, Verdict
from cqa_plugin.pipeline.batches import drain
from tests.posts import ask, reply

urlpatterns = [path("admin/", admin.site.urls), path("", include("cqa_plugin.demo.urls"))]


@pytest.mark.urls(__name__)
@pytest.mark.parametrize("model", [QuestionResult, ReplyResult, SiteModel, Verdict])
def test_even_a_superuser_can_only_read(admin_client, model):
    answer = reply(ask())
    drain()
    SiteModel.objects.create(version="abc", data=b"", reports=[{"part": "risk"}])
    Verdict.objects.create(reply_id=answer.pk, verdict="fine")
    listing, key = f"/admin/cqa_plugin/{model._meta.model_name}/", model.objects.get().pk
    assert f"{listing}{key}/change/" in admin_client.get(listing).content.decode()
    assert admin_client.get(f"{listing}?q={key}").status_code == 200
    page = admin_client.get(f"{listing}{key}/change/")
    assert page.status_code == 200 and b"field-author" not in page.content
    for action in ("add/", f"{key}/change/", f"{key}/delete/"):
        assert admin_client.post(listing + action, {"post": "yes"}).status_code == 403
