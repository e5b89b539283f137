"""Finds the site's adapter. Only this package knows a host forum's name."""

from functools import cache

from django.apps import apps
from django.utils.module_loading import import_string

from cqa_plugin.conf import conf

from .base import Adapter, Misconfigured
from .fields import FieldAdapter

# An app that gives a host away, and the adapter that is imported only if that app is installed.
HOSTS = {
    "askbot": "cqa_plugin.hosts.askbot.Adapter",
    "machina": "cqa_plugin.hosts.machina.Adapter",
    "spirit.topic": "cqa_plugin.hosts.spirit.Adapter",
    "misago.threads": "cqa_plugin.hosts.misago.Adapter",
}


@cache
def get_adapter() -> Adapter:
    if conf.ADAPTER:
        return _build(conf.ADAPTER)
    if conf.QUESTIONS is not None or conf.ANSWERS is not None:
        return FieldAdapter()
    for app, path in HOSTS.items():
        if apps.is_installed(app):
            return _build(path)
    raise Misconfigured(
        "No known forum is installed.",
        "Name your models in CQA_PLUGIN['QUESTIONS'] and CQA_PLUGIN['ANSWERS'], "
        "or your adapter in CQA_PLUGIN['ADAPTER'].",
    )


def _build(path: str) -> Adapter:
    fix = "Set CQA_PLUGIN['ADAPTER'] to the dotted path of a complete subclass of cqa_plugin.hosts.base.Adapter."
    try:
        adapter = import_string(path)()
    except (ImportError, TypeError) as error:
        raise Misconfigured(f"Cannot load the adapter {path!r} ({error}).", fix) from error
    needed = ("question_model", "reply_model", "thread_field")
    if not isinstance(adapter, Adapter) or not all(hasattr(adapter, name) for name in needed):
        raise Misconfigured(f"{path!r} is no Adapter with {', '.join(needed)}.", fix)
    return adapter
