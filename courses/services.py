from django.db import transaction

from accounts.models import User
from courses.models import Course, Enrolment


@transaction.atomic
def create_course(*, title: str, owner: User) -> Course:
    course = Course.objects.create(title=title)
    enrol(course=course, user=owner, rank=Enrolment.Rank.OWNER)
    return course


@transaction.atomic
def enrol(*, course: Course, user: User, rank: Enrolment.Rank = Enrolment.Rank.STUDENT) -> Enrolment:
    enrolment, _ = Enrolment.objects.update_or_create(course=course, user=user, defaults={"rank": rank})
    if rank >= Enrolment.Rank.INSTRUCTOR and not user.is_staff:
        # Panels are edited in the admin, which shows instructors their own courses' alone.
        user.is_staff = True
        user.save(update_fields=["is_staff"])
    return enrolment
