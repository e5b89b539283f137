"""The plots' figures, and a tried text."""

from rest_framework import serializers
from rest_framework.serializers import Serializer

from .analysis import HintSerializer, PredictedSerializer, ReasonSerializer, WithRisk
from .fields import Code, Text, interval, language, moment, share
from .invitations import InvitationOutcomesSerializer


class ColumnSerializer(Serializer):
    key = Text()
    name = Text()
    unit = Text()
    mark = Text(allow_null=True)
    tone = Text()


class PlotSerializer(Serializer):
    key = Text()
    title = Text()
    note = Text()
    heading = Text()
    columns = ColumnSerializer(many=True)
    rows = serializers.ListField(child=serializers.DictField(), help_text="A `label`, and a value for each column.")
    horizontal = serializers.BooleanField()
    stacked = serializers.BooleanField()
    average = serializers.FloatField(allow_null=True)


class SectionSerializer(Serializer):
    key = Text()
    title = Text()
    plots = PlotSerializer(many=True)


class TrialGroupSerializer(Serializer):
    questions = serializers.IntegerField()
    answered = share()
    interval = interval()


class TrialSerializer(Serializer):
    running = serializers.BooleanField()
    members = serializers.IntegerField()
    shown = TrialGroupSerializer()
    withheld = TrialGroupSerializer()
    difference = serializers.FloatField(allow_null=True)
    interval = interval()
    finding = Code(["helps", "harms", "unclear"], allow_null=True)


class TrendSerializer(Serializer):
    step = Text(help_text="The label of the step at which the rate last changed.")
    before = share(allow_null=False)
    since = share(allow_null=False)
    direction = Code(["worse", "better", "unclear"])


class AnswerersSerializer(Serializer):
    people = serializers.IntegerField()
    half_by = serializers.IntegerField(help_text="The fewest people who together wrote half of the answers.")


class InsightsSerializer(Serializer):
    period = Text()
    since = moment(allow_null=False)
    horizon_days = serializers.FloatField()
    questions = serializers.IntegerField()
    unanswered = share()
    interval = interval()
    median_hours = serializers.FloatField(allow_null=True)
    sampled = serializers.IntegerField()
    trend = TrendSerializer(allow_null=True)
    answerers = AnswerersSerializer()
    asked = serializers.IntegerField()
    backlog = serializers.IntegerField()
    sections = SectionSerializer(many=True)
    invitations = InvitationOutcomesSerializer()
    trial = TrialSerializer(allow_null=True)


class TriedReplySerializer(PredictedSerializer):
    id = Text()
    language = language()
    low_quality = serializers.BooleanField()
    reasons = ReasonSerializer(many=True)
    truncated = serializers.BooleanField()


class TriedSerializer(WithRisk):
    language = language()
    hints = HintSerializer(many=True)
    reply = TriedReplySerializer(allow_null=True)
