"""The folder that holds the demo's database and secret key."""

import contextlib
import os
import secrets
import stat
import tempfile
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def user_folder(name: str) -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share") / "cqa-plugin" / name


def data_folder() -> Path:
    """The folder named by CQA_DEMO_DATA, or else the user's own. It is made if need be."""
    folder = Path(os.environ.get("CQA_DEMO_DATA") or user_folder("demo")).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot make the data folder {folder}: {error.strerror}.") from error
    if not os.access(folder, os.W_OK):
        raise ImproperlyConfigured(f"Cannot write to the data folder {folder}.")
    # Whoever can write here can replace the secret key and the database.
    if os.name == "posix" and folder.stat().st_mode & stat.S_IWOTH:
        raise ImproperlyConfigured(f"Anyone can write to {folder}. Choose a data folder of your own.")
    return folder


def secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    if not path.exists():
        # A web server and a worker may start together. Linking a finished file lets only one of them win.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            with contextlib.suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text()
