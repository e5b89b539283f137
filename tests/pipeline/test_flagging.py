from datetime import timedelta

from cqa_plugin.analysis.models import starter_models
from cqa_plugin.clock import now
from cqa_plugin.models import QuestionResult, ReplyResult, SiteState
from cqa_plugin.pipeline.learning import flag_threshold
from cqa_plugin.pipeline.learning.flag_threshold import follow_scores, update_threshold


def add_scores(name, scores):
    question, _ = QuestionResult.objects.get_or_create(id="1")
    shared = {"question": question, "state": "current", "model_version": starter_models().version, "written_at": now()}
    ReplyResult.objects.bulk_create(
        ReplyResult(id=f"{name}{number}", predicted_non_answer=score, **shared) for number, score in enumerate(scores)
    )


def flagged():
    update_threshold(starter_models())
    return set(ReplyResult.objects.filter(low_quality=True).values_list("pk", flat=True))


def test_the_rarer_non_answers_are_the_surer_the_model_must_be():
    add_scores("sure", [0.9999] * 5)
    add_scores("likely", [0.96])
    assert "likely0" in flagged()
    add_scores("answer", [0.02] * 500)
    assert flagged() == {f"sure{number}" for number in range(5)}


def test_on_a_large_forum_old_replies_leave_the_threshold_and_a_recent_one_moves_it(monkeypatch):
    monkeypatch.setattr(flag_threshold, "_SAMPLE", 400)
    add_scores("likely", [0.96] * 5)
    assert flagged()
    add_scores("answer", [0.02] * 500)
    for days, flags in ((30, 5), (1, 0)):
        follow_scores([ReplyResult(written_at=now() - timedelta(days=days))], starter_models())
        assert ReplyResult.objects.filter(low_quality=True).count() == flags


def test_the_precision_target_is_a_setting(configure):
    add_scores("likely", [0.96] * 5)
    assert flagged()
    configure(PRECISION=0.99)
    assert not flagged()


def test_a_rescoring_that_is_under_way_leaves_the_sites_rate_and_flags_alone():
    add_scores("thanks", [0.9999] * 300)
    add_scores("borderline", [0.75] * 100)
    before, rate = flagged(), SiteState.get().base_rate
    assert "borderline0" in before
    ReplyResult.objects.update(model_version="earlier")
    add_scores("rescored", [0.02] * 20)
    assert (flagged(), SiteState.get().base_rate) == (before, rate)
    ReplyResult.objects.update(model_version=starter_models().version)
    flagged()
    assert SiteState.get().base_rate < rate
