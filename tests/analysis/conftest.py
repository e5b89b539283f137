import pytest

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.models import starter_models


@pytest.fixture(scope="session")
def analyzer():
    return Analyzer(starter_models())


@pytest.fixture(scope="session")
def reader(analyzer):
    return analyzer.reader
