"""`python -m training.papers [name...]` runs the papers' methods, and keeps their tables for the report."""

import argparse

from cqa_plugin.analysis.analyzer import Analyzer
from cqa_plugin.analysis.models import starter_models
from training import corpus

from . import toba, yang, zhang

PAPERS = {"toba": toba.run, "yang": yang.run, "zhang": zhang.run}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.papers", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=f"{', '.join(PAPERS)}; by default, all")
    names = parser.parse_args().names or list(PAPERS)
    if unknown := [name for name in names if name not in PAPERS]:
        parser.error(f"no paper is called {unknown[0]}: choose from {', '.join(PAPERS)}")
    analyzer = Analyzer(starter_models())
    for name in names:
        comparison = PAPERS[name](analyzer)
        comparison.save(corpus.WORK / f"{name}.json")
        print(comparison.summary, *(table.markdown() for table in comparison.tables), sep="\n\n", end="\n\n")


if __name__ == "__main__":
    main()
