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
from syllabus.opening import open_units


class ReadingOutput(serializers.Serializer):
    id = serializers.IntegerField()
    course = serializers.IntegerField(source="course_id")
    title = serializers.CharField()
    private = serializers.SerializerMethodField(help_text="Yours alone.")
    opened = serializers.BooleanField(help_text="Students get all of it, and not only what is assigned.")
    archived = serializers.BooleanField()
    version = serializers.IntegerField(source="version.number", help_text="It rises with every edit.")
    language = serializers.CharField(source="version.language")
    unit_count = serializers.IntegerField(source="version.unit_count")
    word_count = serializers.IntegerField(source="version.word_count")

    def get_private(self, reading: Reading) -> bool:
        return reading.private_to_id is not None


class ReadingChange(serializers.Serializer):
    opened = serializers.BooleanField()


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
    opens = serializers.BooleanField(default=False, help_text="Open it to the class as soon as it is ready.")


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


def open_reading(user: Visitor, pk: int) -> tuple[Reading, frozenset[int]]:
    """Students get it once some of it has opened. The positions are those of the units that have not."""
    reading = queries.fetch_reading(user, pk)
    return reading, queries.fetch_version(user, reading.version.pk)[1]


@extend_schema(tags=["Readings"])
class Readings(Route):
    @operation("list_readings", ReadingOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """The readings that you may study, without archived ones."""
        course = access.fetch_course(request.user, pk)
        readings = list(queries.readings_for(request.user, course))
        return self.page_of(list(open_units(request.user, readings)), ReadingOutput)


@extend_schema(tags=["Readings"])
class OneReading(Route):
    @operation("get_reading", ReadingOutput)
    def get(self, request: Request, pk: int) -> Response:
        """One reading. Students get it once it has opened."""
        return Response(ReadingOutput(open_reading(request.user, pk)[0]).data)

    @operation("change_reading", ReadingOutput, takes=ReadingChange)
    def patch(self, request: Request, pk: int) -> Response:
        """Open it to the class, or close it again. For instructors."""
        reading = queries.fetch_reading(request.user, pk, rank=Rank.INSTRUCTOR)
        access.require_active(reading.course)
        services.open_reading(reading=reading, **valid(ReadingChange(data=request.data)))
        return Response(ReadingOutput(reading).data)


@extend_schema(tags=["Readings"])
class Units(Route):
    @operation("list_units", UnitOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """The studied units of the current version that are open to you, in order."""
        reading, closed = open_reading(request.user, pk)
        units = queries.text_of(reading.version.pk).units
        return self.page_of([unit for unit in units if unit.position not in closed], UnitOutput)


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
