from dataclasses import replace

import pytest

from cqa_plugin.analysis import labels
from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.hints import HintRules
from cqa_plugin.analysis.models import starter_models
from cqa_plugin.analysis.threads import Thread


@pytest.fixture(scope="session")
def hints():
    """Hints by code. `about` states the intent, for tests of a rule that should not hang on the model's weights."""

    def suggest(title, body="", *, about=None, markup="markdown", rules=None, boilerplate=None, **probabilities):
        analyzer = Analyzer(starter_models(), boilerplate)
        question, intent = analyzer.understand(Thread(id="", title=title, body=body, markup=markup))
        if about is not None:
            intent = replace(stated(intent, about.split()), **probabilities)
        return {hint.code: hint for hint in (rules or HintRules()).suggest(question, intent)}

    return suggest


def stated(intent, names):
    level3 = tuple(first if first in names else second for first, second in labels.LEVEL3_PAIRS)
    return replace(
        intent,
        level1=names[0],
        level1_probabilities={name: float(name == names[0]) for name in labels.LEVEL1},
        level3=level3,
        level3_probabilities={name: float(name in level3) for pair in labels.LEVEL3_PAIRS for name in pair},
        vague="vague" in names,
        multiple="multiple" in names,
        vague_probability=float("vague" in names),
        multiple_probability=float("multiple" in names),
    )
