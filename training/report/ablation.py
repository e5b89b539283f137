from collections.abc import Container
from dataclasses import replace

from cqa_plugin.analysis.linear import Example


def without_measures(example: Example, groups: Container[str]) -> Example:
    """A model fitted to such examples ignores those groups in any other."""
    return replace(example, measures={k: v for k, v in example.measures.items() if k.partition(".")[0] not in groups})
