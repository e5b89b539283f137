"""The options and help of every subcommand."""

import argparse
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

_FORMATS = """\
A file of threads is JSON Lines in UTF-8, gzipped or not, a thread a line:

  {"id": "17", "title": "Why is my query slow?", "body": "<p>...</p>",
   "author": "ann", "created": "2024-05-17T09:30:00Z", "tags": ["sql"],
   "answers": [{"id": "18", "body": "<p>...</p>", "author": "bo",
                "created": "2024-05-17T10:00:00Z", "label": "good"}]}

Only "id" and "title" are required. A Stack Exchange dump serves too: its .7z,
its unpacked folder, or Posts.xml alone."""

_ANALYZE = """\
Print one JSON line a thread, in the order of the file: the question's intent,
risk of going unanswered and hints, and each reply's quality and kind.

The file is taken as one forum. A question's risk draws on what the file shows
before it, and "low_quality" on how common non-answers are in the file. Nothing
is printed until the whole file has been checked and scored."""

_TRAIN = """\
Learn a forum, starting from the starter models: risk from which questions went
unanswered, and quality from labels, accepted answers and votes. A part is
kept only if it beats the starter on the newest threads. Use the result with
--models."""

_EVALUATE = """\
Measure the models on each file, with 95% intervals: quality where replies are
labelled or accepted, risk where some questions went unanswered, and intent on
labelled titles (lines such as {"title": "Why?", "level1": "reason"})."""

_DEMO = """\
Serve a small Q&A forum on 127.0.0.1, in which every post is scored."""

_SERVE = """\
Give the browser extension its hints on forums that do not run the plugin. It
listens on 127.0.0.1, refuses web pages, and stores and logs no draft. Pick it
in the extension's popup, site by site."""


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cqa",
        description="Question intent, answer quality and unanswered risk for forums, in English and Chinese.",
        epilog="Run `cqa COMMAND --help` for a command's options and file formats.",
    )
    parser.add_argument("--version", action="version", version=f"cqa-plugin {version('cqa-plugin')}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, summary: str, description: str, epilog: str = _FORMATS) -> argparse.ArgumentParser:
        formatter = argparse.RawDescriptionHelpFormatter
        return commands.add_parser(
            name, help=summary, description=description, epilog=epilog, formatter_class=formatter
        )

    models: dict[str, Any] = {
        "metavar": "DIR",
        "type": Path,
        "help": "a folder that `cqa train` wrote (default: the starter models)",
    }

    analyze = command("analyze", "score the threads of a file", _ANALYZE)
    analyze.add_argument("file", metavar="FILE", nargs="?", type=_input, help="threads (default: standard input)")
    analyze.add_argument("--models", **models)
    analyze.add_argument(
        "--related", action="store_true", help="add what the site would have offered as each question was posted"
    )

    train = command("train", "learn a forum from its threads", _TRAIN)
    train.add_argument("files", metavar="FILE", nargs="+", type=_input, help="threads; together, one forum")
    train.add_argument("--out", metavar="DIR", type=Path, required=True, help="the folder to write the models to")

    evaluate = command("evaluate", "measure the models on threads or labelled titles", _EVALUATE)
    evaluate.add_argument("files", metavar="FILE", nargs="+", type=_input, help="threads or labelled titles")
    evaluate.add_argument("--models", **models)
    evaluate.add_argument("--json", dest="as_json", action="store_true", help="print JSON instead of tables")
    evaluate.add_argument(
        "--since", metavar="DATE", type=_date, help="measure only threads asked from this date on; older are context"
    )

    demo = command("demo", "serve the demo forum", _DEMO)
    demo.add_argument("--port", metavar="N", type=_port, default=8000, help="the port (default: %(default)s)")
    demo.add_argument("--data", metavar="DIR", type=Path, help="the folder that keeps its database and secret key")
    demo.add_argument("--import", dest="archive", metavar="FILE", type=Path, help="threads to fill the forum with")

    serve = command("serve", "give hints to the browser extension, on any forum", _SERVE, epilog="")
    serve.add_argument("--port", metavar="N", type=_port, default=8642, help="the port (default: %(default)s)")
    return parser


def _input(text: str) -> Path | None:
    return None if text == "-" else Path(text)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is no port: give a number up to 65535")
    return int(text)


def _date(text: str) -> datetime:
    try:
        date = datetime.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is no ISO 8601 date, such as 2024-05-17") from None
    return date if date.tzinfo else date.replace(tzinfo=UTC)
