"""What `cqa demo` does: set the forum up, score it and serve it."""

import contextlib
import hashlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.core.servers.basehttp import ThreadedWSGIServer, WSGIRequestHandler
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError, connections

from .folder import data_folder, user_folder

HOST = "127.0.0.1"


def run(port: int, data: Path | None, archive: Path | None) -> None:
    """Serves until Ctrl-C. Raises `OSError` where it cannot start, and `ArchiveError` for a broken archive."""
    with ThreadedWSGIServer((HOST, port), WSGIRequestHandler, bind_and_activate=False) as server:
        # Binding finds a busy port before the slow work. Connections are refused until the forum is ready.
        with _port_errors(port):
            server.server_bind()
        try:
            _set_up_django(data, archive)
            _fill(archive)
        except (ImproperlyConfigured, DatabaseError) as error:
            raise OSError(str(error)) from error
        except CommandError as error:  # as when the backfill is interrupted
            print(error, file=sys.stderr)
            sys.exit(error.returncode)
        server.set_app(get_wsgi_application())
        with _port_errors(port):
            server.server_activate()
        print(f"The demo forum is at http://{HOST}:{server.server_port}/ (Ctrl-C stops it)", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


@contextlib.contextmanager
def _port_errors(port: int) -> Iterator[None]:
    try:
        yield
    except (OSError, OverflowError) as error:
        cause = getattr(error, "strerror", "it is out of range")
        raise OSError(f"Cannot listen on port {port}: {cause}. Choose another with --port.") from error


def _set_up_django(data: Path | None, archive: Path | None) -> None:
    if data:
        os.environ["CQA_DEMO_DATA"] = str(data)
    elif archive:
        # In a folder of its own, an archive is not mixed with the sample threads or with another forum.
        digest = hashlib.sha256(os.fsencode(archive.resolve())).hexdigest()[:8]
        os.environ.setdefault("CQA_DEMO_DATA", str(user_folder(f"import-{digest}")))
    # Never the settings that the user's shell names: the demo would migrate and fill their own database.
    os.environ["DJANGO_SETTINGS_MODULE"] = "cqa_plugin.demo.settings"
    print(f"Keeping the forum's data in {data_folder()}", flush=True)
    django.setup()


def _fill(archive: Path | None) -> None:
    # Models can be imported only once Django is set up.
    from .importing import import_archive
    from .seed import seed

    call_command("migrate", verbosity=0)
    if archive:
        print(f"Importing {archive} ...", flush=True)
        print(f"Added {import_archive(archive):,} threads.", flush=True)
    else:
        seed()
    call_command("cqa_backfill")
    connections.close_all()
