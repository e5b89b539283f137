"""Advice on a draft: one small rule a hint."""

from dataclasses import dataclass

from cqa_plugin.analysis.results import Hint, Intent
from cqa_plugin.analysis.text.reader import Question

_MESSAGES = {
    "vague_title": ("Name the problem in the title.", "请在标题里写明具体问题。"),
    "multiple_questions": ("Ask one question a post.", "请每个帖子只问一个问题。"),
    "title_noise": ("Leave pleas and shouting out of the title.", "请去掉标题里的催促和感叹。"),
}


@dataclass(frozen=True, kw_only=True)
class HintRules:
    off: frozenset[str] = frozenset()
    """Codes that the admin has switched off, or the asker has dismissed."""
    language: str | None = None
    """Of the messages; by default the draft's."""

    def suggest(self, question: Question, intent: Intent) -> tuple[Hint, ...]:
        title = question.title.document.prose
        found = {
            "vague_title": intent.vague,
            "multiple_questions": intent.multiple,
            "title_noise": "!!" in title or (title.isascii() and title.isupper() and len(title.split()) > 3),
        }
        chinese = (self.language or question.language) == "zh"
        return tuple(
            Hint(code=code, severity="fix", message=_MESSAGES[code][chinese], field="title")
            for code, applies in found.items()
            if applies and code not in self.off
        )
