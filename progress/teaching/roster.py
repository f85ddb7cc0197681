"""Who and what counts as the class."""

from django.db.models import Q, QuerySet

from accounts.models import User
from assessment.models import Answer, Attempt
from courses.sections import Cohort
from documents.models import Reading

# No mail reaches this ending, and nobody can register an inactive account.
SIMULATED_DOMAIN = "@simulated.invalid"
SIMULATED = Q(is_active=False, email__endswith=SIMULATED_DOMAIN)


def is_simulated(student: User) -> bool:
    return not student.is_active and student.email.endswith(SIMULATED_DOMAIN)


def class_readings(course_id: int) -> QuerySet[Reading]:
    return Reading.objects.filter(course=course_id, private_to=None)


def class_attempts(cohort: Cohort) -> QuerySet[Attempt]:
    """Submitted checks and exams. A single question during study is not one."""
    private = Reading.objects.filter(course=cohort.course_id).exclude(private_to=None)
    attempts = Attempt.objects.filter(cohort.has(), course=cohort.course_id, rehearsal=False)
    attempts = attempts.exclude(submitted_at=None).exclude(kind=Attempt.Kind.SECTION)
    return attempts.exclude(pk__in=Answer.objects.filter(reading__in=private).values("attempt")).order_by()
