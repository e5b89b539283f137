import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from cqa_plugin.cli import main


@pytest.fixture
def forum():
    return Path(__file__).parent / "forum.jsonl"


@pytest.fixture
def records(forum):
    return [json.loads(line) for line in forum.read_text(encoding="utf-8").splitlines()]


@pytest.fixture
def write(tmp_path):
    def write(records, name="threads.jsonl"):
        (tmp_path / name).write_text("".join(json.dumps(record) + "\n" for record in records))
        return tmp_path / name

    return write


@pytest.fixture
def cqa(capsys):
    """Runs the command in this process, which spares loading the models again."""

    def cqa(*arguments):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return cqa
