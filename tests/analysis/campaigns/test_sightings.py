from datetime import UTC, datetime, timedelta

import pytest

from cqa_plugin.analysis.forum import score_forum
from cqa_plugin.analysis.threads import Reply, Thread

QUESTIONS = [
    ("How do I export a table to a spreadsheet?", "I have a long table and would like to work on it elsewhere."),
    ("Can a report be sent by mail every week?", "My team wants the same figures each Monday. Is there a setting?"),
    ("What is the best way to back up my settings?", "We are moving to a new server soon, and I fear losing them."),
    ("Why is the login page so slow?", "It takes half a minute to appear, though the other pages are quick."),
]
START = datetime(2024, 1, 1, tzinfo=UTC)


def forum(title="{}", body="{}", authors="abcd", days=7, replies=()):
    return [
        Thread(
            id=str(place),
            title=title.format(asked),
            body=body.format(told),
            markup="markdown",
            author=author,
            created=START + timedelta(days=days * place),
            replies=tuple(Reply(id=f"r{place}", body=text, author="helper") for text in replies),
        )
        for place, ((asked, told), author) in enumerate(zip(QUESTIONS, authors, strict=True))
    ]


@pytest.fixture
def campaigns(analyzer):
    def campaigns(threads):
        with score_forum(threads, analyzer) as scored:
            lines = [result.as_json(scored.threshold) for _, result in scored]
        assert all(line["flagged"] and not line["needs_help"] for line in lines if line["campaign"])
        return [line["campaign"] for line in lines]

    return campaigns


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("{} - Marcus Feld Tacoma", "{}"),
        ("Linda Brown Austin: {}", "{}"),
        ("{}", "{}\n\nregards, anand rao pune"),
        ("{} (Joseph Grant Ohio)", "Hi, I am Joseph Grant from Ohio.\n\n{}"),
        ("{} | Blue Harbor Consulting", "{}"),
        ("{}", "{}\n\nCheers from Quillworks"),
        ("{}", "{}\n\nCall +1 (844) 555-0142"),
        ("{}", "{}\n\n[this page](https://bestroofers.example/guide)"),
        ("{}", "{}\n\n深圳鑫达搬家公司"),
        ("{} - Marcus Feld", "{}\n\nTacoma Roofing, 844 555 0142"),
    ],
)
def test_every_post_with_a_planted_mark_is_of_one_campaign(campaigns, title, body):
    (key,) = set(campaigns(forum(title, body, "abca")))
    assert key


@pytest.mark.parametrize(
    "threads",
    [
        pytest.param(forum(body="{}\n\nMarcus Feld, Tacoma", authors="aaaa"), id="one member's signature"),
        pytest.param(forum(body="{}\n\nMarcus Feld, Tacoma", authors=[None] * 4), id="unknown authors"),
        pytest.param(forum(body="{}\n\nBaylor Imaging Lab", days=200), id="colleagues over years"),
        pytest.param(forum(body="{}\n\nBest Regards,\nSaimanta"), id="a greeting and a first name"),
        pytest.param(forum("Snowpark: {}", "{} We run Snowpark."), id="a product that is asked about"),
        pytest.param(forum("{} (Amazon Athena)", replies=["Amazon Athena cannot."]), id="one that helpers name"),
        pytest.param(forum(body="{}\n\nFrobnicatorError: Zyx Qwlib is broken"), id="an error"),
        pytest.param(forum(body="{}\n\nHow did you install it: Helm on Kubernetes"), id="a template's question"),
        pytest.param(forum(body="{}\n\nOr would it work with ClickHouse?"), id="a product in the last line"),
        pytest.param(forum(body="{}\n\nNVIDIA GeForce RTX 4090, 32 GB"), id="a set-up"),
        pytest.param(forum(body="{}\n\nBrowser: Google Chrome"), id="a template's line"),
    ],
)
def test_what_honest_posts_share_is_no_campaign(campaigns, threads):
    assert not any(campaigns(threads))


def test_regulars_who_sign_alike_are_no_campaign(campaigns):
    replies = tuple(Reply(id=name, body="Restart it.", author=name) for name in "abcd")
    helped = [Thread(id=f"h{number}", title="Why does it hang?", author="z", replies=replies) for number in range(3)]
    assert not any(campaigns([*forum(body="{}\n\nBlue Harbor Consulting"), *helped]))


def test_a_name_that_other_questions_mention_in_passing_is_the_forums_subject(campaigns):
    told = f"{QUESTIONS[0][1]} {QUESTIONS[1][1]} It is for my course at Purdue Lafayette.\n\n{QUESTIONS[2][1] * 3}"
    passing = [Thread(id=name, title="Why does it hang?", body=told, markup="markdown", author=name) for name in "xy"]
    assert all(campaigns(forum("{} (Purdue Lafayette)")))
    assert not any(campaigns([*forum("{} (Purdue Lafayette)"), *passing]))
