"""Assigned readings. The page's own form checks and saves them."""

from collections.abc import Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from courses import access
from courses.access import Rank
from documents.queries import readings_for
from rqsm_site.api.base import Route, valid
from rqsm_site.api.schema import operation
from syllabus.aim_forms import AimsForm
from syllabus.aims import aim
from syllabus.exceptions import for_student
from syllabus.forms import AssignmentForm
from syllabus.models import AssignedReading
from syllabus.outline import parts_of
from syllabus.queries import assignments, fetch_assigned, outlines_of
from syllabus.sections import Edge
from syllabus.services import save_assignment, withdraw_assignment

EDGES: dict[str, Edge] = {"first_unit": "first", "last_unit": "last"}
OPTIONAL: dict[str, Any] = {"required": False, "allow_null": True}


class AssignedReadingChange(serializers.Serializer):
    first_unit = serializers.IntegerField(
        **OPTIONAL, help_text="The position of its first unit. Null for the start of the reading."
    )
    last_unit = serializers.IntegerField(
        **OPTIONAL, help_text="The position of its last unit. Null for the end of the reading."
    )
    panel = serializers.IntegerField(**OPTIONAL, help_text="Null for the course's default.")
    pace = serializers.ChoiceField(AssignedReading.Pace.values, required=False)
    opens_at = serializers.DateTimeField(**OPTIONAL)
    due_at = serializers.DateTimeField(**OPTIONAL)
    reminds = serializers.BooleanField(required=False)
    reading_points = serializers.IntegerField(required=False)
    answer_points = serializers.IntegerField(required=False)
    answers_wanted = serializers.IntegerField(required=False)
    post_points = serializers.IntegerField(required=False)
    posts_wanted = serializers.IntegerField(required=False)
    late_percent = serializers.IntegerField(required=False)
    instructions = serializers.CharField(required=False, allow_blank=True)
    goals = serializers.CharField(required=False, allow_blank=True, help_text="One a line.")


class AssignedReadingInput(AssignedReadingChange):
    reading = serializers.IntegerField()


class AssignedReadingOutput(serializers.Serializer):
    id = serializers.IntegerField()
    reading = serializers.IntegerField(source="reading_id")
    title = serializers.CharField(source="__str__")
    first_unit = serializers.SerializerMethodField(
        help_text="A position in the reading's current version. Null if that has none of its text."
    )
    last_unit = serializers.SerializerMethodField()
    panel = serializers.IntegerField(source="panel_id", allow_null=True)
    pace = serializers.ChoiceField(AssignedReading.Pace.values)
    opens_at = serializers.DateTimeField(allow_null=True)
    due_at = serializers.DateTimeField(allow_null=True, help_text="A student gets their own dates.")
    reminds = serializers.BooleanField()
    reading_points = serializers.IntegerField()
    answer_points = serializers.IntegerField()
    answers_wanted = serializers.IntegerField()
    post_points = serializers.IntegerField()
    posts_wanted = serializers.IntegerField()
    late_percent = serializers.IntegerField()
    instructions = serializers.CharField()
    goals = serializers.CharField()

    def get_first_unit(self, assigned: AssignedReading) -> int | None:
        return min(self.context["ranges"][assigned.pk], default=None)

    def get_last_unit(self, assigned: AssignedReading) -> int | None:
        return max(self.context["ranges"][assigned.pk], default=None)


def described(rows: Sequence[AssignedReading]) -> list[dict[str, Any]]:
    outlines = outlines_of({each.reading.version.pk for each in rows})
    ranges = {each.pk: parts_of(outlines[each.reading.version.pk], each.anchors) for each in rows}
    return AssignedReadingOutput(rows, many=True, context={"ranges": ranges}).data


def save(assigned: AssignedReading, given: dict[str, Any]) -> dict[str, Any]:
    """What is not given stays as it is."""
    form = AssignmentForm({}, instance=assigned)
    form.data = {**form.initial, **given}
    for name, edge in EDGES.items():
        if name in given:
            form.data[edge] = "" if given[name] is None else form.offer_unit(edge, given[name])
            if form.data[edge] is None:
                raise ValidationError({name: _("The reading has no unit at that position.")})
    if not form.is_valid():
        names: dict[str, str] = {edge: name for name, edge in EDGES.items()}
        raise ValidationError(
            {names.get(field, field): list(faults) for field, faults in form.errors.items()}
        )
    aims = AimsForm(
        {"instructions": assigned.instructions, "goals": assigned.goals, **given}, instance=assigned
    )
    if not aims.is_valid():
        raise ValidationError(aims.errors.as_data())
    saved = save_assignment(assigned=assigned)
    if "goals" in given:
        aim(saved)
    return described([saved])[0]


@extend_schema(tags=["Assigned readings"])
class AssignedReadings(Route):
    @operation("list_assigned_readings", AssignedReadingOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """The course's assignments, with those that have yet to open."""
        course = access.fetch_course(request.user, pk)
        rows = assignments().filter(reading__course=course, reading__archived=False).order_by("pk")
        shown = for_student(request.user.pk, self.paginate_queryset(rows))
        if not access.holds(request.user, pk, Rank.ASSISTANT):
            for unopened in (each for each in shown if not each.is_open):
                unopened.instructions = unopened.goals = ""  # They may quote its text.
        return self.get_paginated_response(described(shown))

    @operation("assign_reading", AssignedReadingOutput, takes=AssignedReadingInput, statuses=(201,))
    def post(self, request: Request, pk: int) -> Response:
        """Assign a reading, or a run of its units. For instructors."""
        course = access.fetch_course(request.user, pk, rank=Rank.INSTRUCTOR)
        access.require_active(course)
        given = valid(AssignedReadingInput(data=request.data))
        reading = readings_for(request.user, course).filter(pk=given["reading"], private_to=None).first()
        if reading is None:
            raise ValidationError({"reading": _("The course has no such reading.")})
        return Response(save(AssignedReading(reading=reading), given), status=201)


@extend_schema(tags=["Assigned readings"])
class OneAssignedReading(Route):
    def to_change(self, pk: int) -> AssignedReading:
        assigned = fetch_assigned(self.request.user, pk, rank=Rank.INSTRUCTOR)
        access.require_active(assigned.reading.course)
        return assigned

    @operation("get_assigned_reading", AssignedReadingOutput)
    def get(self, request: Request, pk: int) -> Response:
        """One assignment. Students get it once it has opened."""
        return Response(described([fetch_assigned(request.user, pk)])[0])

    @operation("change_assigned_reading", AssignedReadingOutput, takes=AssignedReadingChange)
    def patch(self, request: Request, pk: int) -> Response:
        """Change the fields that you send. For instructors."""
        return Response(save(self.to_change(pk), valid(AssignedReadingChange(data=request.data))))

    @operation("withdraw_assigned_reading", statuses=(204,))
    def delete(self, request: Request, pk: int) -> Response:
        """Withdraw an assignment. Students keep their sessions. For instructors."""
        withdraw_assignment(assigned=self.to_change(pk))
        return Response(status=204)
