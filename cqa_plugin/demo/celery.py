"""What `celery -A cqa_plugin.demo worker` finds."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cqa_plugin.demo.settings")

app = Celery("cqa_demo")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
