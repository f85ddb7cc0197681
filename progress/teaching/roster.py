"""Who and what counts as the class."""

from django.db.models import Q, QuerySet

from accounts.models import User
from assessment.models import Answer, Attempt
from courses.access import Rank
from courses.models import Enrolment
from documents.models import Reading

# No mail reaches this ending, and nobody can register an inactive account.
SIMULATED_DOMAIN = "@simulated.invalid"
SIMULATED = Q(is_active=False, email__endswith=SIMULATED_DOMAIN)


def students_of(course_id: int) -> QuerySet[User]:
    return User.objects.filter(enrolments__course=course_id, enrolments__rank=Rank.STUDENT)


def in_class(course_id: int, field: str = "student") -> Q:
    """Leaves out the work of those who teach, and of those who have left."""
    places = Enrolment.objects.filter(course=course_id, rank=Rank.STUDENT)
    return Q(**{f"{field}__in": places.values("user")})


def is_simulated(student: User) -> bool:
    return not student.is_active and student.email.endswith(SIMULATED_DOMAIN)


def class_readings(course_id: int) -> QuerySet[Reading]:
    return Reading.objects.filter(course=course_id, private_to=None)


def class_attempts(course_id: int) -> QuerySet[Attempt]:
    """Submitted checks and exams. A single question during study is not one."""
    private = Reading.objects.filter(course=course_id).exclude(private_to=None)
    attempts = Attempt.objects.filter(in_class(course_id), course=course_id, rehearsal=False)
    attempts = attempts.exclude(submitted_at=None).exclude(kind=Attempt.Kind.SECTION)
    return attempts.exclude(pk__in=Answer.objects.filter(reading__in=private).values("attempt")).order_by()
