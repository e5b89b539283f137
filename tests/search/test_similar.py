"""What a draft finds."""

from pathlib import Path

import pytest
from django.core.management import call_command

from cqa_plugin.archives import read_threads
from cqa_plugin.demo import seed
from cqa_plugin.demo.models import Question
from cqa_plugin.models import QuestionSketch
from cqa_plugin.pipeline.batches import drain
from tests.posts import BODY, TITLE, ask, category, user

DRAFT = "Database connections keep dropping"
OTHER = "How long should green tea steep?"
FORM = """### Describe the bug
{}

### Steps to reproduce
{}

### Environment
Operating system: Windows 11
Browser: Firefox

- [x] I searched the existing topics and read the troubleshooting guide"""


def test_a_close_question_is_found_and_a_distant_one_is_not(similar):
    ask()
    ask(OTHER, "Mine always turns bitter.")
    ask("Which database suits a small shop?", "We sell about ten items a day.")
    drain()
    assert similar(DRAFT) == [TITLE]
    assert similar("Where can I renew a passport?") == similar("Help, a question") == []


@pytest.mark.parametrize(
    ("draft", "title"),
    [
        ("Refrigerator hums loudly, what causes it?", "Why is my fridge making a loud buzzing noise?"),
        (
            "Remove a directory with all its contents in Linux",
            "How do I delete a folder and everything in it on Linux?",
        ),
        ("Why does my bike chain slip?", "Why does my bicycle chain skip when I pedal hard?"),
        ("移动电源能带上飞机吗？", "坐飞机可以带充电宝吗？"),
        ("Thunderbrid calender reminders not showing", "Thunderbird calendar reminders never appear"),
        ("篮牙耳机链接后没声音", "蓝牙耳机连接后没有声音怎么办？"),
        ("印表機和打印機為什麼無法連接", "升级系统后打印机无法连接"),
        ("Problems after upgrading to v7.14.2", "Sync broken since 7.14.2"),
        ("ORA-01555 snapshot too old, how to avoid it", "Query dies with ORA-01555 overnight"),
        ("What does max_wal_senders control?", "Replica will not start: max_wal_senders"),
        ("Setup stops with 0x80070005", "安装时提示 0x80070005，怎么办？"),
    ],
)
def test_other_words_a_typo_or_a_rare_token_alone_find_the_thread(similar, draft, title):
    ask(title, "")
    ask()
    drain()
    assert similar(draft) == [title]


def test_a_shared_rare_token_does_not_lead_the_same_question(similar):
    titles = ["The calendar shows no reminders", "Sync broken since 7.14.2"]
    for title in titles:
        ask(title, "")
    drain()
    assert similar("Calendar reminders are not shown in 7.14.2") == titles


def test_a_code_in_a_pasted_log_is_found(similar):
    ask("Nightly job fails", "It ends like this:\n\n```\nERROR at line 1: ORA-01555\n```")
    drain()
    assert similar("What is ORA-01555?") == ["Nightly job fails"]


def test_another_code_in_the_same_frame_counts_against_a_match(similar):
    titles = [f"Windows update fails with error {code}" for code in ("0x80070005", "0x800f0922")]
    for title in titles:
        ask(title, "")
    drain()
    assert similar("Error 0x800f0922 during Windows update") == titles[1:]
    assert similar("Error 0x8024a105 during Windows update") == []
    assert len(similar("An error during Windows update")) == 2


def test_a_template_and_a_prefix_count_for_nothing(similar):
    ask("[Bug report] Invoice total is wrong", FORM.format("The sum is off.", "Open an invoice."))
    drain()
    assert similar("[Bug report] Calendar skips Mondays", body=FORM.format("No Monday.", "Open week view.")) == []
    assert similar("Wrong total on my invoice") == ["[Bug report] Invoice total is wrong"]


def test_rewordings_find_the_demos_threads_and_other_subjects_find_none(db, similar):
    seed.seed()
    call_command("cqa_backfill", verbosity=0)
    titles = {thread.id: thread.title for thread in read_threads(seed.THREADS)}
    rows = [line.split("\t") for line in Path(__file__).with_name("rewordings.tsv").read_text("utf-8").splitlines()]
    missed = [draft for id, draft in rows if id != "-" and similar(draft)[:1] != [titles[id]]]
    assert len(missed) <= 4, missed
    offered = [draft for id, draft in rows if id == "-" and similar(draft)]
    assert len(offered) <= 2, offered


def test_the_index_follows_edits_and_deletes(similar):
    question = ask()
    drain()
    question.title, question.body = OTHER, "Mine always turns bitter."
    question.save()
    drain()
    assert (similar(DRAFT), similar("Steeping time for green tea")) == ([], [OTHER])
    question.delete()
    drain()
    assert not QuestionSketch.objects.exists()
    assert similar("Steeping time for green tea") == []


def test_many_deleted_twins_crowd_out_nothing(similar):
    ask()
    twins = [ask(DRAFT, "") for _ in range(40)]
    drain()
    assert similar(DRAFT) == [DRAFT] * 5
    for twin in twins:
        twin.delete()
    drain()
    assert similar(DRAFT) == [TITLE]


def test_only_what_this_user_may_see_now_is_shown(similar):
    question = ask(category=category("Members", members_only=True))
    drain()
    assert (similar(DRAFT), similar(DRAFT, user("ben"))) == ([], [TITLE])
    Question.objects.filter(pk=question.pk).update(hidden=True)  # sends no signal
    assert similar(DRAFT, user("ben")) == []


def test_closer_questions_that_the_user_may_not_see_crowd_out_nothing(similar):
    ask()
    for _ in range(40):
        ask(DRAFT, "", category=category("Members", members_only=True))
    drain()
    assert similar(DRAFT) == [TITLE]


def test_a_post_is_never_offered_to_itself(similar):
    question = ask()
    drain()
    for editing in (str(question.pk), f"/questions/{question.pk}/edit/"):
        assert similar(DRAFT, editing=editing) == []
    for editing in ("0", "/ask/", f"/categories/{question.pk}/", f"/questions/{question.pk}0/", "/" + "9" * 99):
        assert similar(DRAFT, editing=editing) == [TITLE]
    assert similar(TITLE, question.author, body=BODY) == []
    assert similar(TITLE, user("ben"), body=BODY) == similar(DRAFT, question.author) == [TITLE]
