import secrets
from collections.abc import Collection

from django.conf import settings
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from courses import hooks
from courses.access import Rank, grantable_ranks
from courses.models import Course, Enrolment, Invitation, Section
from languages.codes import full_language

CODE_ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that can be misread from the back of a room
CODE_LENGTH = 10


@transaction.atomic
def create_course(*, title: str, owner: User, language: str = "") -> Course:
    course = Course.objects.create(title=title, language=language or full_language(settings.LANGUAGE_CODE))
    enrol(course=course, user=owner, rank=Rank.OWNER)
    return course


@transaction.atomic
def enrol(*, course: Course, user: User, rank: Rank = Rank.STUDENT) -> Enrolment:
    """Give the user this rank. Raises ValidationError if that would leave the course with no owner."""
    if rank != Rank.OWNER:
        _keep_an_owner(course, without=user)
    enrolment, _created = Enrolment.objects.update_or_create(
        course=course, user=user, defaults={"rank": rank}
    )
    if rank >= Rank.INSTRUCTOR and not user.is_staff:
        # Panels are edited in the admin, which shows instructors their own courses' alone.
        user.is_staff = True
        user.save(update_fields=["is_staff"])
    return enrolment


@transaction.atomic
def admit(*, course: Course, user: User, rank: Rank = Rank.STUDENT, section: Section | None = None) -> None:
    """Enrol someone who came by a code or an invitation. It never lowers a rank."""
    if not course.enrolments.filter(user=user, rank__gte=rank).exists():
        enrol(course=course, user=user, rank=rank)
    invited = _invitations_to(user, course).filter(rank__lte=rank)
    if section := section or next((each.section for each in invited), None):
        place = course.enrolments.get(user=user)
        if place.rank == Rank.STUDENT:
            section.enrolments.add(place)
        else:
            section.assistants.add(place)
    invited.delete()
    hooks.admitted.send(Course, course=course, user=user)


def _invitations_to(user: User, course: Course) -> QuerySet[Invitation]:
    return course.invitations.filter(email=user.email) if user.email_confirmed else Invitation.objects.none()


@transaction.atomic
def confirm_addresses(*, places: QuerySet[Enrolment]) -> None:
    """A teacher vouches for people who typed their own. Each then takes up their invitation, if any."""
    for place in places.filter(user__email_confirmed=False).select_related("user", "course"):
        place.user.email_confirmed = True
        place.user.save(update_fields=["email_confirmed"])
        admit(course=place.course, user=place.user)


@transaction.atomic
def change_rank(*, enrolment: Enrolment, rank: Rank, by: User) -> None:
    if not {enrolment.rank, rank} <= set(grantable_ranks(by, enrolment.course_id)):
        raise PermissionDenied
    enrol(course=enrolment.course, user=enrolment.user, rank=rank)


@transaction.atomic
def remove(*, enrolment: Enrolment, by: User) -> None:
    """Their work is kept, and is there again if they come back."""
    if enrolment.rank not in grantable_ranks(by, enrolment.course_id):
        raise PermissionDenied
    _keep_an_owner(enrolment.course, without=enrolment.user)
    _invitations_to(enrolment.user, enrolment.course).delete()
    enrolment.delete()


def set_joining(*, course: Course, allowed: bool) -> None:
    """Make a new join code, or have none. Either way the old code and its link stop working."""
    course.join_code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH)) if allowed else ""
    course.save(update_fields=["join_code"])


def course_with_code(typed: str) -> Course | None:
    code = "".join(filter(str.isalnum, typed)).upper()
    return Course.objects.filter(join_code=code, archived=False).exclude(join_code="").first()


def archive_course(*, course: Course, archived: bool = True) -> None:
    course.archived = archived
    course.save(update_fields=["archived"])


def _keep_an_owner(course: Course, *, without: User) -> None:
    # The lock stops two owners from stepping down at once.
    Course.objects.select_for_update().get(pk=course.pk)
    place = course.enrolments.filter(user=without).first()
    if place and place.is_last_owner:
        raise ValidationError(_("A course needs an owner. Make someone else an owner first."))


@transaction.atomic
def save_section(*, section: Section, students: Collection[int], assistants: Collection[int]) -> None:
    """Both are ids of enrolments."""
    section.save()
    section.assistants.set(assistants)
    section.enrolments.exclude(pk__in=students).update(section=None)
    section.course.enrolments.filter(pk__in=students).update(section=section)
    hooks.sections_changed.send(Course, course_id=section.course_id)


@transaction.atomic
def delete_section(*, section: Section) -> None:
    section.delete()
    hooks.sections_changed.send(Course, course_id=section.course_id)
