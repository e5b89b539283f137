"""Questions under which a helper linked to an earlier thread, as a replay of their forum met them."""

import json
import pickle
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.models import starter_models
from cqa_plugin.analysis.similar.lives import Life
from cqa_plugin.analysis.similar.ranking import Match
from cqa_plugin.analysis.similar.replay import Replay
from cqa_plugin.analysis.threads import Thread
from training import corpus


@dataclass(frozen=True)
class Linked:
    id: str
    relevant: set[str]
    matches: list[Match]


def _lines(name: str) -> list[dict]:
    path = corpus.DATA / "similar" / f"{name}.jsonl"
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def with_links(site: str) -> Iterator[Thread]:
    links = {row["reply"]: tuple(row["links"]) for row in _lines(f"links-{site}")}
    for thread in corpus.threads(f"forums/{site}"):
        yield replace(thread, replies=tuple(replace(each, links=links.get(each.id, ())) for each in thread.replies))


@cache
def lives(site: str) -> list[Life]:
    """Kept in the work folder, as Slicer's take minutes. Delete the file after a change to the analysis."""
    path = corpus.WORK / f"lives-{site}.pickle"
    if not path.exists():
        analyzer = Analyzer(starter_models())
        found = [Life.of(thread, analyzer.analyze(thread), analyzer) for thread in with_links(site)]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(found))
    return pickle.loads(path.read_bytes())


def linked_questions(site: str) -> list[Linked]:
    """Oldest first."""
    relevant = {row["query"]: set(row["relevant"]) for row in _lines(f"linked-{site}")}
    replay = Replay(lives(site))
    asked = (replay.lives[key] for key in replay)
    return [Linked(life.id, relevant[life.id], replay.matches(life)) for life in asked if life.id in relevant]
