"""JSON Lines: one object a line."""

import json
from collections.abc import Iterator
from functools import partial

from . import limits
from .errors import RecordError, at_line
from .record import Record
from .source import Source

# Data frames write a gap as NaN, and some tools leave tabs in strings unescaped.
_DECODER = json.JSONDecoder(parse_constant=lambda name: None, strict=False)
_ONE_A_LINE = "The file must hold one JSON object a line."


def read_records(source: Source) -> Iterator[tuple[int, Record]]:
    """Each record with its line number."""
    for number, line in enumerate(iter(partial(source.stream.readline, limits.MAX_RECORD_BYTES + 1), b""), 1):
        if len(line) > limits.MAX_RECORD_BYTES or not line.isspace():
            with at_line(source.name, number):
                record = _parse(line)
            if record:
                yield number, record


def _parse(line: bytes) -> Record | None:
    if len(line) > limits.MAX_RECORD_BYTES:
        raise RecordError(f"the line is longer than the limit of {limits.MAX_RECORD_BYTES // limits.MIB} MiB.")
    try:
        text = line.decode("utf-8-sig")
        if not text.strip():
            return None
        values = _DECODER.decode(text.rstrip())
    except UnicodeDecodeError as error:
        raise RecordError(f"byte {error.start + 1} is not UTF-8. Save the file as UTF-8, plain or gzipped.") from None
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        raise RecordError(f"not valid JSON ({cause} at column {error.pos + 1}). {_ONE_A_LINE}") from None
    except RecursionError:
        raise RecordError("the JSON is nested too deeply.") from None
    except ValueError:
        raise RecordError("a number has too many digits.") from None
    if not isinstance(values, dict):
        raise RecordError(f"not a JSON object. {_ONE_A_LINE}")
    return Record(values)
