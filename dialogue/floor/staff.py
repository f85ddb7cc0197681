"""Read what the staff have said about a reading, for the four steps."""

from dataclasses import replace

from dialogue.engine.state import Cue
from dialogue.sessions import errands
from dialogue.sessions.live import LiveSession
from dialogue.understanding.staff import Answered, Goals, Guiding, Remark, Staff
from documents.text import ReadingText
from syllabus.models import AssignedReading, GuidingQuestion, Pin, StandingAnswer
from syllabus.models.aims import vectors_of


def staff_on(reading_id: int, text: ReadingText, *, is_asked: bool) -> Staff:
    """Nothing that is on a part that has not opened."""
    remarks = filter(None, (_remark(pin, text) for pin in Pin.objects.filter(reading=reading_id)))
    rows = StandingAnswer.objects.filter(reading=reading_id) if is_asked else ()
    answers = [
        row for row in rows if row.anchor in text.anchored or row.anchor not in (text.whole or text).anchored
    ]
    pairs = zip(answers, vectors_of(answers, text.encoder), strict=True)
    return Staff(tuple(remarks), tuple(Answered(row.answer, row.signed, vector) for row, vector in pairs))


def staff_for(live: LiveSession, cue: Cue) -> Staff:
    staff = staff_on(live.session.reading_id, live.reading, is_asked=bool(cue.message))
    return replace(staff, errand=_errand(live, cue.errand)) if cue.errand else staff


def _remark(pin: Pin | None, text: ReadingText) -> Remark | None:
    sentence = pin and text.anchored.get(pin.anchor)
    return Remark(sentence.id, pin.text, pin.signed, pin.corrects) if pin and sentence else None


def _errand(live: LiveSession, errand: str) -> Goals | Remark | Guiding | None:
    kind, _, pk = errand.partition(":")
    if kind == errands.PIN:
        return _remark(Pin.objects.filter(pk=pk).first(), live.reading)
    if kind == errands.GOALS:
        assigned = AssignedReading.objects.filter(sessions=live.session).first()
        return Goals(assigned.instructions, tuple(assigned.goal_list)) if assigned else None
    question = GuidingQuestion.objects.filter(pk=pk).first()
    sentence = question and live.reading.anchored.get(question.anchor)
    return (
        Guiding(question.pk, sentence.id, question.text, question.model_answer)
        if question and sentence
        else None
    )
