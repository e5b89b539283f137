"""Results, with the facts that lists filter and sort on. Whether a post is on show, and where, is the host's to say."""

from typing import TYPE_CHECKING, Any

from django.db import models
from django.db.models import F, Q

from cqa_plugin.analysis.labels import OPEN_STATES, PURPOSES, STATES
from cqa_plugin.analysis.reasons import Reason

from .derived import derived
from .fields import HASH_LENGTH, ID_LENGTH, KeyField, MomentField
from .indexes import PartialIndex
from .live import QuestionResultQuerySet, ReplyResultQuerySet

if TYPE_CHECKING:
    from .verdicts import Verdict

SEARCHED = ("current", "searched")
"""The states in which the search offers a post."""
GOOD_ANSWER = Q(state="current") & (Q(verdict="", predicted_kind="good") | Q(verdict="fine"))
"""A current reply whose `kind` is "good", in the columns that an index can hold."""
JUDGED_COLUMNS = ("verdict", "judged_kind", "judged_purpose", "judged_state", "campaign")
"""What moderators said, and what other threads tell. No rescoring writes these."""
# The asker's record and the site's count questions in every category, closed ones too.
_OF_OTHER_THREADS = ("asker_", "site_")


class Result(models.Model):
    class State(models.TextChoices):
        NOTED = "noted"
        """Only the facts are known yet. They give later questions their context."""
        CURRENT = "current"
        SEARCHED = "searched"
        """Analysed for the search alone, as its category's mode says. No list, count or signal has it."""
        WITHDRAWN = "withdrawn"
        """Hidden, unapproved or in a category that is off. Kept, with all that hangs on it, in case it comes back."""

    id = KeyField(max_length=ID_LENGTH, primary_key=True)
    """The host's primary key, as text."""
    state = models.CharField(max_length=9, choices=State.choices, default=State.NOTED)

    category = KeyField(max_length=ID_LENGTH, blank=True)
    mode = models.CharField(max_length=10, blank=True)
    author = KeyField(max_length=ID_LENGTH, blank=True)
    """A user's id. To show a name, use the adapter's `Post.author`."""
    posted_at = MomentField(null=True)
    text_hash = models.CharField(max_length=32, blank=True)
    """Of the post's own text alone, apart from white space."""

    language = models.CharField(max_length=5, blank=True)
    reasons = models.JSONField(default=list)
    truncated = models.BooleanField(default=False)
    predicted_spam = models.FloatField(null=True)
    campaign = KeyField(max_length=HASH_LENGTH, blank=True)
    """Names the spam campaign that the post is part of."""
    error = models.CharField(max_length=100, blank=True)
    """Why the post was set aside with no scores."""
    fingerprint = models.CharField(max_length=32, blank=True)
    model_version = models.CharField(max_length=12, blank=True)
    analysed_at = MomentField(null=True)

    class Meta:
        abstract = True

    def explained(self, language: str, *, for_moderator: bool = False) -> list[dict[str, str]]:
        """The score's main reasons, worded in English or Chinese. By default, those that any reader may see."""
        told = (reason for reason in self.reasons if for_moderator or not reason["code"].startswith(_OF_OTHER_THREADS))
        return [Reason(**reason).as_json(language) for reason in told]


class QuestionResult(Result):
    """`question.cqa` on the host's own objects."""

    tags = models.JSONField(default=list)
    answered_at = MomentField(null=True)
    """When someone other than the asker first replied."""
    came_back_at = MomentField(null=True)
    """When the asker last took up someone else's reply."""
    solved = models.BooleanField(default=False)
    accepted_reply = KeyField(max_length=ID_LENGTH, blank=True)
    closed = models.BooleanField(default=False)

    level1 = models.CharField(max_length=20, blank=True)
    level2 = models.JSONField(default=list)
    level3 = models.JSONField(default=list)
    answer_type = models.CharField(max_length=20, blank=True)
    risk = models.FloatField(null=True)

    purposes = models.JSONField(null=True)
    """The chance of each, before the category's mix of purposes is allowed for."""
    predicted_purpose = models.CharField(max_length=5, blank=True)
    predicted_state = models.CharField(max_length=11, blank=True)
    predicted_solution = KeyField(max_length=ID_LENGTH, blank=True)
    predicted_need = models.FloatField(default=1.0)
    """The chance that it asks for help and has yet to get it."""
    thread_fingerprint = models.CharField(max_length=32, blank=True)
    """Of all that the state depends on: every post, and the verdicts."""

    judged_purpose = models.CharField(max_length=5, blank=True)
    judged_state = models.CharField(max_length=11, blank=True)

    # What the forum or a moderator says wins over the model.
    purpose = derived(
        models.CharField,
        ({"judged_purpose": PURPOSES}, F("judged_purpose")),
        ({"campaign": [""], "solved": [True], "predicted_purpose": ["", "idea", "share"]}, "help"),
        ({"campaign": [""], "predicted_purpose": PURPOSES}, F("predicted_purpose")),
        ({"campaign": [""]}, None),
        otherwise="spam",
    )
    asks_help = derived(models.BooleanField, ({"purpose": ["help"]}, True), otherwise=False)
    """For filters. PostgreSQL expects one row in 200 to meet `purpose="help"`, and plans badly for it."""
    thread_state = derived(
        models.CharField,
        ({"purpose": ["help"], "solved": [True]}, "solved"),
        ({"purpose": ["help"], "judged_state": STATES}, F("judged_state")),
        ({"purpose": ["help"], "predicted_state": STATES}, F("predicted_state")),
        otherwise=None,
    )
    solution = derived(
        models.CharField,
        ({"accepted_reply": [""], "predicted_solution": [""]}, None),
        ({"accepted_reply": [""], "thread_state": ["solved"]}, F("predicted_solution")),
        ({"thread_state": ["solved"]}, F("accepted_reply")),
        otherwise=None,
    )
    needs_help = derived(models.BooleanField, ({"closed": [False], "thread_state": OPEN_STATES}, True), otherwise=False)
    flagged = derived(models.BooleanField, ({"purpose": ["spam"]}, True), otherwise=False)

    objects = QuestionResultQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["posted_at"], name="cqa_question_posted"),
            models.Index(fields=["came_back_at"], name="cqa_question_came_back"),
            models.Index(fields=["author", "posted_at"], name="cqa_question_author"),
            models.Index(fields=["category", "posted_at"], name="cqa_question_category"),
            PartialIndex(fields=["id"], where=~Q(error=""), name="cqa_question_failed"),
            models.Index(fields=["campaign"], name="cqa_question_campaign"),
            models.Index(fields=["predicted_purpose"], name="cqa_question_purpose"),
        ]

    @property
    def intent(self) -> dict[str, object] | None:
        if not self.level1:
            return None
        return {"level1": self.level1, "level2": self.level2, "level3": self.level3, "answer_type": self.answer_type}

    def follow(self, verdict: "Verdict | None") -> None:
        """Store the verdict on the opening post that is now in force, or that none is."""
        self.judged_purpose = verdict.kind if verdict else ""
        self.save(update_fields=["judged_purpose"])


def _overruled(output: type[models.Field], name: str, **by_verdict: Any) -> Any:
    """The predicted score, unless a verdict sets it. A campaign's reply counts as no answer until it is judged."""
    rules = (({"verdict": [verdict]}, value) for verdict, value in by_verdict.items())
    return derived(output, *rules, ({"campaign": [""]}, F(f"predicted_{name}")), otherwise=by_verdict["not_answer"])


class ReplyResult(Result):
    """`answer.cqa` on the host's own objects."""

    question = models.ForeignKey(QuestionResult, models.CASCADE, related_name="replies")
    by_asker = models.BooleanField(default=False)
    by_masked_asker = models.BooleanField(default=False)
    """The asker's, where one of the two posts is anonymous. Only for `by_others`: to show it would unmask them."""
    accepted = models.BooleanField(default=False)
    written_at = MomentField(null=True)
    """When it was posted, or when its text was last seen to change."""

    predicted_quality = models.FloatField(null=True)
    predicted_non_answer = models.FloatField(null=True)
    predicted_kind = models.CharField(max_length=20, blank=True)
    predicted_low_quality = models.BooleanField(default=False)
    """Whether it is spam, or its score reaches the site's threshold. It follows when that moves."""

    harm = models.CharField(max_length=10, blank=True)
    """One of `labels.HARMS`. But for a copy, it holds only where the reply is `low_quality`."""

    verdict = models.CharField(max_length=10, blank=True)
    judged_kind = models.CharField(max_length=20, blank=True)
    """A moderator's verdict on the present text, and the kind that it gives the reply."""

    quality = _overruled(models.FloatField, "quality", fine=1.0, needs_work=0.5, not_answer=0.0)
    non_answer = _overruled(models.FloatField, "non_answer", fine=0.0, needs_work=0.0, not_answer=1.0)
    low_quality = _overruled(models.BooleanField, "low_quality", fine=False, needs_work=False, not_answer=True)
    kind = derived(
        models.CharField,
        ({"verdict": ["", "cleared"], "campaign": [""]}, F("predicted_kind")),
        ({"verdict": ["", "cleared"]}, "spam"),
        otherwise=F("judged_kind"),
    )

    passed_earlier = models.BooleanField(default=False)
    """Earlier models did not flag this text. It keeps new ones from filling the review queue with old replies."""

    objects = ReplyResultQuerySet.as_manager()

    class Meta:
        permissions = [("moderate", "Can see scores of replies and review them")]
        indexes = [
            models.Index(fields=["state", "written_at"], name="cqa_reply_written"),
            models.Index(fields=["author", "posted_at"], name="cqa_reply_author"),
            models.Index(fields=["category", "written_at"], name="cqa_reply_category"),
            models.Index(fields=["predicted_low_quality", "predicted_non_answer"], name="cqa_reply_flag"),
            PartialIndex(fields=["written_at"], where=Q(predicted_low_quality=True), name="cqa_reply_flagged"),
            PartialIndex(fields=["id"], where=~Q(error=""), name="cqa_reply_failed"),
            PartialIndex(fields=["author"], where=GOOD_ANSWER, name="cqa_reply_good"),
            models.Index(fields=["author", "state"], name="cqa_reply_shown_by"),  # SQLite passes over the one above
            models.Index(fields=["predicted_kind", "predicted_low_quality"], name="cqa_reply_kind"),
            models.Index(fields=["harm"], name="cqa_reply_harm"),
            models.Index(fields=["campaign"], name="cqa_reply_campaign"),
        ]

    @property
    def predicted(self) -> dict[str, Any]:
        """What the model said, whatever a moderator did."""
        return {name: getattr(self, f"predicted_{name}") for name in ("quality", "non_answer", "kind")}

    def follow(self, verdict: "Verdict | None") -> None:
        """Store the verdict that is now in force, or that none is. The caller has the row locked."""
        self.verdict, self.judged_kind = (verdict.verdict, verdict.kind) if verdict else ("", "")
        self.save(update_fields=["verdict", "judged_kind"])
