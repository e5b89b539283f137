"""`python -m training` on a tiny sample, in a copy of the project. It needs PyTorch, and no network or data."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from cqa_plugin.analysis.labels import KINDS, PURPOSES
from cqa_plugin.analysis.models import STARTER
from tests.recipe import sample

ROOT = Path(__file__).parents[2]
THREADS = [
    {"id": 1, "title": "Why is my query slow?", "answers": [{"body": "Add an index: https://example.org/docs"}]},
    {"id": 2, "title": "打印机为什么连不上？", "answers": [{"body": "重装一下驱动"}]},
]


def test_the_recipe_rebuilds_every_model(tmp_path):
    for name in ("cqa_plugin", "training"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "docs").mkdir()
    sample.write_pretrained(tmp_path / "pretrained", sample.write_data(tmp_path / "data"))
    sample.shorten_labels(tmp_path / "training/labels", tmp_path / "data")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("CQA_")}
    own = {"CQA_DATA": "data", "CQA_PRETRAINED": "pretrained", "CQA_PASSES": "1"}
    own |= {"PYTHONPATH": str(tmp_path), "OMP_NUM_THREADS": "1"}

    def run(*arguments, text=""):
        command = [sys.executable, "-m", *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=inherited | own, input=text, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout[-500:] + done.stderr[-3_000:]
        return done.stdout

    run("training")
    for shipped in STARTER.iterdir():
        assert (tmp_path / "cqa_plugin/analysis/starter" / shipped.name).read_bytes() != shipped.read_bytes()
    assert "| Needs help: precision |" in (tmp_path / "docs/models.md").read_text("utf-8")
    lines = run("cqa_plugin.cli", "analyze", text="\n".join(map(json.dumps, THREADS))).splitlines()
    for result in map(json.loads, lines):
        assert result["purpose"] in PURPOSES and result["answers"][0]["kind"] in KINDS and 0 < result["risk"] < 1
    assert len(lines) == len(THREADS)
