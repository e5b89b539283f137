import pytest

from cqa_plugin.analysis.threads import LabelledTitle, Thread
from cqa_plugin.archives import ArchiveError, read_threads_or_titles, read_titles

LINES = """\
{"title": "Why?", "level1": "reason", "level2": ["reason"], "level3": ["general"], "answer_type": "reason", "vague": 1}
{"title": "谁写的", "level1": "Person"}
"""
TITLES = [
    LabelledTitle(
        title="Why?", level1="reason", level2=("reason",), level3=("general",), answer_type="reason", vague=True
    ),
    LabelledTitle(title="谁写的", level1="person"),
]


@pytest.mark.parametrize("read", [read_titles, read_threads_or_titles])
def test_titles_need_only_their_first_level(tmp_path, read):
    (tmp_path / "titles").write_text(LINES, encoding="utf-8-sig")
    assert list(read(tmp_path / "titles")) == TITLES


def test_the_first_record_decides_what_a_file_holds(tmp_path):
    (tmp_path / "file").write_text('{"id": 1, "title": "Why?"}\n{"id": 2, "title": "Who?", "level1": "person"}')
    assert [type(item) for item in read_threads_or_titles(tmp_path / "file")] == [Thread, Thread]


def test_an_unknown_type_is_refused(tmp_path):
    (tmp_path / "titles").write_text(LINES + '{"title": "How?", "level1": "pro"}', encoding="utf-8")
    with pytest.raises(ArchiveError, match=r'titles, line 3: "level1" must be one of choice, .*, not "pro"'):
        list(read_titles(tmp_path / "titles"))
