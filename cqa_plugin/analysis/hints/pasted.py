"""Tells lines of code and logs from prose."""

import re

from .wording import Wording

_LONGEST_READ, _LONGEST_DOUBTFUL = 240, 50
_NAME = r"[a-z_$][\w.$:>\[\]'\"-]{0,120}"

_LINE = re.compile(
    rf"""
    traceback\ \(most\ recent|file\ ".{{1,200}}",\ line\ \d|at\ [\w.$<>]{{3,200}}\ ?\(.{{0,200}}[\d)]$
    |[\w.]{{1,80}}(?:error|exception):\ |npm\ (?:err!|warn)|cmake\ (?:error|warning)|make(?:\[\d\])?:\ \*
    |\[?\d{{2,4}}[-/.]\d\d[-/.]\d{{2,4}}[ t]\d\d:\d\d:\d\d\S{{0,12}}\ .
    |\[(?:debug|info|warn|warning|error|critical|fatal)\]
    |\S{{1,200}}\.\w{{1,4}}(?::\d+|\(\d+(?:,\d+)?\)):
    |import\ [\w.]{{1,60}}(?:\ as\ \w+|(?:,\ ?[\w.]{{1,40}}){{1,9}})?;?$|from\ [\w.]{{1,80}}\ import\b
    |\#(?:include|define)\b
    |(?:def|function|func|fn)\ \w{{1,80}}\ ?\(|class\ \w{{1,80}}(?:\(.{{0,120}}\))?\ ?[:{{]$
    |for\ \w{{1,40}}(?:,\ ?\w{{1,40}})?\ in\ \S{{1,120}}\ ?:$|(?:if|for|while|switch)\ ?\(.{{1,200}}[{{;]$
    |(?:else|try|finally)\ ?[:{{]$|[{{}}][\ ,;)]{{0,3}}$|\}}\ ?else|return\ \S{{1,80}};$
    |(?:(?:var|let|const|int|float|double|char|auto|string)\ )\*?\w{{1,60}}\ ?[=;(\[]
    |{_NAME}\ ?[-+]?=\ ?(?:new\ )?(?:[a-z_][\w.:]{{2,120}}\(|[\["'{{]|\S{{1,80}};$)
    |[a-z_][\w.:>-]{{2,120}}\((?:.{{0,200}})\);?$
    |\$\ [a-z]{{2,20}}\ \S|(?:error|warning|fatal):\ .|select\ (?:\*|\w{{1,40}},.{{1,200}})\ from\b
    |"\w{{1,60}}"\ ?:\ ?["\d\[{{tfn]
    """,
    re.VERBOSE | re.ASCII,
)
# These could be prose or arithmetic, so they count only beside a line of the kind above.
_DOUBTFUL_LINE = re.compile(
    r"[a-z_]\w{0,60} ?[-+]?= ?\S|return \S|(?:if|elif|while) .{1,80}:$|(?:from|where|order by|group by) "
)
_TRACEBACK_IN_ONE_LINE = re.compile(r'traceback \(most recent call last\): file "')
_MATHEMATICS = re.compile(r"\$\$|\\(?:begin|frac|left|rangle|sum)")
_LEAST_LINES = 3


def first_pasted_line(body: Wording) -> Wording | None:
    """One or two such lines read well enough where they are, and may be prose after all."""
    if traceback := body.find(_TRACEBACK_IN_ONE_LINE):
        return traceback
    first, count, has_words = None, 0, False
    doubtful: set[str] = set()
    for line in body.lines:
        if line.has(_MATHEMATICS):
            continue
        if _LINE.match(line.folded[:_LONGEST_READ]):
            first, count, has_words = first or line, count + 1, has_words or bool(line.size)
        elif len(line.folded) <= _LONGEST_DOUBTFUL and _DOUBTFUL_LINE.match(line.folded):
            doubtful.add(line.written)
        if has_words and count + len(doubtful) >= _LEAST_LINES:
            return first
    return None
