"""For `gunicorn cqa_plugin.demo.wsgi`."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cqa_plugin.demo.settings")

application = get_wsgi_application()
