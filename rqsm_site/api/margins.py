"""Threads, highlights and guiding questions. They are written on the pages alone."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from courses.access import Rank, holds
from courses.sections import Cohort
from documents.queries import fetch_reading
from margins.seeing import threads_on, with_posts
from rqsm_site.api.base import Route
from rqsm_site.api.schema import operation
from syllabus.models import GuidingAnswer
from syllabus.queries import fetch_assigned


class PostOutput(serializers.Serializer):
    id = serializers.IntegerField()
    voice = serializers.CharField(help_text="student, staff or panel.")
    author = serializers.CharField()
    author_id = serializers.IntegerField(allow_null=True, help_text="Null where you may not know it.")
    text = serializers.CharField(help_text="Markdown. Empty if it is deleted, or hidden from you.")
    anonymous = serializers.BooleanField()
    hidden = serializers.BooleanField()
    deleted = serializers.BooleanField()
    endorsed = serializers.BooleanField()
    correction = serializers.CharField()
    created_at = serializers.DateTimeField()
    edited_at = serializers.DateTimeField(allow_null=True)


class ThreadOutput(serializers.Serializer):
    id = serializers.IntegerField(source="thread.pk")
    quote = serializers.CharField(source="thread.quote")
    audience = serializers.CharField(source="thread.audience", help_text="group, class, staff or private.")
    is_question = serializers.BooleanField(source="thread.is_question")
    me_toos = serializers.IntegerField()
    posts = PostOutput(many=True)


class MarkOutput(serializers.Serializer):
    id = serializers.IntegerField()
    quote = serializers.CharField()
    note = serializers.CharField()
    created_at = serializers.DateTimeField()


class GuidingQuestionOutput(serializers.Serializer):
    id = serializers.IntegerField()
    text = serializers.CharField()


class GuidingAnswerOutput(serializers.Serializer):
    question = serializers.IntegerField(source="question_id")
    student = serializers.IntegerField(source="student_id")
    text = serializers.CharField()
    written_at = serializers.DateTimeField()


@extend_schema(tags=["Margins"])
class Threads(Route):
    @operation("list_threads", ThreadOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """The threads on a reading that you may see."""
        reading = fetch_reading(request.user, pk)
        threads = self.paginate_queryset(threads_on(request.user, reading))
        return self.get_paginated_response(
            ThreadOutput(with_posts(threads, request.user, reading.course_id), many=True).data
        )


@extend_schema(tags=["Margins"])
class Marks(Route):
    @operation("list_marks", MarkOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """Your own highlights and notes on a reading."""
        return self.page_of(fetch_reading(request.user, pk).marks.filter(user=request.user), MarkOutput)


@extend_schema(tags=["Assigned readings"])
class GuidingQuestions(Route):
    @operation("list_guiding_questions", GuidingQuestionOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """An assignment's guiding questions."""
        return self.page_of(fetch_assigned(request.user, pk).guiding_questions.all(), GuidingQuestionOutput)


@extend_schema(tags=["Assigned readings"])
class GuidingAnswers(Route):
    @operation("list_guiding_answers", GuidingAnswerOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """Your own answers to them or, if you teach, the class's."""
        course_id = fetch_assigned(request.user, pk).course_id
        answers = GuidingAnswer.objects.filter(question__assigned=pk).order_by("pk")
        teaches = holds(request.user, course_id, Rank.ASSISTANT)
        own = answers.filter(Cohort(course_id).has()) if teaches else answers.filter(student=request.user)
        return self.page_of(own, GuidingAnswerOutput)
