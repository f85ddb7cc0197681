"""The one place that answers "may this user see that?"."""

from typing import TypeVar

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from accounts.models import User
from courses.models import Course, Enrolment

Rank = Enrolment.Rank
Visitor = User | AnonymousUser
Row = TypeVar("Row", bound=Model)


def signed_in(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user


def courses_of(user: Visitor, rank: Rank = Rank.STUDENT) -> QuerySet[Course]:
    """The courses in which the user holds at least this rank."""
    if not user.is_active:
        return Course.objects.none()
    return Course.objects.filter(enrolments__user=user.pk, enrolments__rank__gte=rank)


def holds(user: Visitor, course_id: int, rank: Rank) -> bool:
    return courses_of(user, rank).filter(pk=course_id).exists()


def fetch(
    rows: QuerySet[Row], user: Visitor, pk: object, *, rank: Rank = Rank.STUDENT, through: str = "course"
) -> Row:
    """Fetch and authorise a row. `through` is the path from it to its course.

    Outsiders get 404, so that they learn nothing; members of too low a rank get 403.
    """
    mine = rows.filter(pk=pk, **{f"{through}__in": courses_of(user)})
    row = mine.first()
    if row is None:
        raise Http404
    if rank > Rank.STUDENT and not mine.filter(**{f"{through}__in": courses_of(user, rank)}).exists():
        raise PermissionDenied
    return row


def fetch_course(user: Visitor, pk: int, *, rank: Rank = Rank.STUDENT) -> Course:
    return fetch(Course.objects.all(), user, pk, rank=rank, through="pk")


def rank_of(user: User, course_id: int) -> int:
    """The user's rank in the course, or 0."""
    return user.enrolments.filter(course=course_id).values_list("rank", flat=True).first() or 0


def may_teach(user: User) -> bool:
    """Whether the user may create courses."""
    return user.may_teach or user.is_superuser or settings.RQSM_TEACHERS == "anyone"


def require_active(course: Course) -> None:
    """Call before any change to a course or to a student's work in it."""
    if course.archived:
        raise PermissionDenied(_("This course is archived, so it can be read but not changed."))


def may_change(user: Visitor, course: Course) -> bool:
    """Whether a page should offer the user its edits."""
    return not course.archived and holds(user, course.pk, Rank.INSTRUCTOR)


def grantable_ranks(user: User, course_id: int) -> list[Rank]:
    """The ranks that the user may give and take away. Only owners decide who else teaches."""
    held = rank_of(user, course_id) if user.is_active else 0
    if held == Rank.OWNER:
        return list(Rank)
    return [Rank.STUDENT, Rank.ASSISTANT] if held == Rank.INSTRUCTOR else []


def resettable_by(issuer: User) -> QuerySet[User]:
    """The accounts for which this user may make a password link, which is a key to the whole account.

    An instructor gets one only where mail cannot do it, and only for an account that holds nothing
    beyond a student's place in that instructor's own courses, and that no LMS or sign-on provider opens.
    """
    accounts = User.objects.filter(is_active=True)
    if issuer.is_superuser:
        return accounts
    if settings.RQSM_MAIL_URL:
        return accounts.none()
    taught = Enrolment.objects.filter(course__in=courses_of(issuer, Rank.INSTRUCTOR), rank=Rank.STUDENT)
    other_places = Enrolment.objects.exclude(pk__in=taught)
    students = accounts.filter(
        pk__in=taught.values("user"), is_staff=False, is_superuser=False, may_teach=False, identities=None
    )
    return students.exclude(pk__in=other_places.values("user"))
