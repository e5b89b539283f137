import json
from datetime import date, timedelta

import pytest

from cqa_plugin.analysis.layer_files import read_folder
from cqa_plugin.analysis.weights import dump
from tests.layers import site_layers


def asked(first_day, count=40):
    """Questions about scanners get no answer. Ids start again in each file."""
    for number in range(count):
        day, device = str(date(2024, 1, 1) + timedelta(first_day + number)), ("printer", "scanner")[number % 2]
        answers = [{"body": "Change the cable.", "author": "helper", "created": day}] * (device == "printer")
        yield {"id": number, "title": f"Why is my {device} slow?", "created": day, "answers": answers}


@pytest.fixture
def files(write):
    """Neither is enough alone."""
    return write(asked(0, 30), "older"), write(asked(30, 30), "newer")


def test_files_are_learned_together_and_the_rest_stays(cqa, files, tmp_path):
    out = tmp_path / "new" / "models"
    run = cqa("train", *files, "--out", out)
    assert (run.status, run.err) == (0, "")
    assert "Learned risk" in run.out and "Too little data to learn quality" in run.out
    assert read_folder(out).quality is None and [path.name for path in out.iterdir()] == ["site.npz"]

    def gap(*options):
        *_, printer, scanner = cqa("analyze", files[1], *options).out.splitlines()
        return json.loads(scanner)["risk"] - json.loads(printer)["risk"]

    assert gap("--models", out) > gap() + 0.1


def test_earlier_models_are_replaced_and_other_files_kept(cqa, files, tmp_path):
    out = tmp_path / "models"
    out.mkdir()
    (out / "site.npz").write_bytes(dump(site_layers()))
    (out / "notes.txt").write_text("mine")
    before = set(out.iterdir())
    assert cqa("train", *files, "--out", out).status == 0
    assert read_folder(out).risk.figures["tested_on"]
    assert (set(out.iterdir()), (out / "notes.txt").read_text()) == (before, "mine")


@pytest.mark.parametrize(("out", "cause"), [(".", "holds no models"), ("site.npz", "cannot write")])
def test_a_strangers_file_is_never_overwritten(cqa, files, tmp_path, out, cause):
    (tmp_path / "site.npz").write_text("mine")
    run = cqa("train", *files, "--out", tmp_path / out)
    assert (run.status, run.out, (tmp_path / "site.npz").read_text()) == (1, "", "mine")
    assert cause in run.err


def test_with_nothing_to_learn_nothing_is_written(cqa, files, write, tmp_path):
    titles = write([{"title": "Why?", "level1": "reason"}])
    before = set(tmp_path.iterdir())
    run = cqa("train", files[0], titles, "--out", tmp_path / "models")
    assert (run.status, set(tmp_path.iterdir())) == (1, before)
    assert "nothing could be learned" in run.err
    assert "holds labelled titles" in run.out


def test_a_part_that_does_worse_than_the_starter_is_not_written(cqa, write, tmp_path):
    threads = list(asked(0, 100))
    for printer, scanner in zip(threads[74::2], threads[75::2], strict=True):  # the forum changes
        printer["answers"], scanner["answers"] = [], [{**printer["answers"][0], "created": scanner["created"]}]
    run = cqa("train", write(threads), "--out", tmp_path / "models")
    assert "Kept the current risk model, as the new one did not beat it" in run.out
    assert run.status == 0
    assert cqa("analyze", write(threads), "--models", tmp_path / "models").out == cqa("analyze", write(threads)).out
