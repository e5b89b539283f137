import json
import re

from cqa_plugin.analysis.models import starter_models

TITLES = [
    {"title": "Why is the sky blue?", "level1": "reason"},
    {"title": "Why do cats purr?", "level1": "location"},
] * 10


def test_each_file_gets_the_figures_that_it_can_give(cqa, forum, write):
    run = cqa("evaluate", forum, write(TITLES), "--json")
    report = json.loads(run.out)
    threads, titles = report["files"]
    assert (run.status, run.err, report["models"]) == (0, "", starter_models().version)
    assert (list(threads), list(titles)) == (["file", "quality", "risk"], ["file", "intent"])
    assert list(threads["quality"]) == ["all", "en", "zh"]
    assert threads["quality"]["all"]["figures"]["map"] == {"value": 1, "low": None, "high": None}
    assert threads["risk"]["all"]["counts"] == {"threads": 3, "not_scored": 0}
    accuracy = titles["intent"]["all"]["figures"]["level1_accuracy"]
    assert 0.2 < accuracy["low"] < accuracy["value"] == 0.5 < accuracy["high"] < 0.8


def test_the_table_shows_values_with_their_intervals(cqa, write):
    path = write(TITLES)
    *_, heading, titles, not_scored, accuracy = cqa("evaluate", path).out.splitlines()
    assert (heading, titles, not_scored) == (f"{path}: intent", "  titles           20", "  not scored       0")
    assert re.fullmatch(r"  level1 accuracy  0\.500 \[0\.[23]\d\d, 0\.[67]\d\d\]", accuracy)


def test_older_threads_can_be_left_out(cqa, forum):
    [report] = json.loads(cqa("evaluate", forum, "--since", "2024-01-10", "--json").out)["files"]
    assert report["quality"]["all"]["counts"]["labelled_replies"] == 2
    assert "risk" not in report


def test_a_file_with_nothing_to_measure_says_so(cqa, records, write):
    run = cqa("evaluate", write(records[1:2]))
    assert (run.status, run.out) == (1, "")
    assert "nothing to measure" in run.err
