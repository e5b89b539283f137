"""Bounds the work that a post can give an HTML parser.

A parser searches the open elements at each tag, and copies every unclosed `<b>` or `<a>` into each later paragraph.
So 64 kB can cost it gigabytes, and neither of ours has a limit of its own.
"""

import re

MAX_DEPTH = 128
_MOST_ATTRIBUTES = 64
_MOST_COPIED_CHARACTERS = 2**18
_FEW_TAGS, _FEW_CHARACTERS = 64, 4_096

_COPIED = frozenset("a b big code em font i nobr s small strike strong tt u".split())
_NEEDS_NO_END_TAG = frozenset("area base br col embed hr img input li link meta p param source track wbr".split())
_ATTRIBUTE = r"""(?:[\s/]*+[^\s/>][^\s/>=]*+(?:\s*+=\s*+(?:"[^"]*+"?|'[^']*+'?|[^\s>]*+))?+)"""
_MARKUP = re.compile(
    rf"""<(?P<raw>script|style)[\s/>].*?(?:</(?P=raw)(?=[\s/>])[^>]*+>?|\Z)
    | <(?P<tag>(?P<end>/?)(?P<name>[a-z][^\s/>]*+){_ATTRIBUTE}{{0,{_MOST_ATTRIBUTES}}}+)
      {_ATTRIBUTE}*+(?P<rest>[\s/]*+>?)
    | <!--(?:-?>|.*?(?:--!?>|\Z))
    | <[!?/][^>]*+>?""",
    re.ASCII | re.DOTALL | re.IGNORECASE | re.VERBOSE,
)


def limit_nesting(html: str) -> tuple[str, bool]:
    """HTML that shows the same up to where it is nested too deeply, and whether it was cut there."""
    if len(html) <= _FEW_CHARACTERS and html.count("<") <= _FEW_TAGS:
        return html, False
    pieces: list[str] = []
    opened = [("", 0)]  # each name, and the length of the tags up to it that a parser may copy
    copies_left, position = max(_MOST_COPIED_CHARACTERS, len(html)), 0
    html = html.replace("\v", " ")  # a space to the pattern, but not to a parser
    for found in _MARKUP.finditer(html):
        pieces.append(html[position : found.start()])
        position = found.end()
        # Comments, scripts and attributes are written again with no "<", so none can hide a tag from this count.
        if not (tag := found["tag"]):
            pieces.append("<!---->")
            continue
        name, (innermost, copied) = found["name"].lower(), opened[-1]
        if found["end"]:
            if name == innermost:  # a parser may ignore any other end tag
                opened.pop()
        elif name not in _NEEDS_NO_END_TAG:
            opened.append((name, copied + (len(tag) + 2 if name in _COPIED else 0)))
        copies_left -= opened[-1][1] if found["end"] else copied
        if len(opened) > MAX_DEPTH + 1 or copies_left < 0:
            return "".join(pieces), True
        pieces.append(f"<{tag.replace('<', '&lt;')}{found['rest']}")
    return "".join(pieces) + html[position:], False
