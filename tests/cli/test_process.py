"""What only a real process shows: pipes, locales and imports."""

import gzip
import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest

CQA = [sys.executable, "-m", "cqa_plugin.cli"]
ASCII_LOCALE = {
    "LC_ALL": "C",
    "PYTHONCOERCECLOCALE": "0",
    "PYTHONUTF8": "0",
    "DJANGO_SETTINGS_MODULE": "no.such.module",
}


def test_a_pipe_is_scored_quietly_in_any_locale_without_django(forum):
    data, environment = gzip.compress(forum.read_bytes()), os.environ | ASCII_LOCALE
    run = subprocess.run([*CQA, "analyze"], input=data, capture_output=True, env=environment)
    assert (run.returncode, run.stderr) == (0, b"")
    assert [json.loads(line)["id"] for line in run.stdout.decode().splitlines()] == ["1", "2", "三", "4"]


def test_a_closed_pipe_ends_the_command_quietly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*CQA, "analyze", "/dev/stdin"], **pipes) as process:
        process.stdout.close()
        _, errors = process.communicate(b'{"id": 1, "title": "Why?"}')
    assert (process.returncode, errors) == (141, b"")


def test_help_loads_no_heavy_library():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", *CQA[1:], "analyze", "-h"], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "--models DIR" in run.stdout
    assert imported & {"argparse", "django", "numpy", "py7zr", "sklearn", "spacy"} == {"argparse"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "COMMAND"),
        (["train", "forum.jsonl"], "--out"),
        (["demo", "--port", "70000"], "is no port"),
        (["evaluate", "forum.jsonl", "--since", "May"], "is no ISO 8601 date"),
    ],
)
def test_wrong_arguments_are_explained(cqa, capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        cqa(*arguments)
    assert cause in capsys.readouterr().err.splitlines()[-1]


def test_the_version_needs_no_command():
    done = subprocess.run([*CQA, "--version"], capture_output=True, text=True, check=True)
    assert done.stdout == f"cqa-plugin {version('cqa-plugin')}\n"
