"""Real drafts' first suggestions, as a replay of their forum gave them.

python -m benchmarks.similar_first             how many drafts get one, and how many of those were judged useful
python -m benchmarks.similar_first --sheet en  those that have no verdict yet, to read

Verdicts are model-labelled. They stand in similar_first_verdicts.tsv: the site, draft and thread, then 1 where it is
the same problem or clearly useful. No weight or cut-off was tuned on these drafts.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cqa_plugin.analysis.similar.replay import Replay
from cqa_plugin.analysis.text.excerpts import plain_excerpt
from training import corpus
from training.similar.linked import lives

SITES = {"en": ("slicer", "redash"), "zh": ("zh-muchong", "zh-zhidao-insurance", "zh-v2ex")}
VERDICTS = Path(__file__).with_name("similar_first_verdicts.tsv")
_DRAWN, _JUDGED = 300, 100


class Offer(NamedTuple):
    site: str
    draft: str
    thread: str | None = None
    answer: str | None = None


def offers(language: str) -> list[Offer]:
    """For drafts drawn evenly from the reserved threads of each forum's newer half, in a shuffled order."""
    pool = [
        (site, thread.id)
        for site in SITES[language]
        for thread in corpus.threads(f"forums/{site}")[len(lives(site)) // 2 :]
        if corpus.is_measured(thread.title)
    ]
    drawn = random.Random(1).sample(pool, _DRAWN)
    found = {offer[:2]: offer for site in SITES[language] for offer in _replayed(site, set(drawn))}
    return [found[each] for each in drawn]


def _replayed(site: str, drawn: set[tuple[str, str]]) -> Iterator[Offer]:
    replay = Replay(lives(site))
    for life in (replay.lives[key] for key in replay):
        if (site, life.id) in drawn:
            shown = replay.similar(life, replay.matches(life))
            yield Offer(site, life.id, *(shown[0].values() if shown else ()))


def verdicts() -> dict[tuple[str, ...], bool]:
    rows = [line.split("\t") for line in VERDICTS.read_text().splitlines()] if VERDICTS.exists() else []
    return {tuple(row[:3]): row[3] == "1" for row in rows}


def sheet(language: str) -> None:
    by_id = {site: {thread.id: thread for thread in corpus.threads(f"forums/{site}")} for site in SITES[language]}
    known, length = verdicts(), 420 if language == "en" else 160
    for offer in [each for each in offers(language) if each.thread][:_JUDGED]:
        if offer[:3] not in known:
            threads = by_id[offer.site]
            print(*offer[:3], sep="\t")
            for name, post in (("Draft", threads[offer.draft]), ("Offered", threads[offer.thread])):
                print(f"  {name}: {post.title} | {plain_excerpt(post.body, post.markup, length)}")
            for reply in threads[offer.thread].replies:
                if reply.id == offer.answer:
                    print(f"  Its answer: {plain_excerpt(reply.body, 'html')}")


def report() -> None:
    known = verdicts()
    for language in SITES:
        made = [each for each in offers(language) if each.thread]
        judged = [known[each[:3]] for each in made[:_JUDGED] if each[:3] in known]
        print(
            f"{language}: {len(made) / _DRAWN:.0%} of drafts get one; {sum(judged)} of {len(judged)} judged are useful"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sheet", choices=SITES)
    if language := parser.parse_args().sheet:
        sheet(language)
    else:
        report()
