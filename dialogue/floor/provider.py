"""Whether a student's words may go to the site's provider, and on whose account a model is used."""

from accounts.queries import consent_of
from courses.models import Course
from dialogue.engine.state import PANEL
from dialogue.models import Session
from inference.purposes import provider
from inference.usage import Payer


def has_consented(session: Session) -> bool:
    """False where there is no provider. The built-in model needs no consent."""
    server = provider()
    return bool(server and consent_of(session.student_id, server.host))


def class_payer(course: Course) -> Payer:
    return Payer(course.pk, course_daily_tokens=course.daily_tokens)


def student_payer(session: Session, mode: str = PANEL) -> Payer:
    course = session.course
    return Payer(
        course.pk, session.student_id, session.pk, course.daily_tokens, course.student_daily_tokens, mode
    )
