import re
from pathlib import Path

import pytest

from cqa_plugin.conf import options

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, path, anchor):
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    links = LINK.findall(CODE.sub("", page.read_text()))
    assert [link for link in links if not leads_somewhere(page, *link)] == []


def test_every_setting_and_system_check_is_documented():
    checks = re.findall(r"cqa_plugin\.[EW]\d{3}", (ROOT / "cqa_plugin" / "checks.py").read_text())
    page = (ROOT / "docs" / "settings.md").read_text()
    assert [name for name in (*options(), *checks) if f"`{name}`" not in page] == []
