from django.apps import AppConfig


class CqaPluginConfig(AppConfig):
    name = "cqa_plugin"
    verbose_name = "Community Q&A"
    default_auto_field = "django.db.models.BigAutoField"
