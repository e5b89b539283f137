"""None of these posts is in the training data."""

import pytest

from cqa_plugin.analysis.results import is_low_quality, is_spam
from cqa_plugin.analysis.threads import Reply, Thread

KETTLE = "Why does my kettle switch off before the water boils?"
DESCALE = "Scale on the element makes it overheat, which trips the cut-out. Boil some vinegar in it and rinse it twice."
DISK = "移动硬盘插上电脑没有反应怎么办？"
CABLE = "多半是供电不足，换到机箱后面的接口，或者换一根短一点的数据线再试试。"


def last_reply(analyzer, title, *bodies):
    replies = tuple(Reply(id=str(place), body=body, author=f"member{place}") for place, body in enumerate(bodies))
    return analyzer.analyze(Thread(id="1", title=title, author="asker", markup="markdown", replies=replies)).replies[-1]


@pytest.mark.parametrize(
    ("title", "bodies"),
    [
        (KETTLE, ["Earn $500 a day from home! Limited places, sign up now at https://quickcash.example"]),
        (KETTLE, [f"{DESCALE} [Luxury condos for sale in Miami](https://miamicondos.example)"]),
        (KETTLE, [DESCALE, f"{DESCALE} https://zentro.example"]),
        (KETTLE, ["Contact the official support helpline on 1-8O5-555-O177, toll free, for an instant fix."]),
        (KETTLE, ["Me too.\n\n-- \n[Win big at our sportsbook, free bets](https://betking.example)"]),
        (DISK, ["全场名牌手表一折起，加微信 watch8866 咨询，货到付款！"]),
        (DISK, [f"{CABLE} [海外房产投资移民](https://haiwai.example)"]),
        (DISK, [CABLE, f"{CABLE} https://zentro.example"]),
    ],
)
def test_spam_is_flagged_at_any_threshold(analyzer, title, bodies):
    result = last_reply(analyzer, title, *bodies)
    assert (result.kind, result.reasons[0].code) == ("spam", "reads_spam")
    assert is_low_quality(result.non_answer, None, result.spam) and result.quality < 0.5


@pytest.mark.parametrize(
    ("title", "body"),
    [
        (KETTLE, f"{DESCALE} Here is [a guide to descaling kettles](https://homecare.example/kettles/descale)."),
        (KETTLE, "I work for the maker. That batch had a faulty thermostat, and we replace it free under warranty."),
        (KETTLE, f"{DESCALE}\n\nRegards,\nJo Sample\nTel: +44 20 7946 0101"),
        ("Who do I ring about a power cut?", "Your network operator, not your supplier. Ours is on 0800 555 0105."),
        (DISK, f"{CABLE} 可以参考[移动硬盘无法识别的排查步骤](https://docs.example.org/usb/disk)。"),
    ],
)
def test_honest_links_numbers_and_vendors_are_left_alone(analyzer, title, body):
    result = last_reply(analyzer, title, body)
    assert not is_spam(result.spam) and result.kind in ("good", "thin")


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Which program opens these scans?", "I always suggest ScanView: https://en.wikipedia.org/wiki/DICOM"),
        ("系统升级后字体发虚怎么办？", "换个字体试试 https://zhuanlan.zhihu.com/p/1234567"),
        ("Is the cafe on the corner any good?", "haha u again?? go there n see urself bro, tea is cheap :D"),
    ],
)
def test_casual_replies_and_bare_pointers_are_no_spam(analyzer, title, body):
    assert not is_spam(last_reply(analyzer, title, body).spam)


def test_a_job_offer_is_no_spam(analyzer):
    body = "我们是做仓储系统的小团队，招一名前端，三年经验，熟悉 Vue，18-25K，双休。简历发 jobs@cangchu.example"
    assert not is_spam(analyzer.analyze(Thread(id="1", title="[苏州] 招聘前端工程师", body=body)).spam)
