"""What of the instructor's the panel has to pass on: the goals at the start, and the rest after its unit."""

from dialogue.engine import queue, seminar
from dialogue.models import Session
from dialogue.sessions.live import LiveSession
from syllabus.models import AssignedReading, GuidingAnswer, GuidingQuestion, Pin

GOALS, PIN, QUESTION = "goals", "pin", "question"


def errand_due(live: LiveSession) -> str:
    session, state = live.session, live.state
    is_walking = state.idle and not (state.detour or state.ended or seminar.is_guided(state))
    if not is_walking or session.kind != Session.Kind.STUDY or session.parent_id:
        return ""
    if not state.recent and GOALS not in state.errands and session.assigned_id:
        aimless = AssignedReading.objects.filter(pk=session.assigned_id, goals="", instructions="")
        return "" if aimless.exists() else GOALS
    if queue.waiting(state) or state.place.unit not in state.covered:
        return ""
    anchors = [anchor for anchor in live.reading.units[state.place.unit].anchors if anchor is not None]
    pins = Pin.objects.filter(reading=session.reading_id, anchor__in=anchors)
    errands = [f"{PIN}:{pk}" for pk in pins.values_list("pk", flat=True)]
    if session.assigned_id:
        answered = GuidingAnswer.objects.filter(student=session.student_id).values("question")
        questions = GuidingQuestion.objects.filter(assigned=session.assigned_id, anchor__in=anchors)
        errands += [
            f"{QUESTION}:{pk}" for pk in questions.exclude(pk__in=answered).values_list("pk", flat=True)
        ]
    return next((errand for errand in errands if errand not in state.errands), "")
