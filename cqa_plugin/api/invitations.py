from typing import Any

from django.contrib.auth import get_user_model
from django.utils.translation import gettext as _
from rest_framework import exceptions, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from cqa_plugin.hosts.people import accounts
from cqa_plugin.models.fields import ID_LENGTH
from cqa_plugin.needs_help.invitations.history import invited_to
from cqa_plugin.needs_help.invitations.sending import NotSent, invite

from .at_risk import OneQuestionView
from .output.invitations import InvitationSerializer


class Invitee(serializers.Serializer):
    member = serializers.CharField(max_length=ID_LENGTH, required=False, help_text="An id. Give this or `username`.")
    username = serializers.CharField(max_length=ID_LENGTH, required=False)

    def validate(self, given: dict[str, str]) -> dict[str, Any]:
        if len(given) != 1:
            raise exceptions.ValidationError(_("Give either a member's id or a username."))
        users = get_user_model()
        if "member" in given:
            member = accounts([given["member"]]).get(given["member"])
        else:
            member = users._default_manager.filter(**{users.USERNAME_FIELD: given["username"]}).first()
        if member is None:
            raise exceptions.ValidationError(dict.fromkeys(given, _("There is no such member.")))
        return {"member": member}


class InvitationsView(OneQuestionView):
    """Invites a member to answer. 409 says why they cannot be, and 503 that the mail did not get out."""

    def post(self, request: Request, id: str) -> Response:
        self.question(id)
        invitee = Invitee(data=request.data)
        invitee.is_valid(raise_exception=True)
        member = invitee.validated_data["member"]
        try:
            invitation = invite(id, member, moderator=request.user, site=request.build_absolute_uri("/"))
        except NotSent as failure:
            return Response({"detail": str(failure)}, status.HTTP_503_SERVICE_UNAVAILABLE)
        [entry] = (each for each in invited_to([id])[id] if each["id"] == invitation.person)
        return Response(InvitationSerializer(entry).data, status.HTTP_201_CREATED)
