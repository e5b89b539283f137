"""python -m openapi"""

import os

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from .document import FILE, as_yaml  # noqa: E402

FILE.write_bytes(as_yaml())
