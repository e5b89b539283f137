"""The demo forum as the benchmarks serve it, with an empty DRF view to compare with."""

import os

from cqa_plugin.demo import settings as demo
from cqa_plugin.demo.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.served_urls"
DATABASES = {"default": demo.DATABASES["default"] | {"CONN_MAX_AGE": int(os.environ.get("CONN_MAX_AGE", 600))}}
CQA_PLUGIN = demo.CQA_PLUGIN | {"QUEUE": "scoring"}  # where `Forum.worker` listens
if "UNTHROTTLED" in os.environ:  # requests are still counted
    CQA_PLUGIN |= dict.fromkeys(("REQUESTS_PER_MINUTE", "ADDRESS_REQUESTS_PER_MINUTE"), 999_999)
