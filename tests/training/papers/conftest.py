import pytest

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.models import starter_models


@pytest.fixture(scope="session")
def reader():
    return Analyzer(starter_models()).reader
