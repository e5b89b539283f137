import io
import shutil

import numpy as np
import pytest

from cqa_plugin.analysis import weights
from cqa_plugin.analysis.models import STARTER, Models, starter_models
from cqa_plugin.analysis.weights import ModelError


def test_the_starter_weights_stay_under_25_megabytes():
    assert sum(path.stat().st_size for path in STARTER.glob("*.npz")) < 25_000_000


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(ModelError, match=r"Cannot read .*nowhere"):
        Models.load(tmp_path / "nowhere")


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: b"", lambda data: data[:900] + bytes(99) + data[999:]]
)
def test_a_damaged_file_is_named(tmp_path, damage):
    folder = shutil.copytree(STARTER, tmp_path / "models")
    (folder / "risk.npz").write_bytes(damage((folder / "risk.npz").read_bytes()))
    with pytest.raises(ModelError, match=r"risk\.npz is damaged"):
        Models.load(folder)


def test_damaged_stored_models_are_refused():
    with pytest.raises(ModelError, match="damaged"):
        Models.from_bytes(b"not a model")


def test_a_pickle_is_never_loaded():
    file = io.BytesIO()
    np.savez(file, header=np.array([{"format": 1}], dtype=object))
    with pytest.raises(ModelError, match="no model file"):
        weights.load(Models, file.getvalue(), "planted.npz")


def test_a_newer_format_is_refused(monkeypatch):
    tagger = starter_models().tagger
    with monkeypatch.context() as patch:
        patch.setattr(weights, "FORMAT_VERSION", 99)
        data = weights.dump(tagger)
    with pytest.raises(ModelError, match="has format 99"):
        weights.load(type(tagger), data, "tagger.npz")
