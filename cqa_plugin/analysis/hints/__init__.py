"""Advice on a draft: one small rule a hint."""

from cqa_plugin.analysis.results import Hint, Intent
from cqa_plugin.analysis.text.reader import Question


class HintRules:
    def suggest(self, question: Question, intent: Intent) -> tuple[Hint, ...]:
        raise NotImplementedError
