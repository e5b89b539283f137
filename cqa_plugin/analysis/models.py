"""The models that score: the installed starter, with a site's layers over it where there are any."""

from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import TypeVar

from . import weights
from .fingerprints import digest
from .harm.model import HarmModel
from .hints.model import HintModel
from .intent.model import IntentModel
from .layers import SiteLayers
from .linear import Linear
from .purpose.model import PurposeModel
from .quality.model import QualityModel
from .risk.model import RiskModel
from .spam.model import SpamModel
from .state.model import StateModel
from .text.lexicon import Lexicon
from .text.tagger import Tagger
from .version import Build, Inputs, installed_build
from .weights import ModelError

STARTER = Path(__file__).parent / "starter"
Part = TypeVar("Part")


@dataclass(frozen=True)
class Models:
    lexicon: Lexicon
    tagger: Tagger
    intent: IntentModel
    purpose: PurposeModel
    quality: QualityModel
    spam: SpamModel
    harm: HarmModel
    state: StateModel
    risk: RiskModel
    hints: HintModel
    build: Build
    site: SiteLayers = field(default_factory=SiteLayers)
    """As they were fitted. `quality` and `risk` hold them as they apply to this starter."""

    @cached_property
    def version(self) -> str:
        """Twelve characters that change with any weight, and with the analysis."""
        return digest(self.build.version, weights.checksum(self.site))[:12] if self.site else self.build.version

    @property
    def carried_over(self) -> list[str]:
        return self.site.carried_over(self.build)

    def with_site(self, site: SiteLayers) -> "Models":
        """Shares the starter's parts, and replaces any layers that were over them."""
        return replace(
            self,
            site=site,
            quality=replace(self.quality, site=site.quality and site.quality.over(self.build)),
            purpose=replace(self.purpose, site=site.purpose and site.purpose.over(self.build)),
            state=replace(self.state, site=site.state and site.state.over(self.build)),
            risk=replace(self.risk, site=site.risk and site.risk.over(self.build)),
            hints=replace(self.hints, site=site.hints),
        )


def read_part(kind: type[Part], name: str) -> Part:
    path = STARTER / f"{name}.npz"
    try:
        return weights.load(kind, path.read_bytes(), str(path))
    except OSError as error:
        raise ModelError(f"Cannot read {path}.") from error


def read_starter() -> Models:
    """Afresh and unchecked, for training, which replaces one part at a time."""
    return Models(
        lexicon=read_part(Lexicon, "lexicon"),
        tagger=read_part(Tagger, "tagger"),
        intent=read_part(IntentModel, "intent"),
        purpose=read_part(PurposeModel, "purpose"),
        quality=read_part(QualityModel, "quality"),
        spam=read_part(SpamModel, "spam"),
        harm=read_part(HarmModel, "harm"),
        state=read_part(StateModel, "state"),
        risk=read_part(RiskModel, "risk"),
        hints=read_part(HintModel, "hints"),
        build=installed_build(),
    )


@cache
def starter_models() -> Models:
    models = read_starter()
    _check("quality", models.quality.linear, models.build.quality)
    _check("risk", models.risk.starter, models.build.risk)
    return models


def _check(part: str, linear: Linear, inputs: Inputs) -> None:
    lacking = sorted(set(linear.names).difference(inputs.measures))
    if len(linear.vector_weights) != inputs.vector_width:
        lacking.append(f"a vector of {len(linear.vector_weights)} numbers")
    if lacking:
        raise ModelError(f"The starter's {part} model was built with what this analysis lacks: {', '.join(lacking)}.")
