"""What the API answers, as JSON Schema. Requests are described by the app's own serializers."""

from collections.abc import Iterable
from typing import Any

from cqa_plugin.analysis import labels
from cqa_plugin.models import Triage, Verdict
from cqa_plugin.models.verdicts import VERDICTS

Shape = dict[str, Any]
COMPONENTS: dict[str, Shape] = {}

TEXT, FLAG, COUNT, NUMBER = ({"type": name} for name in ("string", "boolean", "integer", "number"))
SHARE = {**NUMBER, "minimum": 0, "maximum": 1}
MOMENT = {**TEXT, "format": "date-time"}


def maybe(shape: Shape) -> Shape:
    return {"oneOf": [shape, {"type": "null"}]}


def many(shape: Shape) -> Shape:
    return {"type": "array", "items": shape}


def one_of(values: Iterable[str]) -> Shape:
    return {**TEXT, "enum": list(values)}


def record(**fields: Shape) -> Shape:
    return {"type": "object", "properties": fields, "required": list(fields)}


def named(name: str, shape: Shape) -> Shape:
    COMPONENTS[name] = shape
    return {"$ref": f"#/components/schemas/{name}"}


def paged(shape: Shape) -> Shape:
    return record(count=COUNT, next=maybe(TEXT), previous=maybe(TEXT), results=many(shape))


LANGUAGE = named("Language", one_of(["en", "zh", "other"]))
KIND = named("Kind", one_of(labels.KINDS))
INTERVAL = named("Interval", {**many(NUMBER), "minItems": 2, "maxItems": 2})
REASONS = many(named("Reason", record(code=TEXT, effect=one_of(["raises", "lowers"]), message=TEXT)))
INTENT = named(
    "Intent",
    record(
        level1=one_of(labels.LEVEL1),
        level2=many(one_of(labels.LEVEL2)),
        level3=many(one_of(labels.LEVEL3)),
        answer_type=one_of(labels.ANSWER_TYPES),
    ),
)
HINT = named(
    "Hint",
    record(
        code=TEXT,
        severity=one_of(["fix", "tip"]),
        message=TEXT,
        field=maybe(one_of(["title", "body", "category", "tags"])),
        excerpt=maybe(TEXT),
        rewrite=maybe(TEXT),
    ),
)
_LINK = {"title": TEXT, "url": maybe(TEXT)}
_RISK = {"intent": maybe(INTENT), "risk": maybe(SHARE), "risk_reasons": REASONS}
_ANALYSIS = {"language": maybe(LANGUAGE), "truncated": FLAG, "model_version": TEXT, "analysed_at": maybe(MOMENT)}
_PREDICTED = {"quality": maybe(SHARE), "non_answer": maybe(SHARE), "kind": maybe(KIND)}
_REPLY = {"id": TEXT, "url": maybe(TEXT), "posted_at": maybe(MOMENT), "accepted": FLAG}
_SCORES = {
    "author": maybe(TEXT),
    **_PREDICTED,
    "low_quality": FLAG,
    "verdict": maybe(one_of(VERDICTS)),
    "predicted": named("Predicted", record(**_PREDICTED)),
    "reasons": REASONS,
    **_ANALYSIS,
}

ERROR = named("Error", record(detail=TEXT))
FAULTS = named("Faults", {"type": "object", "additionalProperties": True, "description": "By field, or a `detail`."})
ROOT = record(name=TEXT, host=maybe(TEXT), drafts=TEXT, csrf_token=TEXT)
ADVICE = record(
    language=LANGUAGE,
    intent=maybe(INTENT),
    risk=maybe(SHARE),
    hints=many(HINT),
    similar=many(record(**_LINK, solved=FLAG)),
    risk_note=maybe(TEXT),
    support_message=maybe(TEXT),
)
QUESTION = record(id=TEXT, **_LINK, solved=FLAG, **_RISK, **_ANALYSIS)
REPLY = named("Reply", {**record(**_REPLY, **_SCORES), "required": list(_REPLY), "description": "Moderators get all."})

QUESTION_LINK = named("QuestionLink", record(id=TEXT, **_LINK))
ITEM = named(
    "ModeratedReply",
    record(
        **_REPLY,
        body=TEXT | {"description": "As its author wrote it, so not safe as HTML."},
        markup=one_of(["html", "markdown", "text"]),
        question=QUESTION_LINK,
        category=maybe(TEXT),
        mode=one_of(["qa", "discussion"]),
        hidden=FLAG,
        **_SCORES,
        verdict_id=maybe(COUNT),
        revision=TEXT,
        message=maybe(TEXT),
    ),
)
_REFUSALS = one_of(["not_found", "permission_denied", "edited", "judged", "hidden", "refused"])
OUTCOME = record(judged=many(ITEM), refused=many(record(id=TEXT, code=_REFUSALS, detail=TEXT)))
LOG_ENTRY = record(
    id=COUNT,
    reply=record(id=TEXT, url=maybe(TEXT)),
    question=QUESTION_LINK,
    verdict=one_of(VERDICTS),
    kind=KIND,
    hid=FLAG,
    state=one_of([*Verdict.State.values, "lapsed"]),
    moderator=maybe(TEXT),
    created_at=MOMENT,
    undone_by=maybe(TEXT),
    undone_at=maybe(MOMENT),
)
_ESTIMATE = named("Estimate", record(count=COUNT, value=maybe(SHARE), low=maybe(SHARE), high=maybe(SHARE)))
SUMMARY = record(
    precision=_ESTIMATE,
    missed=_ESTIMATE,
    precision_target=SHARE,
    threshold=maybe(SHARE),
    flagging=one_of(["waiting", "on", "paused"]),
)

TRIAGE = named(
    "Triage", record(state=one_of(Triage.State.values), moderator=maybe(TEXT), mine=FLAG, until=maybe(MOMENT))
)
AT_RISK = record(
    id=TEXT,
    **_LINK,
    author=maybe(TEXT),
    excerpt=TEXT,
    category=maybe(TEXT),
    category_name=maybe(TEXT),
    posted_at=maybe(MOMENT),
    **_RISK,
    replies={"type": "object", "additionalProperties": COUNT, "description": "How many there are of each kind."},
    awaits_asker=FLAG,
    triage=TRIAGE,
)
HELPERS = record(helpers=many(record(name=TEXT, answers=many(record(**_LINK)))))
_PLOT = record(
    key=TEXT,
    title=TEXT,
    note=TEXT,
    heading=TEXT,
    columns=many(record(key=TEXT, name=TEXT, unit=TEXT, mark=maybe(TEXT), tone=TEXT)),
    rows=many(record(label=TEXT) | {"additionalProperties": maybe({"oneOf": [NUMBER, INTERVAL]})}),
    horizontal=FLAG,
    stacked=FLAG,
    average=maybe(NUMBER),
)
_ARM = named("TrialGroup", record(questions=COUNT, answered=maybe(SHARE), interval=maybe(INTERVAL)))
_TRIAL = record(
    running=FLAG,
    members=COUNT,
    shown=_ARM,
    withheld=_ARM,
    difference=maybe(NUMBER),
    interval=maybe(INTERVAL),
    finding=maybe(one_of(["helps", "harms", "unclear"])),
)
INSIGHTS = record(
    period=TEXT,
    since=MOMENT,
    horizon_days=NUMBER,
    questions=COUNT,
    unanswered=maybe(SHARE),
    interval=maybe(INTERVAL),
    median_hours=maybe(NUMBER),
    sampled=COUNT,
    backlog=COUNT,
    sections=many(record(key=TEXT, title=TEXT, plots=many(named("Plot", _PLOT)))),
    trial=maybe(named("Trial", _TRIAL)),
)
TRIED = record(
    language=LANGUAGE,
    **_RISK,
    hints=many(HINT),
    reply=maybe(record(id=TEXT, language=LANGUAGE, **_PREDICTED, low_quality=FLAG, reasons=REASONS, truncated=FLAG)),
)
