import pytest

from cqa_plugin.analysis.quality.spam import is_doubtful


@pytest.mark.parametrize(
    ("chance", "has_words", "has_link", "doubtful"),
    [(0.9, True, False, False), (0.6, True, False, True), (0.9, False, False, True), (0.6, False, True, False)],
)
def test_spam_needs_a_link_or_else_words_and_a_sure_reading(chance, has_words, has_link, doubtful):
    assert is_doubtful(chance, has_words=has_words, has_link=has_link) == doubtful
