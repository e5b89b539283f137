"""Which posts are worth a moderator's time, and in what order. A right label alone is not enough."""

from typing import Any

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, When
from django.db.models.functions import Coalesce

from cqa_plugin.analysis.labels import HARMS, NON_ANSWER_KINDS
from cqa_plugin.conf import conf
from cqa_plugin.hosts import get_adapter
from cqa_plugin.models import Correction, ReplyResult, Verdict
from cqa_plugin.models.keys import KeyAsText
from cqa_plugin.models.results import GOOD_ANSWER

KINDS = {"qa": ("spam", *HARMS), "discussion": ("spam", "copy")}
EXEMPT = {"qa": (), "discussion": ("@staff", "@helpers")}
HARMLESS_KINDS = tuple(kind for kind in NON_ANSWER_KINDS if kind != "spam")
HELPER_ANSWERS = 10
"""Good answers that make their author one of "@helpers"."""

IN_CAMPAIGN = Q(campaign__gt="")
# A copy reads as well as its original, so no score flags it.
FLAGGED = Q(verdict="") & (Q(predicted_low_quality=True) | Q(harm="copy") | IN_CAMPAIGN)
UNJUDGED_THREAD = Q(judged_purpose="")
BY_HARM = Case(
    When(kind="spam", then=Coalesce(F("predicted_spam"), 0.0) + 3.0),
    When(harm="copy", then=2.0),
    When(harm="filler", then=1.5),
    When(harm="hijack", then=1.0),
    default=0.0,
).desc()
BY_SURETY = Case(When(judged_purpose="spam", then=1.0), default=F("predicted_spam"))


def spam_threads() -> Q:
    """What the model takes for spam, and what a moderator called so on the needs-help list, which hides nothing."""
    predicted = UNJUDGED_THREAD & Q(predicted_purpose="spam", solved=False) & ~IN_CAMPAIGN
    judged = Verdict.standing().filter(question=OuterRef("question"))
    corrections = Correction.objects.filter(~Exists(judged), purpose="spam")
    # As a subquery, these few would keep the database from its indexes.
    return predicted | Q(judged_purpose="spam", pk__in=list(corrections.values_list("question", flat=True)))


def queued() -> Q:
    """Of replies."""
    wanted = {mode: conf.REVIEW_KINDS.get(mode, kinds) for mode, kinds in KINDS.items()}
    either = {name for names in wanted.values() for name in names}
    # It adds nothing to the modes' rules, and lets an index find the few rows to try them on.
    by_kind = Q(predicted_kind__in=sorted(either - {*HARMS}), predicted_low_quality__in=[True])
    indexed = by_kind | Q(harm__in=sorted({"copy", *either} & {*HARMS})) | IN_CAMPAIGN
    by_mode = _queued_in("qa", wanted["qa"]) | _queued_in("discussion", wanted["discussion"])
    return indexed & FLAGGED & (IN_CAMPAIGN | (Q(passed_earlier=False, accepted=False) & by_mode))


def _queued_in(mode: str, kinds: Any) -> Q:
    rule = Q(mode=mode) & (Q(predicted_kind__in=kinds) | Q(harm__in=kinds))
    exempt, adapter = set(conf.REVIEW_EXEMPT.get(mode, EXEMPT[mode])), get_adapter()
    if groups := exempt - {"@staff", "@helpers"}:
        rule &= ~Q(author__in=keys_as_text(adapter.members_of(groups)))
    if "@staff" in exempt:
        rule &= ~Q(author__in=keys_as_text(adapter.staff()))
    if "@helpers" in exempt:
        good = ReplyResult.objects.filter(GOOD_ANSWER, author=OuterRef("author"))
        rule &= Q(author="") | ~Q(Exists(good[HELPER_ANSWERS - 1 :]))
    return rule


def keys_as_text(rows: QuerySet[Any]) -> QuerySet[Any, Any]:
    """A subquery of the host's keys, as our tables hold them."""
    return rows.order_by().values_list(KeyAsText("pk"))
