"""One background thread a process, so that no request waits for a broker or an analysis.

It wakes Celery's workers, or is itself the embedded worker. In a web process it also looks for work every few seconds,
which makes up for lost messages and dead workers, and keeps the sweep going.
"""

import atexit
import threading
from collections.abc import Callable, Collection
from time import monotonic
from typing import Any

from asgiref.local import Local
from django.core import mail
from django.core.handlers.asgi import ASGIHandler
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, connection, connections
from django.db.backends.base.creation import TEST_DATABASE_PREFIX
from django.dispatch import receiver

from cqa_plugin.conf import conf
from cqa_plugin.logs import log_failure, logger
from cqa_plugin.safeguards.forks import after_fork
from cqa_plugin.safeguards.migrated import NOT_MIGRATED, is_migrated
from cqa_plugin.safeguards.sqlite_turns import our_work

from . import broker, leases
from .reminders import Reminders

# In seconds.
_TICK = 5
_QUIET = 1  # how long a script must have stopped saving before its work starts
_GRACE = 5  # how long a process that is ending waits for the batch at hand


class Background:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._reminders = Reminders()
        self._lock = threading.Lock()
        self._woken, self._stopping = threading.Event(), threading.Event()
        self._thread: threading.Thread | None = None
        self._saved: set[str] = set()
        self._saved_at = 0.0
        self._serving = self._warm = self._warned = False
        self._last_error: type[Exception] | None = None

    def serve(self) -> None:
        if not self._serving:
            self._serving = True
            self.wake(())

    def wake(self, ids: Collection[str]) -> None:
        with self._lock:
            self._saved.update(ids)
            self._saved_at = monotonic()
            self._woken.set()
            if self._thread is None:
                thread = threading.Thread(target=self._run, name="cqa_plugin", daemon=True)
                thread.start()
                self._thread = thread

    def stop(self) -> None:
        """What is left stays pending in the database, for the next process."""
        self._stopping.set()
        self._woken.set()
        if self._thread:
            self._thread.join(_GRACE)

    def _run(self) -> None:
        more = False
        while not self._stopping.is_set():
            self._woken.wait(0 if more else _TICK)
            while not self._serving and monotonic() < self._saved_at + _QUIET and not self._stopping.wait(_QUIET / 4):
                pass
            more = self._guarded_step()
        if self._saved:
            self._guarded_step()
        connections.close_all()

    def _guarded_step(self) -> bool:
        more = False
        try:
            with our_work():
                more = self._step()
            self._last_error = None
        except Exception as error:
            if type(error) is not self._last_error:
                log_failure("Background work is held up, and will be tried again", error)
            self._last_error = type(error)
        if not more:
            close_old_connections()
        return more

    def _step(self) -> bool:
        with self._lock:
            saved, self._saved = self._saved, set()
            self._woken.clear()
        if not is_migrated():
            if not self._warned:
                logger.warning(NOT_MIGRATED)
            self._warned = True
            return False
        kind = broker.worker_kind()
        if saved:
            leases.settle(saved)
        if kind != "celery" and self._stopping.is_set():
            return False
        from .jobs import has_work, work  # spares every start-up and short script NumPy and the parsers

        try:
            if kind == "celery" and has_work(sweeping=self._serving):
                self._reminders.send(news=bool(saved))
            else:
                self._reminders.start_over()
        finally:
            if self._serving and not self._warm and not self._stopping.is_set():
                self._warm = True
                from cqa_plugin.search.warming import warm_up  # which imports the analysis

                warm_up()
        return kind == "embedded" and not self._stopping.is_set() and work(0, sweeping=self._serving)


background = Background()
after_fork(background.reset)
atexit.register(background.stop)

_request = Local()


def in_request() -> bool:
    return getattr(_request, "saved", None) is not None


def after_commit(ids: Collection[str]) -> None:
    """In a request the wake-up waits for its end, because many hosts commit a post piece by piece."""
    saved = getattr(_request, "saved", None)
    if saved is None:
        _wake(ids)
    else:
        saved.update(ids)


def _wake(ids: Collection[str]) -> None:
    if conf.WORKER != "manual" and not _left_to_tests():
        broker.notice_app()
        background.wake(ids)


def _serve() -> None:
    if not _left_to_tests():
        background.serve()


def _left_to_tests() -> bool:
    """A thread would lock the tables of a site's test database, and outlive it."""
    if conf.WORKER not in ("auto", "manual") or not hasattr(mail, "outbox"):  # which Django's test set-up adds
        return False
    name = str(connection.settings_dict["NAME"])
    return name.startswith(TEST_DATABASE_PREFIX) or "memory" in name or name == connection.settings_dict["TEST"]["NAME"]


@receiver(request_started)
def _request_started(sender: Any, **kwargs: Any) -> None:
    _request.saved = set()
    # Django's test client is neither, so a site's own tests get no thread that outlives them.
    if isinstance(sender, type) and issubclass(sender, WSGIHandler | ASGIHandler):
        _never_raising(_serve)


@receiver(request_finished)
def _request_finished(**kwargs: Any) -> None:
    saved, _request.saved = getattr(_request, "saved", None), None
    if saved:
        _never_raising(_wake, saved)


def _never_raising(action: Callable[..., None], *arguments: Any) -> None:
    try:
        action(*arguments)
    except Exception as error:
        log_failure("Could not start the background thread", error)
