"""However a question is written down, it gets the same intent and hints."""

from html import escape

from hypothesis import given, settings
from hypothesis import strategies as st

from cqa_plugin.analysis.hints import HintRules
from cqa_plugin.analysis.threads import Thread

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

FULL_WIDTH = {ord(" "): "\u3000"} | {code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)}
TITLES = [
    "help",
    "URGENT!!! PLEASE HELP MY PRINTER IS BROKEN",
    "Why does pip fail with error 13 on Python 3.11?",
    "How do I renew a visa? And where can I rent a car?",
    "[solved] Which laptop is best, A or B?",
    "It doesn't work",
    "求助!!!急急急",
    "如何用 SQL 导出 CSV?",
    "WiFi为什么连不上?路由器多少钱?",
]
SENTENCES = [
    "Thanks in advance!",
    "Any ideas???",
    "I get an error when I start it.",
    "I tried version 2.1 on Windows 11, but it's still slow & loud.",
    "Why is that? And how much does a new one cost?",
    "THIS IS VERY URGENT AND I NEED IT FIXED TODAY",
    "See the screenshot.",
    "Mail me at someone@example.org",
    "TypeError: x is not a function",
    "运行的时候报错了,怎么办?",
    "在线等,谢谢!",
    "我的QQ是12345678",
]
# Each kind of block, as Markdown and as HTML.
BLOCKS = [
    ("{}", "<p>{}</p>"),
    ("**{}**", "<p><b>{}</b></p>"),
    ("## {}", "<h2>{}</h2>"),
    ("> {}", "<blockquote>{}</blockquote>"),
    ("- {}", "<ul><li>{}</li></ul>"),
    ("```\n{}\n```", "<pre><code>{}</code></pre>"),
    ("Look:\n`{}`", "<div>Look:<br><code>{}</code></div>"),
    ("[{}](https://example.org/a)", '<p><a href="https://example.org/a">{}</a></p>'),
    ("{} ![](a.png)", '<p>{} <img src="a.png"></p>'),
]
titles = st.sampled_from(TITLES)
bodies = st.lists(st.tuples(st.sampled_from(BLOCKS), st.sampled_from(SENTENCES)), max_size=4)


def as_markdown(body, forms=None):
    return "\n\n".join(markdown.format(text.translate(forms or {})) for (markdown, _), text in body)


def verdict(analyzer, title, body, markup="markdown"):
    result = analyzer.analyze(Thread(id="1", title=title, body=body, markup=markup), hints=HintRules())
    return result.language, [(hint.code, hint.severity) for hint in result.hints], result.intent


@seeded
@given(titles, bodies)
def test_html_and_markdown(analyzer, title, body):
    source = "".join(html.format(escape(text)) for (_, html), text in body)
    assert verdict(analyzer, title, source, "html") == verdict(analyzer, title, as_markdown(body))


@seeded
@given(titles, bodies, st.sampled_from(["html", "markdown", "text"]), st.sampled_from(["\r\n", "\r"]))
def test_line_ends(analyzer, title, body, markup, line_end):
    source = as_markdown(body)
    saved = verdict(analyzer, title + line_end, source.replace("\n", line_end), markup)
    assert saved == verdict(analyzer, title, source, markup)


@seeded
@given(titles, bodies)
def test_full_width_forms(analyzer, title, body):
    wide = verdict(analyzer, title.translate(FULL_WIDTH), as_markdown(body, FULL_WIDTH))
    assert wide == verdict(analyzer, title, as_markdown(body))
