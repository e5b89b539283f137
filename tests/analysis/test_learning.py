import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.fitting import Gains, fit_linear
from cqa_plugin.analysis.layer_files import FILE_NAME, read_folder, read_stored
from cqa_plugin.analysis.layers import Basis, SiteLayers
from cqa_plugin.analysis.learning import learn
from cqa_plugin.analysis.learning.quality import grades
from cqa_plugin.analysis.learning.risk import Outcome, fit_site
from cqa_plugin.analysis.linear import Example
from cqa_plugin.analysis.models import starter_models
from cqa_plugin.analysis.risk.history import History
from cqa_plugin.analysis.risk.model import RiskModel
from cqa_plugin.analysis.threads import Reply, Thread
from cqa_plugin.analysis.weights import dump

START = datetime(2024, 1, 1, tzinfo=UTC)


def forum(size=160):
    """Nobody answers about scanners here, and the moderators want the help desk named."""
    dice = random.Random(0)
    threads = []
    for number in range(size):
        created, device = START + timedelta(days=number), dice.choice(["printer", "scanner"])
        replies = [
            Reply(id=f"{number}{label}", body=body, label=label, author=label, created=created + timedelta(hours=1))
            for body, label in dice.sample([("Ring the help desk.", "good"), ("Buy a new cable.", "bad")], 2)
        ]
        title = f"Why is my {device} {dice.choice(['slow', 'loud', 'offline'])}?"
        threads.append(
            Thread(id=str(number), title=title, created=created, replies=tuple(replies * (device == "printer")))
        )
    return threads


@pytest.fixture(scope="module")
def learned():
    return learn(forum, starter_models())


def test_risk_learns_the_sites_outcomes(learned):
    analyzer, history = Analyzer(learned.models), History.of(forum())
    questions = [
        Thread(id="new", title=f"Why is my {device} hot?", created=START + timedelta(160))
        for device in ("printer", "scanner")
    ]
    printer, scanner = (analyzer.analyze(question, history.context(question)) for question in questions)
    assert printer.risk < 0.5 < scanner.risk
    assert scanner.risk_reasons[0].raises


def test_quality_learns_the_sites_labels(learned):
    thread = next(thread for thread in forum() if thread.replies)
    results = Analyzer(learned.models).analyze(thread).replies
    assert [result.kind == "good" for result in results] == [reply.label == "good" for reply in thread.replies]


def test_the_figures_come_from_the_newest_threads(learned):
    figures = learned.models.site.risk.figures
    assert figures["tested_on"] == 30 and figures["auc"] > figures["previous_auc"]


def test_a_starter_that_has_learned_the_outcomes_by_heart_is_not_trusted():
    dice = np.random.default_rng(0)

    def noise(count):
        examples = [
            Example({"length": dice.random()}, np.zeros(1), dice.choice(3000, 30, replace=False)) for _ in range(count)
        ]
        return [Outcome("", 0, example, bool(dice.random() < 0.3)) for example in examples]

    seen, unseen = noise(400), noise(200)
    by_heart = fit_linear(
        [row.example for row in seen], [row.unanswered for row in seen], Gains(measures=0.1, vector=0, grams=2)
    )
    model = RiskModel(by_heart, fit_site(seen, RiskModel(by_heart)))
    assert np.std(model.probabilities([row.example for row in unseen])) < 0.1


def test_a_learned_model_survives_storage(learned, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(data := dump(learned.models.site))
    assert len(data) < 100_000
    thread = next(thread for thread in forum() if thread.replies)
    for loaded in map(starter_models().with_site, (read_folder(tmp_path), read_stored(data))):
        assert loaded.version == learned.models.version != starter_models().version
        assert Analyzer(loaded).analyze(thread) == Analyzer(learned.models).analyze(thread)


def test_a_model_that_is_no_better_is_not_adopted(learned):
    undated = {part: replace(getattr(learned.models.site, part), learned_until=None) for part in ("risk", "quality")}
    again = learn(forum, learned.models.with_site(SiteLayers(**undated)))
    assert again.models is None
    assert all("did not beat it" in report.message for report in again.reports[:2])


def test_the_current_model_is_never_tested_on_threads_that_it_learned_from(learned):
    again = learn(forum, learned.models)
    assert again.models is None
    assert all("too few threads are newer" in report.message for report in again.reports[:2])

    risk, quality, _ = learn(lambda: forum(180), learned.models).reports
    assert risk.figures["tested_on"] == 20
    assert quality.figures["tested_on"] == sum(len(thread.replies) for thread in forum(180)[160:])


def test_a_carried_layer_with_no_newer_threads_is_replaced_as_the_bare_starter_would_be(learned):
    old = {part: replace(layer, basis=Basis("other", 1)) for part, layer in vars(learned.models.site).items() if layer}
    carried = learned.models.with_site(SiteLayers(**old))
    assert carried.carried_over == ["risk", "quality"]
    again = learn(forum, carried)
    assert again.reports == learned.reports and again.models.carried_over == []
    assert learn(lambda: forum(180), carried).reports[0].figures["tested_on"] == 20


@pytest.mark.parametrize("size", [0, 12])
def test_too_little_data_changes_nothing(size):
    result = learn(lambda: forum(size), starter_models())
    assert result.models is None
    assert all(report.message.startswith("Too little data") for report in result.reports)


def test_an_answer_that_was_not_accepted_is_not_thereby_bad():
    replies = [
        Reply(id="1", accepted=True),
        Reply(id="2"),
        Reply(id="3", score=7),
        Reply(id="4", score=-2),
        Reply(id="5", score=9, label="bad"),
    ]
    thread = Thread(id="1", title="Why?", replies=tuple(replies))
    assert grades(thread) == ["good", None, "good", "partial", "bad"]
    assert grades(replace(thread, replies=thread.replies[1:])) == [None, None, None, "bad"]
