"""The models in use. Every process asks the database which they are, so a change needs no restart."""

import threading
from typing import TYPE_CHECKING

from cqa_plugin.conf import conf
from cqa_plugin.models import SiteModel

from .logs import logger
from .safeguards.forks import after_fork

if TYPE_CHECKING:
    from cqa_plugin.analysis.analyzer import Analyzer
    from cqa_plugin.analysis.models import Models


class _Loaded:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.key: object = None
        self.analyzer: Analyzer | None = None


_loaded = _Loaded()
# Another thread may hold the lock as the process forks.
after_fork(lambda: setattr(_loaded, "lock", threading.Lock()))


def newest_site_model() -> SiteModel | None:
    return SiteModel.objects.defer("data", "reports").order_by("pk").last()


def live_analyzer() -> "Analyzer":
    """One small query, once warm. Raises `ModelError` only if the starter models are damaged too."""
    stored = newest_site_model()
    with _loaded.lock:
        key = stored and (stored.pk, stored.created_at), conf.boilerplate
        if _loaded.analyzer is None or _loaded.key != key:
            from cqa_plugin.analysis.analyzer import Analyzer
            from cqa_plugin.analysis.threads import Thread

            analyzer = Analyzer(_models(stored), conf.boilerplate)
            analyzer.understand(Thread(id="", title="Does it work?"))  # a broken spaCy is no post's fault
            _loaded.key, _loaded.analyzer = key, analyzer
        return _loaded.analyzer


def _models(stored: SiteModel | None) -> "Models":
    from cqa_plugin.analysis.layer_files import read_stored
    from cqa_plugin.analysis.models import starter_models
    from cqa_plugin.analysis.weights import ModelError

    starter = starter_models()
    if stored is not None:
        try:
            return starter.with_site(read_stored(bytes(stored.data)))
        except (ModelError, SiteModel.DoesNotExist) as error:
            logger.error("Site models %s cannot be used, so the starter models are. %s", stored.version, error)
    return starter
