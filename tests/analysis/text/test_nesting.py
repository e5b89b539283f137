import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from cqa_plugin.analysis.text.nesting import MAX_DEPTH, limit_nesting

MANY_TAGS = "<br>" * 100


def test_the_cut_is_at_the_stated_depth():
    deepest = "<div>" * MAX_DEPTH + "text"
    assert limit_nesting(deepest) == (deepest, False)
    assert limit_nesting(deepest + "<div>more") == (deepest, True)


@pytest.mark.parametrize(
    "unit",
    ["<p>text", "<li>item", '<p><a href="https://example.org/"><b>link</b></a><img src="a.png"><BR/></p>', "1 < 2 > 0"],
)
def test_a_long_ordinary_post_is_left_alone(unit):
    assert limit_nesting(unit * 2_000) == (unit * 2_000, False)


@pytest.mark.parametrize(
    "unit",
    [
        "<b id={}>",
        "<b id={}/>",
        "<b id={}><!-- </b> -->",
        "<b id={}><?</b>",
        '<b id={} title="></b>">',
        "<b id={}><script></b></script>",
        "<b id={}><textarea></b></textarea>",
        "<b id={}></b\v>",
        "<table><b id={}><td></b></table>",
    ],
)
def test_unclosed_tags_are_not_copied_without_end(unit):
    source = "<p>" + "".join(map(unit.format, range(60))) + "<p>x" * 5_000
    html, _ = limit_nesting(source)
    assert len(LexborHTMLParser(html).html) < 25 * len(source)


def test_a_tag_keeps_its_first_attributes():
    html, cut = limit_nesting(f'<a href="x" {" ".join(f"a{number}" for number in range(5_000))}>link</a>')
    anchor = LexborHTMLParser(html).css_first("a")
    assert (anchor.text(), anchor.attributes["href"], cut) == ("link", "x", False)
    assert len(anchor.attributes) < 100


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    st.lists(
        st.sampled_from([*"<>/=\"' !-?x", "<b", "</b", "<p>", "<!--", "-->", "--!>", "<script>", "</script>", " id="]),
        max_size=20,
    )
)
def test_broken_markup_shows_the_same_text_afterwards(pieces):
    def shown(html):
        tree = LexborHTMLParser(html)
        tree.strip_tags(["script"])
        return tree.body.text()

    source = MANY_TAGS + "".join(pieces)
    assert shown(limit_nesting(source)[0]) == shown(source)
