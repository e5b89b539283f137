import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import Any

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.evaluation import Evaluation, evaluate_threads, evaluate_titles
from cqa_plugin.analysis.evaluation.bootstrap import Figure
from cqa_plugin.analysis.evaluation.report import Section
from cqa_plugin.analysis.threads import LabelledTitle
from cqa_plugin.archives import read_threads_or_titles
from cqa_plugin.archives.source import name_of

from .errors import CommandError
from .scoring import load_analyzer, progress_bar

_NOTHING = (
    "nothing to measure. That takes labelled or accepted replies, labelled threads or titles, "
    "or both answered and unanswered questions that are old enough to tell."
)


def run(files: list[Path | None], models: Path | None, as_json: bool, since: datetime | None) -> None:
    analyzer = load_analyzer(models)
    evaluations = {name_of(file): _evaluate(file, analyzer, since) for file in dict.fromkeys(files)}
    if not any(evaluations.values()):
        raise CommandError(f"{', '.join(evaluations)}: {_NOTHING}")
    if as_json:
        reports = [{"file": name, **evaluation} for name, evaluation in evaluations.items()]
        report = {"models": analyzer.models.version, "files": reports}
        print(json.dumps(report, default=asdict, ensure_ascii=False, indent=2))
        return
    print(f"Models {analyzer.models.version}. In brackets: 95% intervals.")
    for name, evaluation in evaluations.items():
        if not evaluation:
            print(f"\n{name}: {_NOTHING}")
        for part, section in evaluation.items():
            print(f"\n{name}: {part}", *_table(section), sep="\n")


def _evaluate(file: Path | None, analyzer: Analyzer, since: datetime | None) -> Evaluation:
    items = read_threads_or_titles(file)
    first = next(items)
    whole: Iterable[Any] = chain([first], items)
    if isinstance(first, LabelledTitle):
        return evaluate_titles(whole, analyzer)
    return evaluate_threads(whole, analyzer, since=since, progress=progress_bar)


def _table(section: Section) -> Iterator[str]:
    columns = {
        language: {name: f"{count:,}" for name, count in group.counts.items()}
        | {name: _cell(figure) for name, figure in group.figures.items()}
        for language, group in section.items()
    }
    rows = {"": list(columns)} if len(columns) > 1 else {}
    rows |= {name: [cells.get(name, "-") for cells in columns.values()] for name in chain(*columns.values())}
    width = max(map(len, rows))
    for name, cells in rows.items():
        yield f"  {name.replace('_', ' '):{width}}  {''.join(f'{cell:23}' for cell in cells)}".rstrip()


def _cell(figure: Figure) -> str:
    return f"{figure.value:.3f}" + ("" if figure.low is None else f" [{figure.low:.3f}, {figure.high:.3f}]")
