import json
import re
import subprocess
import time
import zipfile
from pathlib import Path

import pytest
import requests

CHECKOUT = Path(__file__).parents[2]
PATIENCE_SECONDS = 120


def test_the_wheel_holds_every_file_of_the_package(wheel):
    files = (path for path in (CHECKOUT / "cqa_plugin").rglob("*") if path.is_file() and path.suffix != ".pyc")
    packed = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    assert packed == {path.relative_to(CHECKOUT).as_posix() for path in files}


def test_analyze_scores_both_languages(installed):
    forum = (CHECKOUT / "tests" / "cli" / "forum.jsonl").read_bytes()
    run = subprocess.run([installed.cqa, "analyze"], input=forum, capture_output=True, **installed.options)
    assert (run.returncode, run.stderr.decode()) == (0, "")
    english, _, chinese, _ = map(json.loads, run.stdout.splitlines())
    assert english["intent"]["level1"] == chinese["intent"]["level1"] == "reason"
    assert chinese["answers"][0]["quality"] > chinese["answers"][1]["quality"]


@pytest.fixture
def demo_url(installed, tmp_path):
    command = [installed.cqa, "demo", "--port", "0", "--data", tmp_path / "data"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **installed.options) as server:
        try:
            addresses = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in server.stdout)
            address = next(filter(None, addresses), None)
            assert address, "the demo ended before it served"
            yield address[0]
        finally:
            server.kill()


def test_the_demo_scores_a_new_post(demo_url):
    browser = requests.Session()
    browser.trust_env = False  # no proxy

    def submit(url, **fields):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(url).text)[1]
        response = browser.post(url, data=fields | {"csrfmiddlewaretoken": token})
        response.raise_for_status()
        return response

    page = browser.get(f"{demo_url}/sign-in/").text
    assets = re.findall(r'(?:href|src)="(/static/[^"]+)"', page)
    assert {browser.get(demo_url + asset).status_code for asset in assets} == {200}
    submit(f"{demo_url}/sign-in/", role="moderator")
    category = re.search(r'<option value="(\d+)"', browser.get(f"{demo_url}/ask/").text)[1]
    thread = submit(f"{demo_url}/ask/", title="Why does my kettle whistle?", category=category)
    assert "/questions/" in thread.url

    deadline = time.monotonic() + PATIENCE_SECONDS
    while "Risk of going unanswered" not in browser.get(thread.url).text:
        assert time.monotonic() < deadline, "the question was not scored"
        time.sleep(0.5)
