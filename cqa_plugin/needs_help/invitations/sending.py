"""The rules that every invitation must pass, and its way to the member."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urljoin

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from cqa_plugin.clock import now
from cqa_plugin.conf import conf
from cqa_plugin.hosts import get_adapter
from cqa_plugin.hosts.base import EVERYWHERE, Post, Refused, User
from cqa_plugin.hosts.notices import Notice
from cqa_plugin.hosts.stop_links import stop_path
from cqa_plugin.logs import log_failure
from cqa_plugin.models import Invitation, InvitationChoice, QuestionResult
from cqa_plugin.models.writing import lock
from cqa_plugin.needs_help.waiting import unanswered
from cqa_plugin.signals import member_invited

from . import mail
from .choices import WEEK, choice_of, loads_of_invitable


class NotSent(Exception):
    """The member could be invited, but the message did not get out."""


def invite(question_id: str, member: User, *, moderator: User | None = None, site: str = "") -> Invitation:
    """With no `moderator` it is automatic. Raises `Refused` or `NotSent`, with words for the moderator.

    `site` is the forum's address, where `SITE_URL` does not give it. Call it outside any transaction: a mail cannot
    be rolled back, so the record of it must not be either.
    """
    person = str(member.pk)
    invitation = Invitation(
        question_id=question_id,
        person=person,
        moderator=str(moderator.pk) if moderator else "",
        automatic=not moderator,
    )
    post, choice = _question_for(question_id, member), choice_of(person)
    _check_allowance(invitation, choice)
    site, language = conf.SITE_URL or site or choice.site, choice.language or settings.LANGUAGE_CODE
    notice = Notice(
        thread_id=question_id,
        title=post.title,
        url=urljoin(site, post.url or reverse("cqa_plugin:members:for-you")),
        stop_url=urljoin(site, stop_path(person)),
    )
    (_notify if get_adapter().notifies else _mail)(invitation, member, notice, language)
    Invitation.objects.filter(person=person, question=None, sent_at__lte=now() - WEEK).delete()
    member_invited.send_robust(Invitation, invitation=invitation, member=member, notice=notice)
    return invitation


def _question_for(question_id: str, member: User) -> Post:
    adapter, person = get_adapter(), str(member.pk)
    if not adapter.may_be_invited(member) or person in adapter.bots():
        raise Refused(_("This account is not active."))
    post = adapter.visible_questions(member, [question_id]).get(question_id) if adapter.may_read(member) else None
    if post is None:
        raise Refused(_("This member may not read the question."))
    if post.solved or not unanswered(EVERYWHERE).filter(pk=question_id).exists():
        raise Refused(_("This question no longer waits for an answer."))
    if QuestionResult.objects.filter(pk=question_id, author=person).exists():
        raise Refused(_("This member asked the question."))
    return post


def _check_allowance(invitation: Invitation, choice: InvitationChoice) -> None:
    if Invitation.objects.filter(person=choice.person, question=invitation.question_id).exists():
        raise Refused(_("This member has already been invited to this question."))
    if choice.stopped or (invitation.automatic and not choice.automatic):
        raise Refused(_("This member takes no invitations."))
    if not loads_of_invitable([choice.person]):
        raise Refused(_("This member takes no more invitations this week."))


@contextmanager
def _recording(invitation: Invitation) -> Iterator[None]:
    """Saves the invitation with the member's row locked, so that two at once cannot pass their weekly limit."""
    InvitationChoice.objects.bulk_create([InvitationChoice(person=invitation.person)], ignore_conflicts=True)
    with transaction.atomic():
        lock(InvitationChoice.objects.filter(pk=invitation.person), "stopped")
        _check_allowance(invitation, choice_of(invitation.person))
        invitation.save()
        yield


def _notify(invitation: Invitation, member: User, notice: Notice, language: str) -> None:
    invitation.confirmed = True
    with _recording(invitation), translation.override(language):
        get_adapter().notify(member, notice)


def _mail(invitation: Invitation, member: User, notice: Notice, language: str) -> None:
    address = getattr(member, member.get_email_field_name(), None)
    if not address:
        raise Refused(_("This member has no mail address."))
    with translation.override(language):
        message = mail.compose(notice, address, automatic=invitation.automatic)
    with _recording(invitation):
        pass
    record = Invitation.objects.filter(pk=invitation.pk)
    try:
        mail.deliver(message)
    except mail.Undelivered as failure:
        log_failure("Could not mail an invitation", failure.__cause__ or failure)
        if not failure.certain:
            raise NotSent(_("The mail server did not confirm the invitation. It will not be sent again.")) from failure
        record.delete()
        raise NotSent(
            _("The mail server did not take the invitation. Try again later, or check the mail settings.")
        ) from failure
    invitation.confirmed = True
    record.update(confirmed=True)
