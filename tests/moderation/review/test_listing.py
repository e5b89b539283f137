import pytest

from cqa_plugin.demo.models import Answer
from cqa_plugin.hosts import get_adapter
from cqa_plugin.models import QuestionResult, ReplyResult, SiteState, Verdict
from cqa_plugin.needs_help import corrections
from cqa_plugin.pipeline.batches import drain
from cqa_plugin.pipeline.learning.training import training_threads
from tests.posts import ADVERT, GOOD, ask, category, plant_campaign, reply, scored, user

OWN_QUESTION = "Unrelated, but does anyone know how I can export my contacts to a new phone?"


def offers(desk, query=""):
    return [(item["type"], item["id"], item["action"]) for item in desk.listing(query)]


def spam_thread(chance=0.9, **fields):
    question = ask("Cheap watches for sale", ADVERT, **fields)
    drain()
    QuestionResult.objects.filter(pk=question.pk).update(predicted_purpose="spam", predicted_spam=chance)
    return question


def harmful(harm, kind, **scores):
    answer = scored(ask(), kind=kind)
    ReplyResult.objects.filter(pk=answer.pk).update(harm=harm, **scores)
    return str(answer.pk)


def test_the_queue_goes_by_harm_and_offers_what_fits(desk, configure):
    configure(REVIEW_KINDS={"qa": ["spam", "copy", "hijack", "filler", "me_too"]})
    bump, hijack, filler = harmful("", "me_too"), harmful("hijack", "question"), harmful("filler", "off_topic")
    copy = harmful("copy", "good", predicted_low_quality=False)
    sure, doubtful = (harmful("", "spam", predicted_spam=chance) for chance in (0.99, 0.6))
    thread = spam_thread()
    plant_campaign()
    campaign, *rest = offers(desk)
    assert campaign[::2] == ("campaign", "hide")
    assert rest == [
        ("reply", sure, "hide"),
        ("question", str(thread.pk), "hide"),
        *(("reply", id, "hide") for id in (doubtful, copy, filler)),
        ("reply", hijack, "redirect"),
        ("reply", bump, "leave"),
    ]
    assert [item for page in (1, 2, 3) for item in offers(desk, f"page_size=3&page={page}")] == [campaign, *rest]
    assert [node.text().split()[0] for node in desk.page().css("[data-offer]")] == [*["Hide"] * 6, "Ask", "Leave"]


@pytest.mark.parametrize("mode", ["qa", "discussion"])
def test_normal_talk_is_not_queued_by_default(desk, mode):
    category(mode, mode=mode).moderators.add(desk.user)
    question = ask(category=category(mode))
    talk = [scored(question, kind=kind) for kind in ("thanks", "me_too", "question", "off_topic", "link_only")]
    assert desk.listing() == [] and len(desk.listing("show=flagged")) == len(talk)


def test_a_copy_and_a_new_question_are_queued_but_a_request_for_details_is_not(desk):
    question = ask()
    reply(question)
    copy, hijack = reply(question, GOOD.replace("`", ""), author=user("cy")), reply(question, OWN_QUESTION, author=None)
    details = reply(question, "Which version do you use? Can you post your settings?", author=user("di"))
    drain()
    ReplyResult.objects.filter(pk__in=[hijack.pk, details.pk]).update(predicted_low_quality=True)
    assert offers(desk) == [("reply", str(copy.pk), "hide"), ("reply", str(hijack.pk), "redirect")]


def test_the_askers_thanks_for_a_fix_offers_to_mark_it(desk, strict):
    question = ask()
    fix, thanks = reply(question), scored(question, author=question.author)
    solved = {"predicted_purpose": "help", "predicted_state": "solved", "predicted_solution": str(fix.pk)}
    QuestionResult.objects.update(**solved)
    assert offers(desk) == [("reply", str(thanks.pk), "mark_solution")]
    offered = desk.client.get(desk.page().css_first("a[data-offer]").attributes["href"])
    assert "Your proxy closes idle connections" in offered.content.decode()


def test_a_forum_that_cannot_hide_is_offered_the_verdict_alone(desk, monkeypatch):
    thread = spam_thread()
    monkeypatch.setattr(get_adapter(), "can_hide_threads", False)
    assert offers(desk) == [("question", str(thread.pk), "reject")]
    assert desk.post(f"questions/{thread.pk}/verdict/", verdict="spam", hide=True).status_code == 409
    assert not Verdict.objects.exists()


def test_a_question_called_spam_on_the_needs_help_list_comes_first_until_it_is_judged(desk):
    question, predicted = ask(), spam_thread()
    corrections.correct(str(question.pk), desk.user, purpose="spam")
    assert offers(desk) == [("question", str(thread.pk), "hide") for thread in (question, predicted)]
    assert desk.post(f"questions/{question.pk}/verdict/", verdict="spam").status_code == 201
    assert offers(desk) == [("question", str(predicted.pk), "hide")]


def test_spam_in_an_opening_post_is_queued_at_any_age_and_keeps_to_the_filters(desk):
    thread = spam_thread(created=None)
    spam_thread(category=category("Other"))
    for query in ("", "kind=spam&kind=thanks", "search=watches", "show=flagged"):
        assert offers(desk, query) == [("question", str(thread.pk), "hide")], query
    assert not any(offers(desk, query) for query in ("kind=thanks", "search=clocks", "language=zh", "show=all"))


def test_any_opening_post_can_be_judged_until_it_is_edited(desk):
    question = ask()
    drain()
    (item,) = desk.listing(f"show=all&question={question.pk}")
    judged = desk.post(f"questions/{question.pk}/verdict/", verdict="spam", revision=item["question"]["revision"])
    drain()
    assert judged.status_code == 201 and QuestionResult.objects.get().flagged
    assert (
        "mo gave the verdict “Spam”" in desk.post(f"questions/{question.pk}/verdict/", verdict="fine").json()["detail"]
    )
    question.body += " It happens each night."
    question.save()
    drain()
    assert QuestionResult.objects.get().purpose == "help"
    assert [(entry["reply"], entry["state"]) for entry in desk.get("verdicts/").json()["results"]] == [(None, "lapsed")]


def test_a_thread_that_is_fine_gets_its_own_purpose_back(desk):
    question = ask()
    drain()
    QuestionResult.objects.update(predicted_purpose="spam")
    desk.post(f"questions/{question.pk}/verdict/", verdict="fine")
    assert desk.listing() == [] and QuestionResult.objects.get().needs_help


def test_harmless_replies_of_a_kind_are_cleared_and_restored_as_one_and_teach_nothing(desk):
    thanks, bump = [scored(ask()) for _ in range(3)], scored(ask(), kind="me_too")
    elsewhere, threshold = scored(ask(category=category("Other"))), SiteState.get().threshold
    cleared = desk.post("review/clear/?show=flagged", kind="thanks")
    assert cleared.json()["count"] == 3 and desk.queue("show=flagged") == [bump]
    assert not Answer.objects.filter(hidden=True) and not Answer.objects.get(pk=elsewhere.pk).cqa.verdict
    assert not any(each.label for thread in training_threads() for each in thread.replies)
    assert desk.get("review/summary/").json()["precision"]["count"] == 0 and SiteState.get().threshold == threshold
    assert desk.undo(cleared).status_code == 200
    assert set(desk.queue("show=flagged")) == {*thanks, bump} and not Verdict.standing()


def test_nothing_harmful_is_cleared_unread(desk):
    hijack = harmful("hijack", "question")
    assert desk.post("review/clear/", kind="question").json()["count"] == 0
    assert desk.post("review/clear/", kind="spam").status_code == 400
    assert offers(desk) == [("reply", hijack, "redirect")]
