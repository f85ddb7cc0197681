"""Short ways for a student to answer and study, with the tasks that follow."""

from datetime import timedelta

from django.test import TestCase

from assessment import services
from dialogue.engine.state import Pace
from dialogue.sessions.services import start_session
from documents.models import Reading
from documents.services import copy_reading
from tests.assessment.papers import take
from tests.dialogue.talk import go

DAY = timedelta(days=1)


def committed():
    return TestCase.captureOnCommitCallbacks(execute=True)


def practise(student, reading, choose="Right", now=None):
    with committed():
        attempt = services.start_quick_check(student=student, reading=reading, now=now)
        return take(attempt, choose, now=now)


def sit(student, check, choose="Wrong"):
    with committed():
        return take(services.start_check(student=student, check=check), choose)


def study(student, reading, units=None):
    """Cover the first units, or the whole reading."""
    session = start_session(student=student, reading=reading, pace=Pace.QUICK)
    with committed():
        go(session, units or session.unit_count + 1)
    session.refresh_from_db()
    return session


def private_copy(student, reading):
    twin = copy_reading(reading=reading, course=reading.course)
    Reading.objects.filter(pk=twin.pk).update(private_to=student, title="My diary")
    return Reading.objects.get(pk=twin.pk)
