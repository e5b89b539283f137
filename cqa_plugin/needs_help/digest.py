"""Mails each listed moderator the top of their own list, once a day."""

from datetime import datetime, time, timedelta
from typing import Any
from urllib.parse import urljoin

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cqa_plugin.clock import now
from cqa_plugin.conf import conf
from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import User
from cqa_plugin.languages import locale_of
from cqa_plugin.logs import log_failure, logger
from cqa_plugin.models import Digest
from cqa_plugin.wording import age, percent

from .demand import rising
from .entries import entries
from .mailer import mailer
from .waiting import at_risk

_MOST_QUESTIONS = 10
_RETRY = timedelta(minutes=30)


def is_due() -> bool:
    return bool(_due())


def send_due() -> int:
    """Gives the number of mails sent. Any number of processes may call it at any time."""
    sent = 0
    for username in _due():
        Digest.objects.bulk_create([Digest(username=username, due_at=now())], ignore_conflicts=True)
        row = Digest.objects.filter(username=username)
        if row.filter(due_at__lte=now()).update(due_at=now() + _RETRY):
            try:
                sent += _send(username)
            except Exception as error:
                log_failure("Could not send a digest, and will try again", error)
            else:
                row.update(due_at=_tomorrow())
                Digest.objects.exclude(username__in=conf.DIGEST_TO).delete()
    return sent


def _due() -> list[str]:
    if not conf.DIGEST_TO:
        return []
    served = set(Digest.objects.filter(due_at__gt=now()).values_list("username", flat=True))
    return sorted(set(conf.DIGEST_TO) - served)


def _tomorrow() -> datetime:
    zone = timezone.get_default_timezone()
    return datetime.combine(now().astimezone(zone).date() + timedelta(days=1), time(conf.DIGEST_HOUR), zone)


def _send(username: str) -> int:
    adapter, users = get_adapter(), get_user_model()
    user = users._default_manager.filter(**{users.USERNAME_FIELD: username}).first()
    address = getattr(user, users.get_email_field_name(), None)
    if not (user and address and user.is_active and adapter.may_read(user) and adapter.moderated(user)):
        logger.warning("CQA_PLUGIN['DIGEST_TO'] names %r, who is no moderator with a mail address.", username)
        return 0
    language = locale_of(settings.LANGUAGE_CODE)
    with translation.override(language):
        mail = _compose(user, language)
    return mailer().send_messages([EmailMessage(*mail, to=[address])]) if mail else 0


def _compose(user: User, language: str) -> tuple[str, str] | None:
    scope = get_adapter().moderated(user)
    rows = at_risk(scope, str(user.pk))
    shown, cards = entries(list(rows[:_MOST_QUESTIONS]), user, language), rising(scope, user)
    if not shown and not cards:
        return None
    count, site = rows.count(), conf.SITE_URL or ""
    subject = ngettext("%(count)d question needs help", "%(count)d questions need help", count) % {"count": count}
    paragraphs = []
    for card in cards:
        heading = _("Rising: %(people)d people have reported this within a week") % card
        subject = subject if shown else heading
        lines = [heading]
        for thread in card["threads"]:
            title, *address = _link(thread, site)
            crowd = [_("%(people)s people, counting “me too”") % thread] if thread["people"] > 1 else []
            lines += [title, *crowd, *address]
        paragraphs.append("\n".join(lines))
    for entry in shown:
        facts = _("Waiting for %(age)s, risk %(risk)s") % {
            "age": age(entry["waiting_since"]),
            "risk": percent(entry["risk"]),
        }
        title, *address = _link(entry, site)
        paragraphs.append("\n".join([title, facts, *address]))
    whole = _("The whole list: %(url)s") % {"url": urljoin(site, reverse("cqa_plugin:moderation:at-risk"))}
    return subject, "\n\n".join([*paragraphs, whole]) + "\n"


def _link(thread: dict[str, Any], site: str) -> list[str]:
    return [" ".join(thread["title"].split()), *([urljoin(site, thread["url"])] if thread["url"] else [])]
