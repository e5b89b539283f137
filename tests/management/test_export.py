import csv
import io
import json

import pytest
from django.core.management import CommandError, call_command

from cqa_plugin.demo.models import Answer, Question
from cqa_plugin.pipeline.batches import drain
from tests.posts import THANKS, TITLE, ask, category, reply, user

pytestmark = pytest.mark.django_db


def export(*arguments):
    call_command("cqa_export", *arguments, stdout=(out := io.StringIO(newline="")))
    return out.getvalue()


def test_a_line_holds_a_thread_with_its_verdicts_and_nothing_hidden(client):
    question = ask()
    thanks, hidden, gone = reply(question, THANKS), reply(question), ask()
    drain()
    category().moderators.add(user("mo"))
    client.force_login(user("mo"))
    client.post(f"/cqa/api/v1/replies/{thanks.pk}/verdict/", {"verdict": "fine"}, content_type="application/json")
    Answer.objects.filter(pk=hidden.pk).update(hidden=True)
    Question.objects.filter(pk=gone.pk).update(hidden=True)
    ask("Not analysed yet?")
    (thread,) = map(json.loads, export().splitlines())
    assert (thread["title"], thread["intent"]["level1"], thread["risk"]) == (TITLE, "reason", question.cqa.risk)
    (answer,) = thread["answers"]
    assert (answer["quality"], answer["kind"], answer["low_quality"], answer["verdict"]) == (1, "good", False, "fine")


def test_in_a_spreadsheet_titles_stay_text_and_chinese_stays_chinese(tmp_path):
    formulas = ['=HYPERLINK("http://example.org")', "+1 or -1?", "-v?", "@ben why?", "\t=1+1", "＝1+1"]
    for title in formulas:
        ask(title)
    reply(ask('打印机为什么\n无法连接, "A";=1？'))
    drain()
    path = tmp_path / "results.csv"
    export("--output", path)
    assert path.read_bytes().startswith(b"\xef\xbb\xbfpost,id,")
    assert export("--format", "csv").encode() == path.read_bytes()
    with path.open(encoding="utf-8-sig", newline="") as file:
        *questions, answer = csv.DictReader(file)
    assert [row["title"] for row in questions[:-1]] == [f"'{title}" for title in formulas]
    assert (answer["post"], answer["question"], answer["risk"]) == ("reply", questions[-1]["id"], "")
    assert answer["title"] == '打印机为什么\n无法连接, "A";=1？'


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot write .*missing"):
        export("--output", tmp_path / "missing" / "results.jsonl")
