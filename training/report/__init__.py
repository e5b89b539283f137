"""Measures the starter models on the test sets, and writes docs/models.md."""

import json
from collections.abc import Callable
from pathlib import Path

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.models import read_starter

from .. import corpus, stages, written
from ..papers.tables import Comparison, Table
from . import intent, quality, risk, spam, threads
from .section import Section

PAGE = Path("docs/models.md")
TEMPLATE, OF_PAPERS = (Path(__file__).parent / name for name in ("models.md", "papers.json"))
PARTS = {"intent": intent, "state": threads, "quality": quality, "spam": spam, "risk": risk}


def run_paper(name: str, run: Callable[[Analyzer], Comparison]) -> None:
    """Prints its tables, writes its page, and keeps its figures for ours."""
    comparison = run(Analyzer(read_starter()))
    print(*(table.markdown() for table in comparison.tables), sep="\n\n")
    results = (
        "[Models](../models.md#against-the-papers) has its results beside ours. "
        f"`python -m training {name}` prints every table."
    )
    page = [f"# {name.title()}'s method, as published", comparison.summary, results]
    (PAGE.parent / f"papers/{name}.md").write_text("\n\n".join(page) + "\n", "utf-8")
    figures = json.loads(OF_PAPERS.read_bytes())
    figures |= {key: [comparison.baseline[key], comparison.method[key]] for key in figures if key in comparison.method}
    OF_PAPERS.write_text(json.dumps(figures, indent=1) + "\n")


def measure(parts: tuple[str, ...] = tuple(PARTS)) -> None:
    analyzer = Analyzer(read_starter())
    for name in parts:
        section = PARTS[name].measure(analyzer)
        stages.keep(section, f"section-{name}")
        stages.record_figures(name, section.figures)


def write() -> None:
    sections: dict[str, Section] = {name: stages.kept(f"section-{name}") for name in PARTS}
    fields = {name: section.markdown() for name, section in sections.items()}
    of_papers = json.loads(OF_PAPERS.read_bytes())
    rows = [[name, *of_papers[key], ours] for part in sections.values() for key, (name, ours) in part.compared.items()]
    fields["papers"] = Table("", ["", "The paper's baseline", "Its method", "Ours"], rows).markdown().strip()
    fields["written"] = f"{sum(len(written.for_spam(language)) for language in corpus.LANGUAGES):,}"
    fields["short"] = f"{sum(len(corpus.written_threads(language)) for language in corpus.LANGUAGES):,}"
    PAGE.write_text(TEMPLATE.read_text("utf-8").format(**fields), "utf-8")
