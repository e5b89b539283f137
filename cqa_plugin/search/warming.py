"""Loads what a draft needs before anyone asks for it, in the languages that this forum writes."""

from django.conf import settings

from cqa_plugin.analysis.similar.cards import SPACES
from cqa_plugin.analysis.similar.sketch import Sketch
from cqa_plugin.analysis.similar.synonyms import nearness
from cqa_plugin.current_models import live_analyzer

from .mirror import mirror

_LEAST_SHARE = 0.01  # of the threads; a language takes 45 to 80 MB


def warm_up() -> None:
    analyzer = live_analyzer()
    for language in _languages():
        analyzer.warm_up(language)
    nearness(*[Sketch(language="en").title_terms] * 2)


def _languages() -> list[str]:
    """The commonest first. A forum with no threads yet is taken to write the site's language."""
    index = mirror.refresh()
    counts = {name: sum((part.facts["space"] == space).sum() for part in index) for name, space in SPACES.items()}
    written = sorted((name for name in counts if counts[name] > _LEAST_SHARE * len(index)), key=lambda n: -counts[n])
    return written or ["zh" if settings.LANGUAGE_CODE.startswith("zh") else "en"]
