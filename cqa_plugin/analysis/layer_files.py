"""Reads a site's layers from a folder or a database row. Reading changes nothing.

Format 2 is one file. Format 1 was a copy of the whole starter with the layers inside, as a folder or a zip of it.
"""

import io
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import weights
from .layers import Basis, QualityLayer, RiskLayer, SiteLayers
from .linear import Linear
from .weights import ModelError

FILE_NAME = "site.npz"
_FORMAT_1_BASIS = Basis(starter="0.1.0", analysis=1)


@dataclass(frozen=True)
class _Format1Part:
    """The site's fields of risk.npz or quality.npz."""

    learned_until: float | None
    figures: dict[str, Any]
    site: Linear | None = None
    site_good: Linear | None = None
    site_non_answer: Linear | None = None
    site_non_answer_rate: float | None = None

    @property
    def record(self) -> dict[str, Any]:
        return {"basis": _FORMAT_1_BASIS, "learned_until": self.learned_until, "figures": self.figures}


def read_folder(folder: Path) -> SiteLayers:
    try:
        if (folder / "risk.npz").exists() and not (folder / FILE_NAME).exists():
            return _of_format_1(lambda name: (folder / name).read_bytes(), f"{folder}/")
        return _of_format_2((folder / FILE_NAME).read_bytes(), str(folder / FILE_NAME))
    except OSError as error:
        raise ModelError(f"Cannot read {error.filename}. Name a folder that `cqa train` wrote.") from error


def read_stored(data: bytes) -> SiteLayers:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if "risk.npz" in archive.namelist():
                return _of_format_1(archive.read, "The stored ")
    except (zipfile.BadZipFile, KeyError) as error:
        raise ModelError("The stored models are damaged.") from error
    return _of_format_2(data, f"The stored {FILE_NAME}")


def _of_format_2(data: bytes, name: str) -> SiteLayers:
    """It may hold no layer, where none beat the starter. Another kind of model file does not even name them."""
    if (site := weights.load(SiteLayers, data, name)) or weights.fields_in(data) >= {"risk", "quality"}:
        return site
    raise ModelError(f"{name} holds nothing that was learned of a site.")


def _of_format_1(read: Callable[[str], bytes], where: str) -> SiteLayers:
    risk, quality = (weights.load(_Format1Part, read(name), where + name) for name in ("risk.npz", "quality.npz"))
    totals = quality.site_good, quality.site_non_answer
    return SiteLayers(
        RiskLayer(risk.site, **risk.record) if risk.site else None,
        QualityLayer(*totals, quality.site_non_answer_rate, **quality.record) if any(totals) else None,
    )
