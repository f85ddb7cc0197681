"""Study sessions. The conversation itself goes over the socket."""

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from courses import access
from courses.access import Rank, Visitor
from dialogue.models import Session
from dialogue.sessions.live import LiveSession
from dialogue.sessions.opening import open_session
from documents.queries import fetch_reading
from progress.sharing import may_read_transcript, shared_sessions
from progress.transcripts import entries_of
from rqsm_site.api.base import Route, valid
from rqsm_site.api.schema import operation
from syllabus.queries import fetch_assigned


class SessionInput(serializers.Serializer):
    again = serializers.BooleanField(default=False, help_text="Start afresh, even if you have a session.")


class SessionOutput(serializers.Serializer):
    id = serializers.IntegerField(help_text="Its socket is /ws/sessions/ID/.")
    student = serializers.IntegerField(source="student_id")
    reading = serializers.IntegerField(source="reading_id")
    assigned_reading = serializers.IntegerField(source="assigned_id", allow_null=True)
    kind = serializers.CharField(help_text="study, discussion or tutor.")
    rehearsal = serializers.BooleanField()
    unit_count = serializers.IntegerField()
    done_count = serializers.IntegerField(help_text="The units covered.")
    skipped_count = serializers.IntegerField()
    created_at = serializers.DateTimeField()
    completed_at = serializers.DateTimeField(allow_null=True)


class CitationOutput(serializers.Serializer):
    quote = serializers.CharField()
    page = serializers.IntegerField(allow_null=True)


class EntryOutput(serializers.Serializer):
    order = serializers.IntegerField()
    kind = serializers.CharField(help_text="As on the socket.")
    text = serializers.CharField(required=False)
    role = serializers.CharField(required=False, help_text="Absent from a student's message.")
    unit = serializers.IntegerField(required=False, help_text="A position in the session's own version.")
    citations = CitationOutput(many=True, required=False)
    cut = serializers.BooleanField(required=False, help_text="The student interrupted it.")


def readable(user: Visitor, pk: int) -> Session:
    session = access.fetch(Session.objects.select_related("course"), user, pk)
    if not may_read_transcript(user, session):
        raise Http404
    return session


@extend_schema(tags=["Sessions"])
class Sessions(Route):
    @operation("list_sessions", SessionOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """Your sessions. Assistants and above also get those whose transcripts the course shares."""
        rows = Session.objects.filter(course=access.fetch_course(request.user, pk), student=request.user)
        if access.holds(request.user, pk, Rank.ASSISTANT):
            rows |= shared_sessions(pk)
        return self.page_of(rows.defer("setup", "snapshot", "partial").order_by("pk"), SessionOutput)


@extend_schema(tags=["Sessions"])
class StudyReading(Route):
    @operation("study_reading", SessionOutput, takes=SessionInput)
    def post(self, request: Request, pk: int) -> Response:
        """Your latest session on a whole reading, or a new one if that does not hold what is left."""
        reading, given = fetch_reading(request.user, pk), valid(SessionInput(data=request.data))
        return Response(SessionOutput(open_session(student=request.user, reading=reading, **given)).data)


@extend_schema(tags=["Sessions"])
class StudyAssigned(Route):
    @operation("study_assigned_reading", SessionOutput, takes=SessionInput)
    def post(self, request: Request, pk: int) -> Response:
        """Your latest session on an assignment, or a new one if that does not hold what is left."""
        assigned, given = fetch_assigned(request.user, pk), valid(SessionInput(data=request.data))
        session = open_session(student=request.user, reading=assigned.reading, assigned=assigned, **given)
        return Response(SessionOutput(session).data)


@extend_schema(tags=["Sessions"])
class OneSession(Route):
    @operation("get_session", SessionOutput)
    def get(self, request: Request, pk: int) -> Response:
        """A session of yours, or one that is shared with you."""
        return Response(SessionOutput(readable(request.user, pk)).data)


@extend_schema(tags=["Sessions"])
class Transcript(Route):
    @operation("list_transcript", EntryOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """What has been said, in order."""
        entries = entries_of(LiveSession.of(readable(request.user, pk)))
        return self.page_of([entry.as_json() for entry in entries], EntryOutput)
