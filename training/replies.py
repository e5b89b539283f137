"""Threads as the reply network and the state model learn from them."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
import torch

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.labels import KINDS, PURPOSES, STATES
from cqa_plugin.analysis.linear import Example
from cqa_plugin.analysis.network import Passage
from cqa_plugin.analysis.quality.features import ThreadFeatures
from cqa_plugin.analysis.text.encoder import REPLY_ENDS, encoder, excerpt
from cqa_plugin.analysis.threads import Thread

from . import corpus, written
from .encoders.model import Checkpoint, normed
from .grafts import GRAFT, Grafter

UNLABELLED_THREADS = {"en": 15_000, "zh": 9_000}
MOST_REPLIES_A_THREAD = 8
CONTINUED_THREADS = 4_000
Teachers = dict[str, Checkpoint]


@dataclass(frozen=True)
class Row:
    example: Example
    passage: Passage
    by_asker: bool
    kind: int | None


@dataclass(frozen=True, kw_only=True)
class Story:
    opening: Passage | None
    """None where only the kinds of `rows` are to be learned."""
    rows: list[Row]
    asker_known: bool
    is_real: bool
    state: int | None = None
    taught_kinds: np.ndarray | None = None
    taught_states: np.ndarray | None = None
    """The checkpoint's chances after each post, times its chance that the thread asks for help."""


def story_of(thread: Thread, analyzer: Analyzer, teachers: Teachers | None = None, *, whole: bool = True) -> Story:
    """Unless `whole`, it has only the replies with a kind."""
    features = ThreadFeatures(thread, *analyzer.understand(thread), analyzer.reader)
    question = features.question
    places = [
        place
        for place, reply in enumerate(thread.replies)
        if (whole or reply.kind) and features.language(place) != "other"
    ]
    rows = [
        Row(
            replace(features.example(place), words=()),
            features.passage(place),
            thread.is_by_asker(reply),
            KINDS.index(reply.kind) if reply.kind else None,
        )
        for place, reply in ((place, thread.replies[place]) for place in places)
    ]
    story = Story(
        opening=Passage.of_question(question) if whole and question.language != "other" else None,
        rows=rows,
        asker_known=thread.author is not None,
        is_real=not thread.id.startswith(corpus.WRITTEN) and all(reply.id != GRAFT for reply in thread.replies),
        state=STATES.index(thread.state) if thread.state else None,
    )
    return _taught(story, features, places, teachers[question.language]) if teachers and story.opening else story


@torch.no_grad()
def _taught(story: Story, features: ThreadFeatures, places: list[int], teacher: Checkpoint) -> Story:
    """The exported transformer is the checkpoint's own, and several times as quick."""
    language = features.question.language
    texts = [excerpt(text.plain, text.document, *REPLY_ENDS[language]) for text in map(features.text, places)]
    posts = [features.question.encoded, *map(encoder(language).encode, texts)]
    means, lengths = torch.tensor(np.array([post.means[-1] for post in posts])), [post.pieces for post in posts]
    kinds, states = teacher.follow(
        means, torch.tensor(lengths), torch.tensor([True] + [r.by_asker for r in story.rows])
    )
    asks = teacher.purp(normed(means[0])).softmax(0)[PURPOSES.index("help")]
    return replace(story, taught_kinds=kinds[1:].softmax(1).numpy(), taught_states=(states.softmax(1) * asks).numpy())


def real_stories(language: str, analyzer: Analyzer, teachers: Teachers) -> list[Story]:
    """Those with labelled replies, those with a labelled state, and many with neither."""
    with_kinds = [t for t in corpus.labelled_threads(language, "train") if not t.id.startswith(corpus.WRITTEN)]
    with_states = [thread for _, thread in corpus.threads_with_purposes(language, "train")]
    labelled = {thread.title for thread in with_kinds + with_states}
    others = [
        replace(thread, replies=thread.replies[:MOST_REPLIES_A_THREAD])
        for thread in corpus.unlabelled(language, "train", UNLABELLED_THREADS[language])
        if thread.replies and thread.title not in labelled
    ]
    return [story_of(thread, analyzer, teachers) for thread in with_kinds + with_states + others]


def _without_disguised_spam(row: written.Written) -> Thread:
    return replace(row.thread, replies=tuple(r for r in row.thread.replies if row.tags[r.id] not in written.DISGUISED))


def written_stories(language: str, analyzer: Analyzer) -> list[Story]:
    rows, dice = written.of_split(language, "train"), random.Random(0)
    threads = list(map(_without_disguised_spam, rows))
    grafter = Grafter(language, corpus.unlabelled(language, "train", 4_000), rows, "train")
    starts = threads + [thread for _, thread in corpus.threads_with_purposes(language, "train")]
    starts = [thread for thread in starts if thread.state in ("waiting", "askers_turn", "answered")]
    whole = [*threads, *grafter.continued(starts, min(CONTINUED_THREADS, 8 * len(rows)))]
    whole += [grafter.marked_solved(thread) for thread in dice.sample(starts, len(starts) // 12)]

    plain = corpus.written_threads(language)
    labelled = [t for t in corpus.labelled_threads(language, "train") if not t.id.startswith(corpus.WRITTEN)]
    adverts = [reply for thread in plain for reply in thread.replies if reply.kind == "spam"]
    parts = [
        *plain,
        *(_variant(thread, dice) for thread in plain),
        *grafter.moved(adverts + grafter.posts("plain", "phone", "abuse", "auto", "filler"), 2),
        *(grafter.padded() for _ in grafter.posts("filler") * 6),
        *(grafter.signed(_up_to_a_label(thread, dice)) for thread in labelled[::5] if thread.replies),
    ]
    return [story_of(thread, analyzer) for thread in whole] + _parts(parts, analyzer)


def _parts(threads: Iterable[Thread], analyzer: Analyzer) -> list[Story]:
    return [story for thread in threads if (story := story_of(thread, analyzer, whole=False)).rows]


def _up_to_a_label(thread: Thread, dice: random.Random) -> Thread:
    *earlier, last = thread.replies[: dice.randint(1, len(thread.replies))]
    return replace(thread, replies=(*(replace(reply, kind=None) for reply in earlier), last))


def _variant(thread: Thread, dice: random.Random) -> Thread:
    """A written thread again, with what must not change a kind: a body, another order, a token of code in spam."""
    replies = [
        replace(reply, body=f"{reply.body}\n\n```\n{'x' * dice.randint(3, 40)}\n```") if reply.kind == "spam" else reply
        for reply in thread.replies
    ]
    body = " ".join([thread.title] * dice.randint(1, 5))
    return replace(thread, body=body, replies=tuple(dice.sample(replies, len(replies))))


def labelled_rows(language: str, split: str, analyzer: Analyzer) -> list[Row]:
    return [row for story in _parts(corpus.labelled_threads(language, split), analyzer) for row in story.rows]
