"""Courses, enrolments and invitations."""

from django.conf import settings
from django.core.exceptions import PermissionDenied, ValidationError
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from courses import access, invitations, services
from courses.access import Rank
from courses.models import Enrolment, Invitation
from courses.views.course import require_teacher
from rqsm_site.api.base import Route, valid
from rqsm_site.api.schema import operation


class RankField(serializers.ChoiceField):
    def __init__(self, **options: object) -> None:
        super().__init__([rank.name.lower() for rank in Rank], **options)

    def to_representation(self, value: int) -> str:
        return Rank(value).name.lower()

    def to_internal_value(self, data: object) -> Rank:
        name: str = super().to_internal_value(data).upper()
        return Enrolment.Rank[name]


class CourseInput(serializers.Serializer):
    title = serializers.CharField(max_length=200)


class CourseOutput(serializers.Serializer):
    id = serializers.IntegerField(source="course_id")
    title = serializers.CharField(source="course.title")
    language = serializers.CharField(source="course.language")
    archived = serializers.BooleanField(source="course.archived")
    rank = RankField(help_text="Your own.")


class EnrolmentInput(serializers.Serializer):
    rank = RankField()


class EnrolmentOutput(serializers.Serializer):
    id = serializers.IntegerField()
    user = serializers.IntegerField(source="user_id", help_text="The student of sessions and attempts.")
    name = serializers.CharField(source="user.name")
    email = serializers.CharField(source="user.email")
    email_confirmed = serializers.BooleanField(
        source="user.email_confirmed", help_text="If false, they typed it, and it may be someone else's."
    )
    rank = RankField()
    created_at = serializers.DateTimeField()


class InvitationInput(serializers.Serializer):
    email = serializers.EmailField(max_length=invitations.MAX_ADDRESS_LENGTH)
    name = serializers.CharField(max_length=invitations.MAX_NAME_LENGTH, allow_blank=True, required=False)
    rank = RankField(required=False, help_text="Student, unless given.")


class InvitationOutput(serializers.Serializer):
    id = serializers.IntegerField()
    email = serializers.CharField()
    name = serializers.CharField()
    rank = RankField()
    link = serializers.SerializerMethodField(help_text="Pass it on, unless the site sends mail.")
    expires_at = serializers.DateTimeField()

    def get_link(self, invitation: Invitation) -> str:
        return settings.RQSM_URL + invitation.get_absolute_url()


@extend_schema(tags=["Courses"])
class Courses(Route):
    @operation("list_courses", CourseOutput(many=True))
    def get(self, request: Request) -> Response:
        """The courses in which you have a place."""
        places = request.user.enrolments.select_related("course").order_by("course_id")
        return self.page_of(places, CourseOutput)

    @operation("create_course", CourseOutput, takes=CourseInput, statuses=(201,))
    def post(self, request: Request) -> Response:
        """Create a course that you own, if you may create courses."""
        require_teacher(request)
        course = services.create_course(owner=request.user, **valid(CourseInput(data=request.data)))
        return Response(CourseOutput(course.enrolments.get()).data, status=201)


@extend_schema(tags=["Courses"])
class OneCourse(Route):
    @operation("get_course", CourseOutput)
    def get(self, request: Request, pk: int) -> Response:
        """One of your courses."""
        course = access.fetch_course(request.user, pk)
        return Response(CourseOutput(get_object_or_404(course.enrolments, user=request.user)).data)


@extend_schema(tags=["People"])
class Enrolments(Route):
    @operation("list_enrolments", EnrolmentOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """Everyone in the course. For assistants and above."""
        course = access.fetch_course(request.user, pk, rank=Rank.ASSISTANT)
        return self.page_of(course.enrolments.select_related("user").order_by("pk"), EnrolmentOutput)


@extend_schema(tags=["People"])
class OneEnrolment(Route):
    def to_change(self, pk: int) -> Enrolment:
        enrolment = access.fetch(Enrolment.objects.all(), self.request.user, pk, rank=Rank.INSTRUCTOR)
        access.require_active(enrolment.course)
        return enrolment

    @operation("change_rank", EnrolmentOutput, takes=EnrolmentInput)
    def put(self, request: Request, pk: int) -> Response:
        """Change a rank. Instructors give student and assistant; owners give any."""
        enrolment = self.to_change(pk)
        services.change_rank(enrolment=enrolment, by=request.user, **valid(EnrolmentInput(data=request.data)))
        enrolment.refresh_from_db()
        return Response(EnrolmentOutput(enrolment).data)

    @operation("remove_enrolment", statuses=(204,))
    def delete(self, request: Request, pk: int) -> Response:
        """Remove someone whose rank you could give. Their work is kept."""
        services.remove(enrolment=self.to_change(pk), by=request.user)
        return Response(status=204)


@extend_schema(tags=["People"])
class Invitations(Route):
    @operation("list_invitations", InvitationOutput(many=True))
    def get(self, request: Request, pk: int) -> Response:
        """The invitations that still work, to ranks that you could give. For instructors."""
        course = access.fetch_course(request.user, pk, rank=Rank.INSTRUCTOR)
        rows = course.invitations.filter(rank__in=access.grantable_ranks(request.user, pk))
        return self.page_of(invitations.standing(rows).order_by("pk"), InvitationOutput)

    @operation("invite", InvitationOutput, takes=InvitationInput, statuses=(200, 201))
    def post(self, request: Request, pk: int) -> Response:
        """Invite someone. They are enrolled when they open the link. Inviting again gives the same link."""
        course = access.fetch_course(request.user, pk, rank=Rank.INSTRUCTOR)
        access.require_active(course)
        given = valid(InvitationInput(data=request.data))
        person = invitations.Person(1, given["email"].lower(), given.get("name", ""))
        (result,) = invitations.invite(
            course=course, people=[person], by=request.user, rank=given.get("rank", Rank.STUDENT)
        )
        if not result.invitation:
            raise ValidationError({"email": result.outcome.label})
        is_new = result.outcome == invitations.Outcome.NEW
        return Response(InvitationOutput(result.invitation).data, status=201 if is_new else 200)


@extend_schema(tags=["People"])
class OneInvitation(Route):
    @operation("withdraw_invitation", statuses=(204,))
    def delete(self, request: Request, pk: int) -> Response:
        """Withdraw an invitation to a rank that you could give."""
        invitation = access.fetch(Invitation.objects.all(), request.user, pk, rank=Rank.INSTRUCTOR)
        access.require_active(invitation.course)
        if invitation.rank not in access.grantable_ranks(request.user, invitation.course_id):
            raise PermissionDenied
        invitation.delete()
        return Response(status=204)
