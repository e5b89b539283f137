"""The model file format: a NumPy archive of plain arrays, with the rest of a dataclass as JSON. No pickle."""

import dataclasses
import hashlib
import io
import json
import types
import typing
import zipfile
import zlib
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Part = TypeVar("Part")

FORMAT_VERSION = 2


class ModelError(Exception):
    """A model file is missing, damaged or of a format that this release does not know."""


def dump(part: object) -> bytes:
    header, arrays = _encode(part)
    file = io.BytesIO()
    np.savez_compressed(file, header=np.frombuffer(header, dtype=np.uint8), **arrays)
    return file.getvalue()


def checksum(part: object) -> str:
    """Of the content, as compressed bytes differ from machine to machine."""
    header, arrays = _encode(part)
    return hashlib.sha256(b"".join([header, *(array.tobytes() for array in arrays.values())])).hexdigest()


def _encode(part: object) -> tuple[bytes, dict[str, Any]]:
    arrays: dict[str, Any] = {}

    def encode(value: Any) -> Any:
        if isinstance(value, np.ndarray):
            arrays[name := f"array{len(arrays)}"] = value
            return name
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}

    return json.dumps({"format": FORMAT_VERSION, "part": part}, default=encode, ensure_ascii=False).encode(), arrays


def load(kind: type[Part], data: bytes, name: str) -> Part:
    """Reads the fields that `kind` has, and no others."""
    try:
        with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
            header = json.loads(arrays["header"].tobytes())
            if header["format"] > FORMAT_VERSION:
                raise ModelError(f"{name} has format {header['format']}; this release reads up to {FORMAT_VERSION}.")
            return _decode(kind, header["part"], arrays)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, OSError, TypeError, ValueError) as error:
        raise ModelError(f"{name} is damaged, or is no model file.") from error


def fields_in(data: bytes) -> set[str]:
    """Of a file that `load` has read."""
    with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
        return set(json.loads(arrays["header"].tobytes())["part"])


def _decode(kind: Any, value: Any, arrays: Any) -> Any:
    origin, arguments = typing.get_origin(kind) or kind, typing.get_args(kind)
    if value is None:
        return None
    if origin is np.ndarray:
        return arrays[value]
    if origin is types.UnionType:
        return _decode(arguments[0], value, arrays)
    if origin is tuple:
        return tuple(value if arguments[0] is str else (_decode(arguments[0], item, arrays) for item in value))
    if dataclasses.is_dataclass(kind):
        hints = typing.get_type_hints(kind)
        return origin(**{name: _decode(hints[name], item, arrays) for name, item in value.items() if name in hints})
    return value
