"""Whether a session may use the language model, and on whose account."""

from accounts.queries import consent_of
from courses.models import Course
from dialogue.engine.state import PANEL
from dialogue.models import Session
from inference.chat import ChatServer
from inference.usage import Payer, site_server


def server_for(session: Session) -> ChatServer | None:
    """The model server, if there is one and the student has agreed that their words may go to it."""
    server = site_server()
    return server if server and consent_of(session.student_id, server.host) else None


def class_payer(course: Course) -> Payer:
    return Payer(course.pk, course_daily_tokens=course.daily_tokens)


def student_payer(session: Session, mode: str = PANEL) -> Payer:
    course = session.course
    return Payer(
        course.pk, session.student_id, session.pk, course.daily_tokens, course.student_daily_tokens, mode
    )
