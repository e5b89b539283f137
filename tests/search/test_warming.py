"""A web process loads the languages that its forum writes, and no other."""

import pytest

from cqa_plugin.analysis.text import reader
from cqa_plugin.pipeline.batches import drain
from cqa_plugin.search.warming import warm_up
from tests.posts import TITLE, ask

CHINESE = "升级系统后打印机为什么无法连接"


@pytest.mark.parametrize(
    ("titles", "site", "wanted"),
    [
        ([], "en-gb", ["en"]),
        ([], "zh-hans", ["zh"]),
        ([TITLE], "zh-hans", ["en"]),
        ([TITLE, CHINESE, CHINESE], "en", ["zh", "en"]),
    ],
)
def test_the_commonest_language_comes_first(db, settings, monkeypatch, titles, site, wanted):
    for title in titles:
        ask(title=title)
    drain()
    settings.LANGUAGE_CODE, loaded, encoder = site, [], reader.encoder
    monkeypatch.setattr(reader, "encoder", lambda language: loaded.append(language) or encoder(language))
    warm_up()
    assert loaded == wanted
