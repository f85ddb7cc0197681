"""Attempts, progress and the gradebook. Checks are taken and marked on the pages alone."""

from django.db.models import Q
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from assessment import queries
from assessment.models import Attempt
from courses.access import Rank, fetch_course, holds
from courses.sections import Cohort
from progress.learning.answers import withheld_answers
from progress.learning.mastery import class_masteries, masteries_of
from progress.teaching import gradebook
from progress.teaching.roster import class_attempts
from rqsm_site.api.base import Route
from rqsm_site.api.schema import operation
from syllabus.models import AssignedReading


class AttemptOutput(serializers.Serializer):
    id = serializers.IntegerField()
    student = serializers.IntegerField(source="student_id")
    kind = serializers.CharField(help_text="quick, exam or graded.")
    check = serializers.IntegerField(
        source="graded_check_id", allow_null=True, help_text="The same for all attempts at one graded check."
    )
    title = serializers.CharField()
    started_at = serializers.DateTimeField()
    submitted_at = serializers.DateTimeField(allow_null=True)
    score = serializers.FloatField(allow_null=True, help_text="From 0 to 1, once every answer has one.")
    provisional = serializers.BooleanField(help_text="A person has yet to confirm the score.")


class AnswerOutput(serializers.Serializer):
    position = serializers.IntegerField()
    reading = serializers.IntegerField(source="reading_id")
    unit = serializers.CharField(help_text="A unit's id.")
    kind = serializers.CharField(help_text="multiple_choice, true_false, short_answer or essay.")
    prompt = serializers.CharField()
    response = serializers.CharField()
    model_answer = serializers.CharField()
    feedback = serializers.CharField(source="feedback_text")
    score = serializers.FloatField(allow_null=True)
    provisional = serializers.BooleanField()
    review_wanted = serializers.BooleanField(help_text="The student awaits a review of the score.")
    dropped = serializers.BooleanField(help_text="It does not count towards the total.")


class MasteryOutput(serializers.Serializer):
    student = serializers.IntegerField(source="student_id")
    reading = serializers.IntegerField(source="reading_id")
    unit = serializers.CharField(help_text="A unit's id.")
    estimate = serializers.FloatField(help_text="The chance that the student knows the unit.")
    level = serializers.CharField(help_text="shaky, growing or mastered.")
    answered = serializers.IntegerField()
    right = serializers.IntegerField()
    answered_at = serializers.DateTimeField(help_text="The latest answer.")


class GradeOutput(serializers.Serializer):
    kind = serializers.SerializerMethodField(help_text="assigned_reading or check.")
    id = serializers.IntegerField(source="work.pk")
    title = serializers.CharField(source="work.__str__")
    score = serializers.FloatField(
        allow_null=True, help_text="For an assignment with no points, the percentage covered."
    )
    out_of = serializers.IntegerField()
    state = serializers.CharField(help_text=f"{', '.join(gradebook.State.values)}.")

    def get_kind(self, grade: gradebook.Grade) -> str:
        return "assigned_reading" if isinstance(grade.work, AssignedReading) else "check"


class GradebookRowOutput(serializers.Serializer):
    student = serializers.IntegerField()
    section = serializers.CharField(allow_null=True)
    kept_for = serializers.CharField(
        allow_null=True, help_text="The address of a deleted account, whose record the course has kept."
    )
    grades = GradeOutput(many=True)


@extend_schema(tags=["Attempts and progress"])
class Gradebook(Route):
    @operation("list_grades", GradebookRowOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """Your row of the gradebook. Assistants and above get every student's."""
        course = fetch_course(request.user, pk)
        places = Cohort(pk).places.select_related("section").order_by("user_id")
        if holds(request.user, pk, Rank.ASSISTANT):
            kept = {each.holder_id: each for each in course.kept_records.select_related("holder", "section")}
        else:
            places, kept = places.filter(user=request.user), {}
        shown = self.paginate_queryset([*places, *(record.place for record in kept.values())])
        grades = gradebook.grades_of(shown, *gradebook.columns_of(pk))
        rows = [
            {
                "student": place.user_id,
                "section": place.section,
                "kept_for": None if place.pk else gradebook.address_in(kept[place.user_id]),
                "grades": own,
            }
            for place, own in zip(shown, grades, strict=True)
        ]
        return self.get_paginated_response(GradebookRowOutput(rows, many=True).data)


@extend_schema(tags=["Attempts and progress"])
class Attempts(Route):
    @operation("list_attempts", AttemptOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """Your checks and exams. Assistants and above also get those that students have submitted."""
        rows = fetch_course(request.user, pk).attempts.exclude(kind=Attempt.Kind.SECTION)
        seen = Q(student=request.user)
        if holds(request.user, pk, Rank.ASSISTANT):
            seen |= Q(pk__in=class_attempts(Cohort(pk)))
        return self.page_of(rows.filter(seen).order_by("pk"), AttemptOutput)


@extend_schema(tags=["Attempts and progress"])
class Answers(Route):
    @operation("list_answers", AnswerOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """A submitted attempt's results, without those that would help you in a check that you can take."""
        if request.user.attempts.filter(pk=pk).exists():
            return self.page_of(queries.shown_answers(queries.fetch_attempt(request.user, pk)), AnswerOutput)
        return self.page_of(queries.fetch_attempt_to_mark(request.user, pk).answers.all(), AnswerOutput)


@extend_schema(tags=["Attempts and progress"])
class Progress(Route):
    @operation("list_progress", MasteryOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """Mastery of each unit that has a marked answer: yours, or for assistants and above the class's."""
        course, user = fetch_course(request.user, pk), request.user
        if holds(user, pk, Rank.ASSISTANT):
            return self.page_of(
                class_masteries(course).order_by("student", "reading_id", "unit"), MasteryOutput
            )
        own = masteries_of(user.pk, [pk], withheld=withheld_answers(user.pk))
        return self.page_of([own[place] for place in sorted(own)], MasteryOutput)
