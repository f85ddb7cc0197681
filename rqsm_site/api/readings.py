"""Readings, the uploads that make them, and their units."""

from django.core.exceptions import PermissionDenied
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from courses import access
from courses.access import Rank, Visitor
from documents import queries, services
from documents.models import Reading, Upload
from rqsm_site.api.base import Route, valid
from rqsm_site.api.schema import operation
from syllabus.queries import is_released


class ReadingOutput(serializers.Serializer):
    id = serializers.IntegerField()
    course = serializers.IntegerField(source="course_id")
    title = serializers.CharField()
    private = serializers.SerializerMethodField(help_text="Yours alone.")
    archived = serializers.BooleanField()
    version = serializers.IntegerField(source="version.number", help_text="It rises with every edit.")
    language = serializers.CharField(source="version.language")
    unit_count = serializers.IntegerField(source="version.unit_count")
    word_count = serializers.IntegerField(source="version.word_count")

    def get_private(self, reading: Reading) -> bool:
        return reading.private_to_id is not None


class UnitOutput(serializers.Serializer):
    id = serializers.CharField(help_text="It lasts through every version that leaves the text alone.")
    position = serializers.IntegerField(help_text="From 0.")
    title = serializers.CharField()
    heading_path = serializers.ListField(child=serializers.CharField())
    document_section = serializers.CharField()
    text = serializers.CharField()
    word_count = serializers.IntegerField()
    pages = serializers.ListField(child=serializers.IntegerField())


@extend_schema_field(OpenApiTypes.BINARY)
class FileContent(serializers.FileField):
    """The schema would otherwise call it an address."""


class UploadInput(serializers.Serializer):
    file = FileContent()
    password = serializers.CharField(
        required=False, allow_blank=True, trim_whitespace=False, help_text="Of a locked PDF. It is not kept."
    )


class UploadOutput(serializers.Serializer):
    id = serializers.IntegerField()
    filename = serializers.CharField()
    state = serializers.SerializerMethodField(help_text="working, done or failed.")
    percent = serializers.IntegerField()
    error = serializers.CharField(help_text="Why it failed.")
    reading = serializers.IntegerField(source="reading_id", allow_null=True, help_text="Once it is done.")

    def get_state(self, upload: Upload) -> str:
        if upload.is_working:
            return "working"
        return "done" if upload.stage == Upload.Stage.DONE else "failed"


def open_reading(user: Visitor, pk: int) -> Reading:
    """By the rule for its file: students get it once it has opened."""
    reading = queries.fetch_reading(user, pk)
    queries.fetch_version(user, reading.version.pk)
    return reading


@extend_schema(tags=["Readings"])
class Readings(Route):
    @operation("list_readings", ReadingOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """The readings that you may study, without archived ones."""
        course = access.fetch_course(request.user, pk)
        readings = list(queries.readings_for(request.user, course).prefetch_related("assignments"))
        if not access.holds(request.user, pk, Rank.ASSISTANT):
            readings = list(filter(is_released, readings))
        return self.page_of(readings, ReadingOutput)


@extend_schema(tags=["Readings"])
class OneReading(Route):
    @operation("get_reading", ReadingOutput)
    def get(self, request: Request, pk: int) -> Response:
        """One reading. Students get it once it has opened."""
        return Response(ReadingOutput(open_reading(request.user, pk)).data)


@extend_schema(tags=["Readings"])
class Units(Route):
    @operation("list_units", UnitOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """The studied units of the current version, in order."""
        return self.page_of(queries.text_of(open_reading(request.user, pk).version.pk).units, UnitOutput)


@extend_schema(tags=["Readings"])
class Uploads(Route):
    parser_classes = [MultiPartParser]

    @operation("upload_reading", UploadOutput, takes=UploadInput, statuses=(202,))
    def post(self, request: Request, pk: int) -> Response:
        """Send a file as multipart/form-data. Others than instructors add private readings, if allowed."""
        course = access.fetch_course(request.user, pk)
        access.require_active(course)
        private = not queries.may_upload(request.user, course, private=False)
        if private and not queries.may_upload(request.user, course, private=True):
            raise PermissionDenied
        given = valid(UploadInput(data=request.data))
        upload = services.add_reading(course=course, user=request.user, private=private, **given)
        return Response(UploadOutput(upload).data, status=202)


@extend_schema(tags=["Readings"])
class OneUpload(Route):
    @operation("get_upload", UploadOutput)
    def get(self, request: Request, pk: int) -> Response:
        """How far an upload of yours has got."""
        return Response(UploadOutput(queries.fetch_upload(request.user, pk)).data)
