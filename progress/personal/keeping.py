"""A course's record of a student's grades outlives their account."""

import secrets

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from assessment.models import Attempt, CheckException
from assessment.services import submit_as_saved
from courses.models import Course, KeptRecord
from documents.anchors import as_runs, from_runs
from syllabus.models import AssignedReading, AssignmentException, Coverage, Effort

HOLDER_DOMAIN = "@deleted.invalid"
HAS_POINTS = Q(reading_points__gt=0) | Q(answer_points__gt=0) | Q(post_points__gt=0)


def _graded_attempts(user: User) -> QuerySet[Attempt]:
    return Attempt.objects.filter(student=user, kind=Attempt.Kind.GRADED, rehearsal=False)


def courses_that_keep(user: User) -> QuerySet[Course]:
    """Those in which the user has begun a graded check, or has worked for an assignment's points."""
    worked = Q(reading__in=Effort.objects.filter(student=user).values("reading")) | Q(
        exceptions__student=user
    )
    credited = AssignedReading.objects.filter(worked, HAS_POINTS).values("reading__course")
    return Course.objects.filter(Q(pk__in=_graded_attempts(user).values("course")) | Q(pk__in=credited))


def keep_grades(user: User) -> None:
    """Move them to accounts that nobody can open, one for each course."""
    # By name an LMS's comes first, and its roster may give nothing else.
    identity = dict(user.identities.order_by("provider").values("provider", "subject").first() or ())
    for course in courses_that_keep(user):
        attempts = _graded_attempts(user).filter(course=course)
        for attempt_id in list(attempts.filter(submitted_at=None).values_list("pk", flat=True)):
            submit_as_saved(attempt_id, timezone.now())
        holder = User.objects.create_user(
            secrets.token_hex() + HOLDER_DOMAIN,
            name=user.name or user.email[:150],
            is_active=False,
            email_confirmed=user.email_confirmed,
        )
        section = course.sections.filter(enrolments__user=user).first()
        KeptRecord.objects.create(course=course, holder=holder, section=section, email=user.email, **identity)
        credited = AssignedReading.objects.filter(HAS_POINTS, reading__course=course)
        for rows in (
            attempts,
            CheckException.objects.filter(student=user, work__course=course),
            AssignmentException.objects.filter(student=user, work__in=credited),
            Effort.objects.filter(student=user, reading__in=credited.values("reading")),
            Coverage.objects.filter(student=user, reading__in=credited.values("reading")),
        ):
            rows.update(student=holder)


def on_admitted(*, course: Course, user: User, **_hook: object) -> None:
    """Someone who comes back, and is known to be the same person, has their record again."""
    for holder in (record.holder for record in course.kept_records.filter(KeptRecord.of(user, proven=True))):
        for model in (CheckException, AssignmentException):
            newer = list(model.objects.filter(student=user).values_list("work", flat=True))
            model.objects.filter(student=holder).exclude(work__in=newer).update(student=user)
        Attempt.objects.filter(student=holder).update(student=user)
        Effort.objects.filter(student=holder).update(student=user)
        for old in Coverage.objects.filter(student=holder):
            own, _created = Coverage.objects.get_or_create(
                student=user, reading=old.reading, defaults={"active_at": old.active_at}
            )
            own.covered, own.read = (
                as_runs(from_runs(runs)) for runs in (own.covered + old.covered, own.read + old.read)
            )
            own.seconds = old.seconds | own.seconds
            own.save()
        holder.delete()


def release_orphans() -> None:
    """The holders of a course that has been deleted."""
    User.objects.filter(is_active=False, email__endswith=HOLDER_DOMAIN, kept_record=None).delete()
