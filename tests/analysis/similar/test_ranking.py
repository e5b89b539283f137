"""Which of the threads that are shown comes first."""

from cqa_plugin.analysis.similar.entries import Entry
from cqa_plugin.analysis.similar.ranking import Match, worth_showing
from cqa_plugin.analysis.similar.sketch import Sketch


def match(id, score, likeness=0.35, status="answered"):
    return Match(
        entry=Entry(id=id, key=0, sketch=Sketch(language="en"), status=status),
        likeness=likeness,
        fits=likeness >= 0.3,
        score=score,
        measures={"other_code": 0},
    )


def shown(*matches):
    return [each.entry.id for each in worth_showing(matches)]


def test_the_same_question_leads_a_general_thread_that_scores_higher():
    assert shown(match("general", 9), match("next", 8), match("twin", 7, 0.6)) == ["twin", "general", "next"]


def test_an_open_twin_or_a_thread_that_does_not_fit_never_leads_an_answer():
    others = match("open", 9, 0.9, "open"), match("loose", 9, 0.2)
    assert shown(*others, match("answer", 7)) == ["answer", "loose", "open"]


def test_the_likest_answer_is_shown_however_many_score_higher():
    assert shown(*(match(id, 9) for id in "abcde"), match("twin", 7, 0.6)) == ["twin", *"abcd"]


def test_many_open_twins_crowd_out_no_answer():
    twins = (match(id, 9, 0.9, "open") for id in "abcd")
    assert shown(*twins, match("x", 7), match("y", 6), match("z", 5)) == [*"xyzab"]
