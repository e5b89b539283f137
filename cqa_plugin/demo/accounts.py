"""The three accounts that a visitor can step into. None has a password."""

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _

ROLES = {
    "asker": (_("Asker"), _("Ask a question with hints beside the form, and accept an answer.")),
    "member": (_("Member"), _("Answer and vote, as another member would.")),
    "moderator": (_("Moderator"), _("See every reply's quality and every question's risk, with the reasons.")),
}


def create_accounts() -> None:
    """Before anyone signs in, so that a moderator can invite them."""
    for role in ROLES:
        account(role)


def account(role: str) -> User:
    defaults = {"is_staff": role == "moderator", "password": make_password(None)}
    return User.objects.get_or_create(username=role, defaults=defaults)[0]
