"""The settings that an experiment can choose for a student, in place of the course's own."""

from assessment.models import Attempt
from courses.models import Course
from dialogue import hooks
from dialogue.engine.state import PANEL
from roles.models import Panel

SHOWN, HIDDEN = "shown", "hidden"


def panel_for(course_id: int, student_id: int) -> Panel | None:
    chosen = _wanted("panel", course_id, student_id)
    return Panel.objects.filter(pk=chosen).first() if chosen else None


def opening_mode_for(course_id: int, student_id: int) -> str | None:
    """None for the panel's own walk."""
    chosen = _wanted("opening_mode", course_id, student_id)
    return None if chosen == PANEL else chosen


def context_for(course: Course, student_id: int | None) -> str:
    """A turn that is written for the whole class has no student, and follows the course."""
    return (_wanted("context", course.pk, student_id) if student_id else None) or course.context


def may_discuss(attempt: Attempt) -> bool:
    return _wanted("discuss", attempt.course_id, attempt.student_id) != HIDDEN


def _wanted(name: str, course_id: int, student_id: int) -> str | None:
    answers = hooks.setting_wanted.send(Course, name=name, course_id=course_id, student_id=student_id)
    return next((value for _, value in answers if isinstance(value, str)), None)
