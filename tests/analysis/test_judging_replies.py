"""Faults that users of similar tools have met. None of these replies is in the training data."""

import pytest

from cqa_plugin.analysis.labels import ANSWER_KINDS
from cqa_plugin.analysis.quality.threshold import base_rate, flag_threshold
from cqa_plugin.analysis.results import is_low_quality
from cqa_plugin.analysis.threads import Reply, Thread

DROPS = "Why does my database connection drop after a few minutes?"
PRINTER = "升级系统后打印机为什么无法连接"


@pytest.fixture
def judge(analyzer):
    def judge(body, title=DROPS, author="helper"):
        thread = Thread(
            id="1", title=title, author="asker", markup="markdown", replies=(Reply(id="2", body=body, author=author),)
        )
        return analyzer.analyze(thread).replies[0]

    return judge


@pytest.mark.parametrize(
    ("title", "body"),
    [
        (DROPS, "Thanks for the log. Set `CONN_MAX_AGE = 0`, because your proxy drops idle connections."),
        (DROPS, "I had this too; deleting the lock file fixed it."),
        ("Why does my printer go offline?", "Same issue, solved by giving it a static IP."),
        (PRINTER, "同样的问题，更新固件后解决了"),
        ("How do I reverse a list?", "```\nitems.reverse()\n```"),
        (
            "Why does nothing print?",
            'It is never reached, as it comes after the return. Move it up:\n\n```\nprint("BUY NOW!!!")\n```',
        ),
        ("Which port does PostgreSQL use by default?", "5432."),
        (PRINTER, "我也遇到过，把旧驱动卸载后重新安装就好了。"),
    ],
)
def test_answers(judge, analyzer, title, body):
    result, trained = judge(body, title), analyzer.models.quality.non_answer_rate
    assert result.kind in ANSWER_KINDS
    assert not is_low_quality(result.non_answer, flag_threshold(base_rate([], trained), trained))


@pytest.mark.parametrize(
    ("title", "body", "kind"),
    [
        (DROPS, "Thanks a lot, works now!", "thanks"),
        (PRINTER, "谢谢，解决了！", "thanks"),
        (DROPS, "ugh, same thing on my end, any news??", "me_too"),
        (PRINTER, "同问，楼主解决了吗", "me_too"),
        (DROPS, "See https://example.org/faq?id=7", "link_only"),
        (DROPS, "Which version are you running, and what does the log say?", "question"),
        (
            DROPS,
            "1. Turn on keep-alives, so that the proxy sees traffic: https://example.org/docs/keepalive\n"
            "2. Lower the pool's idle timeout below the proxy's, so that it closes first: https://example.org/docs/pool\n"
            "3. Enable health checks, which replace a dead connection before use: https://example.org/docs/health",
            "good",
        ),
    ],
)
def test_kinds(judge, title, body, kind):
    assert judge(body, title).kind == kind


def test_a_me_too_that_names_its_cure_is_not_flagged(judge, analyzer):
    result = judge("+1, turning off sleep mode worked for me", "Why does my printer go offline?")
    trained = analyzer.models.quality.non_answer_rate
    assert not is_low_quality(result.non_answer, flag_threshold(trained, trained))


def test_code_does_not_excuse_an_advert(judge):
    advert = "Cheap designer watches, 80% off today only! Order now at https://example.org/shop\n\n```\nx = 1\n```"
    assert judge(advert).kind not in ANSWER_KINDS


def test_a_bare_word_scores_below_an_explained_answer(judge):
    title = "Why is my query slow?"
    explained = "It scans the whole table, because the filtered column has no index. Add one and run EXPLAIN again."
    assert judge("Indexes.", title).quality < judge(explained, title).quality


@pytest.mark.parametrize(
    "padding", ["👍" * 30, "." * 40, " ." * 40, "。" * 40, "!" * 40, " ok" * 40, f"<!-- {'words ' * 200}-->"]
)
def test_padding_gains_nothing(judge, padding):
    assert judge("ok" + padding).quality <= judge("ok").quality


def test_a_newcomer_scores_as_a_veteran(judge):
    body = "Raise the proxy's idle timeout."
    assert judge(body, author="veteran") == judge(body, author=None)


def test_another_language_is_not_scored(judge):
    result = judge("Danke, das hat leider nicht geholfen und ich weiß nicht weiter.")
    assert (result.language, result.quality, result.kind, result.non_answer) == ("other", None, None, None)


def test_reasons_come_in_both_languages(judge):
    reason = judge("Thanks a lot, works now!").reasons[0]
    assert (reason.code, reason.raises) == ("reads_thanks", False)
    assert (reason.message("en"), reason.message("zh-hans")) == ("Reads as thanks or agreement", "像是致谢或附和")
