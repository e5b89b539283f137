"""Spam on the written test sets, on sets that people labelled, and wrong flags on real forums."""

import random
from collections import defaultdict

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.results import is_spam
from cqa_plugin.analysis.threads import Thread

from .. import corpus, written
from ..grafts import appended
from ..spam.cases import public_posts
from .section import Section, count_of

SORTS = {
    "plain": "Plain adverts flagged",
    "phone": "Fake support numbers flagged",
    "link": "Help with an unrelated link flagged",
    "copy": "Copied answers with a link flagged",
    "question": "Adverts worded as questions flagged",
    "": "Honest posts of those threads flagged",
    "idle harm": "Automatic replies and filler offered for hiding",
    "idle": "Questions still listed after an automatic reply or filler",
}
IDLE = {"auto", "filler"}
CLEAN_FORUMS = {"en": ("slicer", "redash"), "zh": ("zh-muchong",)}


def _on_written(language: str, analyzer: Analyzer) -> dict[str, list[bool]]:
    flags = defaultdict(list)
    for row in written.read(f"{language}-test-spam.txt"):
        result = analyzer.analyze(row.thread)
        for key, chance in [("", result.spam), *((reply.id, reply.spam) for reply in result.replies)]:
            flags[row.tags[key]].append(is_spam(chance))
        flags["idle harm"] += [each.harm == "filler" for each in result.replies if row.tags[each.id] in IDLE]
        if row.thread.state == "waiting" and not IDLE.isdisjoint(row.tags.values()):
            flags["idle"].append(result.decisions(None)["needs_help"])
    return flags


def _on_real(language: str, analyzer: Analyzer) -> tuple[list[bool], list[bool]]:
    results = [analyzer.analyze(thread) for name in CLEAN_FORUMS[language] for thread in corpus.measured(name)]
    return [is_spam(reply.spam) for row in results for reply in row.replies], [is_spam(row.spam) for row in results]


def _on_public(name: str, language: str, spam: bool, analyzer: Analyzer) -> str:
    """Each is taken as the first reply to a real question."""
    hosts, dice = corpus.unlabelled(language, "dev", 300), random.Random(0)
    bodies = [row["body"] for row in public_posts(name, "test") if row["spam"] == spam][:1_000]
    threads = (appended(Thread(id="", title=dice.choice(hosts).title), body, None) for body in bodies)
    return count_of([is_spam(analyzer.analyze(thread).replies[0].spam) for thread in threads])


def measure(analyzer: Analyzer) -> Section:
    flags = [_on_written(language, analyzer) for language in corpus.LANGUAGES]
    replies, questions = zip(*(_on_real(language, analyzer) for language in corpus.LANGUAGES), strict=True)
    sets = (("en-youtube", "en"), ("zh-sms", "zh"))
    return Section(
        {
            **{name: [count_of(each[tag]) for each in flags] for tag, name in SORTS.items()},
            "Real replies flagged (Slicer and Redash; Muchong)": list(map(count_of, replies)),
            "Real questions flagged": list(map(count_of, questions)),
            "Spam flagged (YouTube comments; text messages)": [_on_public(*each, True, analyzer) for each in sets],
            "Other posts of those sets flagged": [_on_public(*each, False, analyzer) for each in sets],
            "Reddit adverts flagged": [_on_public("en-reddit-ads", "en", True, analyzer), None],
        }
    )
