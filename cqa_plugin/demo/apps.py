from django.apps import AppConfig


class DemoConfig(AppConfig):
    name = "cqa_plugin.demo"
    label = "cqa_demo"
    verbose_name = "Demo forum"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        # The web process needs the site's Celery app too, to reach its broker.
        from . import celery  # noqa: F401
