"""Markdown as HTML, at a cost in proportion to its length."""

import re
from collections.abc import Iterable

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph, table
from markdown_it.token import Token

MAX_LEVELS = 16
"""A quote is one level, and a list two."""
MAX_TABLE_CELLS = 10_000
_MOST_LAZY_LINES = 2_000
_MOST_ADDRESS_GROWTH = 12
_COLUMN = re.compile("-+")


def _too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """At its own limit, the parser would drop the rest of the post."""
    return state.level >= MAX_LEVELS and paragraph(state, start, end, silent)


def _end_of_quote(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Each quote looks through the lines after it that have no ">", as they might continue it."""
    if state.parentType != "blockquote":
        return False
    state.env["lazy_lines_left"] -= 1
    return bool(state.env["lazy_lines_left"] < 0)


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Short rows are filled to the header's width, so a few lines could make any number of cells."""
    if not table(state, start, end, True):
        return False
    columns = len(_COLUMN.findall(state.src, state.bMarks[start + 1], state.eMarks[start + 1]))
    rows = state.env["cells_left"] // columns
    if rows and not silent:
        table(state, start, min(end, start + 1 + rows), silent)
        state.env["cells_left"] -= (state.line - start - 1) * columns
    return bool(rows)


def _limit_addresses(blocks: Iterable[Token], characters: int) -> None:
    """Each use of a reference repeats its address and title, however long."""
    for block in blocks:
        for token in block.children or ():
            characters -= sum(len(str(value)) for value in token.attrs.values())
            if characters < 0:
                token.attrs = {}


_PARSER = MarkdownIt("commonmark", {"maxNesting": MAX_LEVELS + 2}).enable(["table", "strikethrough"])
_PARSER.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
_PARSER.block.ruler.before("blockquote", "too_deep", _too_deep)
_PARSER.block.ruler.push("end_of_quote", _end_of_quote, {"alt": ["blockquote"]})


def to_html(source: str) -> str:
    """What is past a limit comes out as plain paragraphs."""
    state = {"cells_left": min(len(source), MAX_TABLE_CELLS), "lazy_lines_left": _MOST_LAZY_LINES}
    blocks = _PARSER.parse(source, state)
    if "references" in state:
        _limit_addresses(blocks, len(source) * _MOST_ADDRESS_GROWTH)
    return _PARSER.renderer.render(blocks, _PARSER.options, state)
