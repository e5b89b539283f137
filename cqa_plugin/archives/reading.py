from collections.abc import Iterator

from cqa_plugin.analysis.threads import Thread

from .json_lines import read_records
from .source import Location, open_source
from .thread_file import parse_threads


def read_threads(location: Location) -> Iterator[Thread]:
    with open_source(location) as source:
        yield from parse_threads(source.name, read_records(source))
