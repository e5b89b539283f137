"""The `cqa` command. Each subcommand is a module with a `run`, imported only when it is used."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from cqa_plugin.archives import ArchiveError

from .arguments import build_parser
from .errors import CommandError

_FAILED, _INTERRUPTED, _PIPE_CLOSED = 1, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = vars(build_parser().parse_args(arguments))
    command = options.pop("command")
    try:
        import_module(f"{__name__}.{command}").run(**options)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes standard output once more at exit, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except (ArchiveError, CommandError, OSError) as error:
        print(f"cqa {command}: {error}", file=sys.stderr)
        return _FAILED
    return 0
