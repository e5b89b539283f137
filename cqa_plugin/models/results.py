"""Results, with the facts that lists filter and sort on, so that no list need read the host's tables."""

from typing import TYPE_CHECKING, Any, Self

from django.db import models

from cqa_plugin.analysis.labels import NON_ANSWER_KINDS
from cqa_plugin.analysis.reasons import Reason
from cqa_plugin.analysis.results import is_low_quality

from .fields import ID_LENGTH, MomentField

if TYPE_CHECKING:
    from cqa_plugin.hosts.base import Scope


class ResultQuerySet(models.QuerySet):
    def current(self) -> Self:
        """Results of posts that are analysed and on show. Whether one user may see them is for the adapter to say."""
        return self.filter(state=Result.State.CURRENT)

    def within(self, scope: "Scope") -> Self:
        return self.all() if scope.everywhere else self.filter(category__in=scope.categories)


class Result(models.Model):
    class State(models.TextChoices):
        NOTED = "noted"
        """Only the facts are known yet. They give later questions their context."""
        CURRENT = "current"
        WITHDRAWN = "withdrawn"
        """Hidden, unapproved or in a category that is off. Kept, with all that hangs on it, in case it comes back."""

    id = models.CharField(max_length=ID_LENGTH, primary_key=True)
    """The host's primary key, as text."""
    state = models.CharField(max_length=9, choices=State.choices, default=State.NOTED)

    category = models.CharField(max_length=ID_LENGTH, blank=True)
    mode = models.CharField(max_length=10, blank=True)
    author = models.CharField(max_length=ID_LENGTH, blank=True)
    """A user's id. To show a name, use the adapter's `Post.author`."""
    posted_at = MomentField(null=True)
    text_hash = models.CharField(max_length=32, blank=True)
    """Of the post's own text alone, apart from white space."""

    language = models.CharField(max_length=5, blank=True)
    reasons = models.JSONField(default=list)
    truncated = models.BooleanField(default=False)
    error = models.CharField(max_length=100, blank=True)
    """Why the post was set aside with no scores."""
    fingerprint = models.CharField(max_length=32, blank=True)
    model_version = models.CharField(max_length=12, blank=True)
    analysed_at = MomentField(null=True)

    objects = ResultQuerySet.as_manager()

    class Meta:
        abstract = True

    def explained(self, language: str) -> list[dict[str, str]]:
        """The score's main reasons, worded in English or Chinese."""
        return [Reason(**reason).as_json(language) for reason in self.reasons]


class QuestionResult(Result):
    """`question.cqa` on the host's own objects."""

    tags = models.JSONField(default=list)
    answered_at = MomentField(null=True)
    """When someone other than the asker first replied."""
    solved = models.BooleanField(default=False)
    closed = models.BooleanField(default=False)

    level1 = models.CharField(max_length=20, blank=True)
    level2 = models.JSONField(default=list)
    level3 = models.JSONField(default=list)
    answer_type = models.CharField(max_length=20, blank=True)
    risk = models.FloatField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["posted_at"], name="cqa_question_posted"),
            models.Index(fields=["author", "posted_at"], name="cqa_question_author"),
            models.Index(fields=["category", "posted_at"], name="cqa_question_category"),
            models.Index(fields=["id"], condition=~models.Q(error=""), name="cqa_question_failed"),
        ]

    @property
    def intent(self) -> dict[str, object] | None:
        if not self.level1:
            return None
        return {"level1": self.level1, "level2": self.level2, "level3": self.level3, "answer_type": self.answer_type}


class ReplyResult(Result):
    """`answer.cqa` on the host's own objects."""

    question = models.ForeignKey(QuestionResult, models.CASCADE, related_name="replies")
    by_asker = models.BooleanField(default=False)
    accepted = models.BooleanField(default=False)
    written_at = MomentField(null=True)
    """When it was posted, or when its text was last seen to change."""

    quality = models.FloatField(null=True)
    non_answer = models.FloatField(null=True)
    kind = models.CharField(max_length=20, blank=True)
    low_quality = models.BooleanField(default=False)
    """Whether `non_answer` reaches the site's threshold. It follows when that moves."""
    verdict = models.CharField(max_length=10, blank=True)
    """A moderator's, which the four fields above then follow."""
    overridden = models.JSONField(null=True)
    """Under a verdict, the model's own `quality`, `non_answer` and `kind`."""
    doubtful_spam = models.BooleanField(default=False)
    """The model's likeliest kind is spam, on grounds too weak for a discussion's review queue."""
    bare_me_too = models.BooleanField(default=False)
    """The model's likeliest kind is "me too", and the reply adds nothing to its thread."""
    passed_earlier = models.BooleanField(default=False)
    """Earlier models did not flag this text. It keeps new ones from filling the review queue with old replies."""

    class Meta:
        permissions = [("moderate", "Can see scores of replies and review them")]
        indexes = [
            models.Index(fields=["state", "written_at"], name="cqa_reply_written"),
            models.Index(fields=["author", "posted_at"], name="cqa_reply_author"),
            models.Index(fields=["category", "written_at"], name="cqa_reply_category"),
            models.Index(fields=["low_quality", "non_answer"], name="cqa_reply_flag"),
            models.Index(fields=["written_at"], condition=models.Q(low_quality=True), name="cqa_reply_flagged"),
            models.Index(fields=["id"], condition=~models.Q(error=""), name="cqa_reply_failed"),
            models.Index(fields=["author"], condition=models.Q(state="current", kind="good"), name="cqa_reply_good"),
            models.Index(
                fields=["question"],
                condition=models.Q(state="current", by_asker=False) & ~models.Q(kind__in=NON_ANSWER_KINDS),
                name="cqa_reply_answers",
            ),
        ]

    @property
    def predicted(self) -> dict[str, Any]:
        """What the model said, whatever a moderator did."""
        return self.overridden or {"quality": self.quality, "non_answer": self.non_answer, "kind": self.kind}

    def flag(self, threshold: float | None) -> None:
        if not self.verdict:
            self.low_quality = is_low_quality(self.non_answer, threshold)
