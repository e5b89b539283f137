import numpy as np
import pytest

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.hints import HintRules
from cqa_plugin.analysis.hints.needs import NEEDS
from cqa_plugin.analysis.hints.outlines import HEADINGS, OUTLINES
from cqa_plugin.analysis.labels import DETAILS
from cqa_plugin.analysis.layer_files import read_stored
from cqa_plugin.analysis.layers import HintLayer, SiteLayers
from cqa_plugin.analysis.learning.hints import learn_hints, requests
from cqa_plugin.analysis.models import starter_models
from cqa_plugin.analysis.threads import Reply, Thread
from cqa_plugin.analysis.translation import translate
from cqa_plugin.analysis.weights import dump

UPGRADE = "Charts are blank since we upgraded", "We upgraded yesterday and now no chart loads on any dashboard."

# A hint, a title, a body that earns the hint, and what its asker then adds.
CASES = [
    ("missing_version", *UPGRADE, "We are on 10.1."),
    ("missing_version", "更新后客户端闪退", "升级到最新版以后，一打开就闪退。", "版本是 5.2。"),
    ("missing_outcome", "Restore of a 9.2 backup fails on Ubuntu", "I get an error each time.", "It is `bad magic`."),
    ("missing_outcome", "Win10 上安装 3.1 版失败", "每次安装都报错，怎么解决？", "报错是 `bad magic`。"),
    ("missing_platform", "平板突然充不了电", "今天早上开始的，换了充电头也不行。", "是 iPad Air。"),
    ("missing_criteria", "Which tablet should I get?", "Any recommendations?", "For drawing, under $400."),
    ("missing_criteria", "求推荐一款平板", "想买一个，哪款好？", "主要画画，预算 3000 元。"),
    ("missing_options", "Which of the two is the better buy?", "I really cannot decide between them.", None),
    ("missing_place", "Is it legal to record a phone call?", "", "I am in Ontario, Canada."),
    ("missing_place", "附近哪里可以办护照", "", "我在杭州。"),
    ("missing_circumstances", "Should I quit my job?", "", None),
]


@pytest.mark.parametrize(("code", "title", "body", "added"), CASES, ids=[case[0] for case in CASES])
def test_a_lacking_detail_is_asked_for_until_it_is_given(hints, code, title, body, added):
    outline = hints(title, body)[code].rewrite
    assert [*hints(title, f"{body}\n\n{outline}")][-1] == "empty_template"
    assert code not in hints(title, f"{body}\n\n{outline.replace(':', ': so').replace('：', '：略')}")
    assert added is None or code not in hints(title, f"{body} {added}")


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("How do I add a second axis to a line chart?", "I want revenue on the left and orders on the right."),
        ("Why does sourdough need a starter?", "Other bread rises with packet yeast."),
        ("My basil wilts every afternoon", "It stands in a south window and I water it each morning."),
        ("Export to CSV is not working after moving the database to a new server", ""),
        ("复利是怎么计算的", "想了解一下它和单利的区别。"),
    ],
)
def test_nothing_is_asked_for_that_would_not_matter(hints, title, body):
    assert hints(title, body) == {}


@pytest.mark.parametrize(
    ("title", "heading"),
    [("Printer won't connect", "steps"), ("Which one?", "options"), ("How do I do this?", "goal")],
)
def test_the_outline_follows_the_form_of_the_question(hints, title, heading):
    assert hints(title, "See title")["no_details"].rewrite.startswith(HEADINGS[heading])


def test_one_hint_names_all_that_a_fault_report_lacks(hints):
    (hint,) = hints("Invoices cannot be printed", "I tried again today and it still does not work.").values()
    named = [name for name, heading in HEADINGS.items() if heading in hint.rewrite and NEEDS[name].code != hint.code]
    assert named and all(NEEDS[name].name in hint.message for name in named)


def test_a_place_that_is_named_is_not_asked_for(hints):
    assert "missing_place" not in hints("Work on a family visa", "Can my wife work on a family visa in Qatar?")


def test_every_need_has_a_heading_in_both_languages():
    assert NEEDS.keys() == HEADINGS.keys() >= {name for names in OUTLINES.values() for name in names}
    assert not any(translate(heading, "zh").isascii() for heading in HEADINGS.values())


def forum(request):
    """Its helpers ask the same of every second question."""
    for number in range(120):
        reply = Reply(id="r", body=request if number % 2 else "Clear the cache and restart it.", author="helper")
        yield Thread(id=str(number), title=f"Report {number} fails to load", body="It hangs.", replies=(reply,))


@pytest.mark.parametrize(
    ("request_", "detail"),
    [("Which release are you running, what version?", "version"), ("Could you share a screenshot?", "screenshot")],
)
def test_a_site_learns_what_its_helpers_ask_for(request_, detail):
    models = starter_models()
    rows = requests(forum(request_), Analyzer(models))
    layer, report = learn_hints(rows, models)
    assert report.adopted
    stored = read_stored(dump(SiteLayers(hints=layer))).hints
    shifts = dict(zip(DETAILS, stored.shifts("en", rows[0].topic), strict=True))
    assert shifts.pop(detail) > 1 and shifts["error"] < 0 and shifts["circumstances"] < 0
    assert stored.shifts("zh", rows[0].topic) is None


def test_a_site_whose_helpers_never_ask_has_too_little_to_learn_from():
    rows = requests(forum("Turn the cache off."), Analyzer(starter_models()))
    layer, report = learn_hints(rows, starter_models())
    assert layer is None and "Too little" in report.message


def test_a_sites_layer_moves_a_hint_but_never_asks_for_what_is_there():
    def message(shift, title, body):
        weights = np.zeros((129, len(DETAILS)), np.float32)
        weights[0, DETAILS.index("version")] = shift
        analyzer = Analyzer(starter_models().with_site(SiteLayers(hints=HintLayer(en=weights))))
        found = analyzer.analyze(Thread(id="", title=title, body=body), hints=HintRules(off=frozenset())).hints
        return next((hint.message for hint in found if hint.code == "missing_version"), None)

    assert message(1.5, *UPGRADE).startswith("Helpers here") and not message(0, *UPGRADE).startswith("Helpers here")
    assert message(1.5, UPGRADE[0], "We upgraded to 10.1 and now no chart loads.") is None
    slow = "Sidebar icons overlap the menu", "On a narrow window the icons are drawn over the menu."
    assert message(1.5, *slow) and not message(-1.5, *slow)
