"""A complete set of models: the starter set, or one that has learned a site."""

import hashlib
import io
import typing
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from . import weights
from .intent.model import IntentModel
from .quality.model import QualityModel
from .risk.model import RiskModel
from .text.lexicon import Lexicon
from .text.tagger import Tagger
from .weights import ModelError

STARTER = Path(__file__).parent / "starter"


@dataclass(frozen=True)
class Models:
    """A site's set keeps its own copy of every part, so it scores the same whatever a later release ships."""

    lexicon: Lexicon
    tagger: Tagger
    intent: IntentModel
    quality: QualityModel
    risk: RiskModel

    @cached_property
    def _files(self) -> dict[str, bytes]:
        return {f"{name}.npz": weights.dump(getattr(self, name)) for name in typing.get_type_hints(Models)}

    @cached_property
    def version(self) -> str:
        """Twelve characters that change with any weight."""
        return _version_of(self._files)

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in self._files.items():
            (folder / name).write_bytes(data)

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for name, data in self._files.items():
                archive.writestr(zipfile.ZipInfo(name), data)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Models":
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                return cls._read(archive.read, "The stored ")
        except (zipfile.BadZipFile, KeyError) as error:
            raise ModelError("The stored models are damaged.") from error

    @classmethod
    def load(cls, folder: Path) -> "Models":
        try:
            return cls._read(lambda name: (folder / name).read_bytes(), f"{folder}/")
        except OSError as error:
            raise ModelError(f"Cannot read {error.filename}. Name a folder that `cqa train` wrote.") from error

    @classmethod
    def _read(cls, read: Callable[[str], bytes], where: str) -> "Models":
        files, parts = {}, {}
        for part, kind in typing.get_type_hints(cls).items():
            name = f"{part}.npz"
            files[name] = read(name)
            parts[part] = weights.load(kind, files[name], where + name)
        models = cls(**parts)
        vars(models)["version"] = _version_of(files)  # spares compressing every part again
        return models


def _version_of(files: dict[str, bytes]) -> str:
    version = hashlib.sha256()
    for data in files.values():
        version.update(data)
    return version.hexdigest()[:12]


@cache
def starter_models() -> Models:
    return Models.load(STARTER)
