"""Posts of any given length, in ordinary shapes and in those that have made a parser or a pattern slow."""

from collections.abc import Callable
from itertools import count

from cqa_plugin.analysis.threads import Markup

Shape = Callable[[int], str]

ENGLISH = "I updated driver {0} last week, and the printer has been offline since. Which setting should I check? "
CHINESE = "上周更新了第{0}版驱动之后，打印机就一直离线。请问应该检查哪个设置？"


def repeated(unit: str, start: str = "") -> Shape:
    """A `{0}` in the unit counts up."""

    def shape(length: int) -> str:
        text, numbers = start, count()
        while len(text) < length:
            text += unit.format(next(numbers))
        return text[:length]

    return shape


def halves(first: str, between: str, second: str, start: str = "") -> Shape:
    def shape(length: int) -> str:
        return repeated(second, repeated(first, start)(length // 2) + between)(length)

    return shape


def sparse_table(length: int) -> str:
    return repeated("a\n", "|a" * (length // 16) + "\n" + "|-" * (length // 16) + "\n")(length)


SHAPES: dict[Markup, dict[str, Shape]] = {
    "html": {
        "English": repeated(f"<p>{ENGLISH}</p>"),
        "Chinese": repeated(f"<p>{CHINESE}</p>"),
        "nested lists": repeated("<ul><li>"),
        "nested headings": repeated("word ", "<h1><b>" * 60),
        "unclosed tags": halves("<b id={0}>", "", "<p>x", "<p>"),
        "a long unclosed link": halves("x", '">', "<p>x", '<p><a href="'),
        "stray end tags": halves("<span>", "", "</x>"),
        "attributes": repeated("a{0} ", "<b "),
    },
    "markdown": {
        "English": repeated(f"{ENGLISH}\n\n- **Run** `check {{0}}`\n- See [this](https://example.org/{{0}})\n\n"),
        "a sparse table": sparse_table,
        "many tables": repeated("|a" * 30 + "\n" + "|-" * 30 + "\n" + "a\n" * 30 + "\n"),
        "brackets": repeated("!["),
        "unclosed links": repeated("[a]("),
        "emphasis": repeated("*a_ "),
        "backticks": repeated("`a``b```"),
        "reference links": halves("x", "\n\n", "[a]", "[a]: https://example.org/"),
        "nested quotes": halves("> ", "", "a\n"),
        "broken quotes": repeated("> # a\nb\n"),
        "list items": repeated("- a\n"),
    },
    "text": {
        "one word": repeated("ab"),
        "new words": repeated("w{0}x "),
        "digits": repeated("1."),
        "signs": repeated("?!-("),
        "capitals": repeated("PLEASE HELP "),
        "questions": repeated("Why {0}? "),
        "edit notes": repeated("Edit: a\n\n"),
        "a log": repeated("ERROR worker-{0} at /srv/app.py:7\n"),
        "addresses": repeated("www.a{0}.org a@b.c "),
        "one Chinese run": repeated("打印机离线"),
        "mixed scripts": repeated("a{0}好"),
        "emoji": repeated("😂👍"),
        "combining marks": repeated("\u0301\u0316", "a"),
        "ligatures": repeated("\ufdfa", "why "),
    },
}
