"""The questions that need help."""

from rest_framework import serializers
from rest_framework.serializers import Serializer

from cqa_plugin.analysis.labels import PURPOSES, STATES
from cqa_plugin.models import Triage

from .analysis import LinkSerializer, QuestionLinkSerializer, WithRisk
from .drafts import SimilarSerializer
from .fields import Code, Text, moment
from .invitations import InvitationSerializer


class TriageSerializer(Serializer):
    state = Code(Triage.State.values)
    moderator = Text(allow_null=True)
    mine = serializers.BooleanField()
    until = moment()
    message = Text()


class CorrectionSerializer(Serializer):
    moderator = Text(allow_null=True)
    created_at = moment(allow_null=False)
    message = Text()


class ReadingSerializer(Serializer):
    purpose = Code(PURPOSES, allow_null=True)
    thread_state = Code(STATES, allow_null=True)
    correction = CorrectionSerializer(allow_null=True)
    revision = Text(help_text="Changes with the conversation, and with each correction.")


class LastReplySerializer(Serializer):
    url = Text(allow_null=True)
    author = Text(allow_null=True)
    by_asker = serializers.BooleanField()
    excerpt = Text()


class AtRiskSerializer(QuestionLinkSerializer, WithRisk, ReadingSerializer):
    author = Text(allow_null=True)
    excerpt = Text()
    category = Text(allow_null=True)
    category_name = Text(allow_null=True)
    posted_at = moment()
    waiting_since = moment(help_text="When it was asked, or when the asker last came back to a reply.")
    others = serializers.IntegerField(help_text="How many other people have the same trouble.")
    replies = serializers.DictField(child=serializers.IntegerField(), help_text="How many there are of each kind.")
    last_reply = LastReplySerializer(allow_null=True)
    awaits_asker = serializers.BooleanField()
    triage = TriageSerializer()
    invited = InvitationSerializer(many=True)


class HelperSerializer(Serializer):
    id = Text()
    name = Text()
    last_active = moment(help_text="When they last replied to someone.")
    recent_threads = serializers.IntegerField(help_text="In how many they replied in the last 30 days.")
    knows_asker = serializers.BooleanField()
    invitations = serializers.IntegerField(help_text="In the last week.")
    why = serializers.ListField(child=Text(), help_text="The fields above, in words.")
    answers = LinkSerializer(many=True)


class HelpersSerializer(Serializer):
    helpers = HelperSerializer(many=True)


class EarlierAnswerSerializer(Serializer):
    thread = SimilarSerializer(allow_null=True)
    reply = Text(allow_null=True, help_text="In the question's language, to copy.")


class GroupedThreadSerializer(QuestionLinkSerializer):
    people = serializers.IntegerField(help_text='Those counted in this thread, as its author or for a "me too".')
    posted_at = moment()
    thread_state = Code(STATES, allow_null=True)


class GroupSerializer(Serializer):
    title = Text(help_text="Of its most typical thread.")
    people = serializers.IntegerField()
    threads = GroupedThreadSerializer(many=True)


class RisingSerializer(Serializer):
    rising = GroupSerializer(many=True)
