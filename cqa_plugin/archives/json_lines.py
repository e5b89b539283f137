"""JSON Lines: one object a line."""

import io
import json
import re
from collections.abc import Iterator

from . import limits
from .errors import RecordError, at_line
from .record import Record
from .source import Source

# Data frames write a gap as NaN, and some tools leave tabs in strings unescaped.
_DECODER = json.JSONDecoder(parse_constant=lambda name: None, strict=False)
_BLANK = re.compile("(?:\\s++|\ufeff|\xa0|\u3000)*+".encode())
_ONE_A_LINE = "The file must hold one JSON object a line."


def read_records(source: Source) -> Iterator[tuple[int, Record]]:
    """Each record with its line number."""
    number = 0
    while line := source.stream.readline(limits.MAX_RECORD_BYTES + 1):
        number += 1
        if len(line) <= limits.MAX_RECORD_BYTES and _BLANK.fullmatch(line):
            number += _skip_blank_lines(source.stream)
            continue
        with at_line(source.name, number):
            record = _parse(line)
        yield number, record


def _skip_blank_lines(stream: io.BufferedReader) -> int:
    """All that are in the buffer at once, as a small gzip file can hold a hundred million."""
    blank = _BLANK.match(stream.peek())
    return stream.read(blank[0].rfind(b"\n") + 1).count(b"\n") if blank else 0


def _parse(line: bytes) -> Record:
    if len(line) > limits.MAX_RECORD_BYTES:
        raise RecordError(f"the line is longer than the limit of {limits.MAX_RECORD_BYTES // limits.MIB} MiB.")
    if len(line) > limits.MAX_JSON_SIGNS and sum(map(line.count, b",[{")) > limits.MAX_JSON_SIGNS:
        raise RecordError(f"the line has more commas and brackets than the limit of {limits.MAX_JSON_SIGNS:,}.")
    try:
        values = _DECODER.decode(line.decode("utf-8-sig").rstrip())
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
