"""Who is likely to answer a question: the members who have lately been answering, and questions like it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from cqa_plugin.analysis.weights import Floats

from .sketch import WIDTH, unit

WINDOW = 2_000
"""How many of the newest replies are looked at."""
MOST_NAMED = 3
NO_HELP = ("me_too", "thanks", "off_topic")
"""A reply of these kinds makes no one a helper."""
GONE_AFTER, _LEFT_AFTER = 30, 180  # days without a reply

# A conditional logit, fitted on the older three quarters of the Redash and Slicer forums.
_WEIGHTS = {"lately": 0.43, "on_the_like": 0.16, "usual_likeness": 0.63, "idle": -0.19, "asker": 1.0, "category": 0.3}
_PROMPT = 8  # days after the question
_DOUBT = 3  # threads, which a member's own record must outweigh
_RAREST_CATEGORY = 0.02
_MOST_EXAMPLES = 6
_SPAMMERS_SHARE = 0.2
_PER_INVITATION = 0.7  # in log odds, so that each halves a member's claim to the next


class Subject(NamedTuple):
    """A question. Times here are in days since 1970, or None where the forum has none."""

    id: str
    author: str
    category: str
    posted: float | None
    language: str
    vector: bytes
    """Of its sketch."""


class Visit(NamedTuple):
    """A member's reply in someone else's thread."""

    reply: str
    thread: str
    member: str
    at: float | None
    is_spam: bool = False


class Helper(NamedTuple):
    member: str
    score: float
    """The log odds of a reply, up to a constant."""
    idle: float
    """Days since their last reply."""
    dated: bool
    lately: int
    """The threads that they replied in within `GONE_AFTER` days."""
    knows_asker: bool
    likest: list[Visit]
    """Their replies under the questions that are most like this one, if any stand out."""


class Activity:
    """The newest replies, oldest first, with the questions that they are under."""

    def __init__(self, visits: Iterable[Visit], subjects: Mapping[str, Subject]) -> None:
        self._visits = [visit for visit in _without_spammers(list(visits)) if visit.thread in subjects]
        places = {id: place for place, id in enumerate(dict.fromkeys(visit.thread for visit in self._visits))}
        threads = [subjects[id] for id in places]
        self._thread = np.array([places[visit.thread] for visit in self._visits], int)
        self._members, self._member = np.unique([visit.member for visit in self._visits], return_inverse=True)
        self._at = np.array([visit.at for visit in self._visits], float)
        self._first = np.zeros(len(self._visits))  # a long talk in one thread counts once
        self._first[np.unique(self._member * len(threads) + self._thread, return_index=True)[1]] = 1
        self._late = self._at - np.array([each.posted for each in threads], float)[self._thread] > _PROMPT
        self._askers, self._categories, self._languages = (
            np.array([getattr(each, name) for each in threads], str) for name in ("author", "category", "language")
        )
        self._ids = np.array(list(places), str)
        self._vectors = _vectors(threads)

    def __len__(self) -> int:
        return len(self._visits)

    def helpers_for(self, question: Subject, now: float | None, most: int) -> list[Helper]:
        """Best first, and those who seem to have gone last. Never the asker, nor one who had left before they asked."""
        if not self._visits:
            return []
        age = np.fmax(np.array(now, float) - self._at, 0)
        if not np.isnan(self._at).all():
            age[np.isnan(self._at)] = age.max()
        idle = np.full(len(self._members), np.inf)
        np.minimum.at(idle, self._member, age)
        likeness = self._likeness(question)
        measures = self._measures(question, age, likeness) | {"idle": np.log(idle + 0.1)}
        scores = np.sum([weight * measures[name] for name, weight in _WEIGHTS.items()], axis=0)
        order = np.lexsort((-scores, idle > GONE_AFTER))
        waited = now - question.posted if now and question.posted else 0
        eligible = (self._members != question.author) & (idle - waited <= _LEFT_AFTER)
        lately, dated = self._summed(self._first * (age <= GONE_AFTER)), self._summed(~np.isnan(self._at))
        return [
            Helper(
                member=str(self._members[n]),
                score=float(scores[n]),
                idle=float(idle[n]),
                dated=bool(dated[n]),
                lately=int(lately[n]),
                knows_asker=bool(measures["asker"][n] > 0),
                likest=self._likest(n, likeness),
            )
            for n in order[eligible[order]][:most].tolist()
        ]

    def _likeness(self, question: Subject) -> Floats:
        """Of each reply's question to this one, in standard deviations. 0 where the two do not compare."""
        comparable = ((self._languages == question.language) & (self._ids != question.id))[self._thread]
        if not comparable.any():
            return np.zeros(len(self))
        cosines = (self._vectors @ _vectors([question])[0])[self._thread]
        usual, spread = cosines[comparable].mean(), max(cosines[comparable].std(), 0.05)
        return np.where(comparable, (cosines - usual) / spread, 0)

    def _measures(self, question: Subject, age: Floats, likeness: Floats) -> dict[str, Floats]:
        first, summed = self._first, self._summed
        prompt, threads, pull = first * ~self._late, summed(first) + _DOUBT, np.exp(2 * likeness)
        same_asker = ((self._askers == question.author) & (self._ids != question.id))[self._thread]
        same_category = (self._categories == question.category)[self._thread]
        in_category = summed(first * same_category) / max(same_category.mean(), _RAREST_CATEGORY)
        return {
            "lately": np.log(summed(prompt * 0.5 ** (age / 14)) + 0.1),
            "on_the_like": np.log(summed(prompt * pull / pull.mean() * 0.5 ** (age / 180)) + 0.1),
            "usual_likeness": summed(first * likeness) / threads,
            "asker": np.log1p(summed(first * same_asker * bool(question.author) * 0.5 ** (age / 60))),
            "category": np.log((in_category + _DOUBT) / threads),
        }

    def _summed(self, values: Floats) -> Floats:
        return np.bincount(self._member, values, len(self._members)).astype(float, copy=False)

    def _likest(self, member: int, likeness: Floats) -> list[Visit]:
        places = np.flatnonzero((self._member == member) & (self._first > 0) & (likeness >= 1))
        return [self._visits[place] for place in places[np.argsort(-likeness[places])][:_MOST_EXAMPLES].tolist()]


def _without_spammers(visits: Sequence[Visit]) -> Iterator[Visit]:
    """Their other replies are often spam that passed. One wrong flag does not count a regular out."""
    replies, spam = Counter(each.member for each in visits), Counter(each.member for each in visits if each.is_spam)
    return (each for each in visits if not each.is_spam and spam[each.member] < _SPAMMERS_SHARE * replies[each.member])


def spread(ranked: Sequence[Helper], loads: Mapping[str, int], could_come: Callable[[Helper], bool]) -> list[Helper]:
    """The few to name. Those who were invited lately give way, and so does the last of the forum's busiest, or the
    same three would stand under every question. Those who have gone are named only where no one else is left."""
    busiest = {each.member for each in sorted(ranked, key=lambda each: -each.lately)[:MOST_NAMED]}
    here = [each for each in ranked if each.idle <= GONE_AFTER] or ranked
    order = sorted(here, key=lambda each: _PER_INVITATION * loads[each.member] - each.score)
    order.sort(key=[each for each in order if each.member in busiest][MOST_NAMED - 1 :].__contains__)
    return list(islice(filter(could_come, order), MOST_NAMED))


def _vectors(questions: Iterable[Subject]) -> Floats:
    data = b"".join(question.vector or bytes(WIDTH) for question in questions)
    return unit(np.frombuffer(data, np.int8).reshape(-1, WIDTH))
