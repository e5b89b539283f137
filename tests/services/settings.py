"""The demo forum as these tests serve it: on a named queue, with short leases, and with faults on request."""

from cqa_plugin.demo import settings as demo
from cqa_plugin.demo.settings import *  # noqa: F403

INSTALLED_APPS = [*demo.INSTALLED_APPS, "tests.services.faults.FaultsConfig"]
CQA_PLUGIN = {**demo.CQA_PLUGIN, "QUEUE": "scoring", "LEASE_SECONDS": 10}

if "sqlite" in demo.DATABASES["default"]["ENGINE"]:
    # As a new Django project has it, where a transaction that reads and then writes fails if another is writing.
    stock = {"ENGINE": "django.db.backends.sqlite3", "ATOMIC_REQUESTS": True}
    DATABASES = {"default": demo.DATABASES["default"] | stock}
