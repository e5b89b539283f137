"""None of these posts is in the training data."""

import pytest

from cqa_plugin.analysis.threads import Reply, Thread

TITLE = "Why does my printer go offline after sleep?"
ANSWER = (
    "The printer gets a new address when its lease runs out. Reserve a fixed address for it in the settings of your "
    "router, and then add it again under that address."
)
FILLER = (
    "Great question! A printer going offline after sleep is a common concern for many users, and there are many "
    "factors that can play a part. It is important to understand the cause in order to take the right steps. Good luck!"
)
OWN_QUESTION = "Sorry to jump in, my laptop battery drains overnight when it is off. How do I fix that?"
ERROR = (
    "I get the same error: the spooler could not reach the device on port 9100 and has set it offline until it answers"
)


def harm(analyzer, author, body, before=ANSWER, title=TITLE):
    replies = Reply(id="1", body=before, author="ben"), Reply(id="2", body=body, author=author)
    return (
        analyzer.analyze(Thread(id="", title=title, author="ada", markup="markdown", replies=replies)).replies[1].harm
    )


@pytest.mark.parametrize(("body", "expected"), [(ANSWER, "copy"), (FILLER, "filler"), (OWN_QUESTION, "hijack")])
def test_harm_is_done_by_a_member_who_is_new_to_the_thread(analyzer, body, expected):
    assert [harm(analyzer, author, body) for author in ("cy", "ben", "ada")] == [expected, None, None]


@pytest.mark.parametrize(
    "body",
    [
        f"> {ANSWER}\n\nThat worked for me too.",
        f"{ANSWER} On Windows, also turn off the SNMP status in the settings of the port.",
        "Which model do you have? I need to know.",
        "I have the same problem with my printer. I tried my other router too. Did I miss a fix?",
        "Where in my router do I reserve an address? I cannot find it.",
        "lol who even prints anything these days??",
        "Printers, eh.",
    ],
)
def test_normal_talk_does_no_harm(analyzer, body):
    assert harm(analyzer, "cy", body) is None


def test_the_same_words_with_another_number_or_a_comment_are_no_copy(analyzer):
    long = f"{ANSWER} {FILLER} {ERROR}."
    assert harm(analyzer, "cy", long, before=long) == "copy"
    assert harm(analyzer, "cy", long.replace("9100", "631"), before=long) != "copy"
    assert harm(analyzer, "cy", f"{long} But is that not just as true of any other device?", before=long) != "copy"


def test_only_a_request_for_help_can_be_hijacked(analyzer):
    assert harm(analyzer, "cy", OWN_QUESTION, title="Announcing version 2.0 of our printer driver") is None
