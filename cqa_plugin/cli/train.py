import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cqa_plugin.analysis import weights
from cqa_plugin.analysis.layer_files import FILE_NAME, read_folder
from cqa_plugin.analysis.learning import learn
from cqa_plugin.analysis.models import starter_models
from cqa_plugin.analysis.spool import Spool
from cqa_plugin.analysis.threads import LabelledTitle, Thread
from cqa_plugin.analysis.weights import ModelError
from cqa_plugin.archives import read_threads_or_titles
from cqa_plugin.archives.source import name_of

from .errors import CommandError


def run(files: list[Path | None], out: Path) -> None:
    # The folder is tried first, so that no training is wasted on one that cannot be written.
    _check_replaceable(out)
    with _staging_folder(out) as staging, Spool[Thread]() as threads:
        for number, file in enumerate(dict.fromkeys(files)):
            threads.extend(_threads_of(file, prefix=f"{number}:"))
        learned = learn(lambda: threads, starter_models())
        for report in learned.reports:
            print(f"{report.part}: {report.message}")
        if not any(report.figures for report in learned.reports):
            raise CommandError(f"nothing could be learned from these files, so nothing was written to {out}.")
        models = learned.models or starter_models()  # where no part beat them, they are the best for this forum
        draft = Path(staging, FILE_NAME)
        draft.write_bytes(weights.dump(models.site))
        out.mkdir(parents=True, exist_ok=True)
        draft.replace(out / FILE_NAME)
    print(f"Wrote models {models.version} to {out}.")


def _threads_of(file: Path | None, prefix: str) -> Iterator[Thread]:
    """With ids that no other file has."""
    for item in read_threads_or_titles(file):
        if isinstance(item, LabelledTitle):
            print(f"intent: left as it was. {name_of(file)} holds labelled titles, which only `cqa evaluate` uses.")
            return
        replies = tuple(
            replace(reply, id=prefix + reply.id, links=tuple(prefix + link for link in reply.links))
            for reply in item.replies
        )
        yield replace(item, id=prefix + item.id, replies=replies)


def _check_replaceable(out: Path) -> None:
    """Earlier models are replaced and other files are left, but a file of the same name may be someone else's."""
    if (out / FILE_NAME).exists():
        try:
            read_folder(out)
        except ModelError as error:
            raise CommandError(f"{out} has a {FILE_NAME} that holds no models. Name another folder.") from error


def _staging_folder(out: Path) -> tempfile.TemporaryDirectory[str]:
    """On the disk of `out`, so that the finished file is moved in whole."""
    nearest = next(folder for folder in (out, *out.absolute().parents) if folder.exists())
    try:
        return tempfile.TemporaryDirectory(prefix=".cqa-train-", dir=nearest)
    except OSError as error:
        raise CommandError(f"cannot write to {out}: {error.strerror}.") from error
