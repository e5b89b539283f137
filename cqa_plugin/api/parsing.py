"""Reads a request's JSON, within limits on its size and depth."""

import json
from typing import IO, Any

from rest_framework import exceptions, status
from rest_framework.parsers import BaseParser

MAX_REQUEST_BYTES = 1_048_576
MAX_DEPTH = 20


class TooLarge(exceptions.APIException):
    status_code = status.HTTP_413_REQUEST_ENTITY_TOO_LARGE
    default_detail = f"A request may hold at most {MAX_REQUEST_BYTES} bytes."
    default_code = "too_large"


class TooDeep(exceptions.ParseError):
    default_detail = f"The JSON may be nested at most {MAX_DEPTH} deep."


class BoundedJSONParser(BaseParser):
    media_type = "application/json"

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        content = stream.read(MAX_REQUEST_BYTES + 1)
        if len(content) > MAX_REQUEST_BYTES:
            raise TooLarge
        try:
            data = json.loads(content)
        except RecursionError as error:
            raise TooDeep from error
        except ValueError as error:
            raise exceptions.ParseError(f"The request is not valid JSON: {error}") from error
        # What only just fits the stack here would overflow it later, where an error's message quotes it.
        if _is_deeper(data, MAX_DEPTH):
            raise TooDeep
        return data


def _is_deeper(value: Any, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_is_deeper(item, depth - 1) for item in items)
