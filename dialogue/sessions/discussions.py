"""Sessions that follow a check: the discussion of one answer, and the tutor for an attempt's misses."""

from collections.abc import Sequence

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils.translation import gettext as _

from assessment.models import Answer
from courses import access
from dialogue.engine import events
from dialogue.models import Session
from dialogue.sessions import services
from dialogue.sessions.choices import may_discuss
from dialogue.sessions.live import LiveSession
from documents.queries import text_of
from documents.rhetoric import gist, rhetoric_of
from documents.text import ReadingText, Sentence
from syllabus.opening import closed_units

FIRST_MODES = {Session.Kind.DISCUSSION: "clarify", Session.Kind.TUTOR: "socratic"}


def discuss(*, answer: Answer) -> Session:
    """Call it only for an answer whose result the student may see."""
    return answer.sessions.first() or _start(Session.Kind.DISCUSSION, [answer])


def tutor(*, misses: Sequence[Answer]) -> Session:
    """The misses are of one attempt, on one reading."""
    begun = misses[0].attempt.sessions.filter(kind=Session.Kind.TUTOR, reading=misses[0].reading_id)
    return begun.first() or _start(Session.Kind.TUTOR, misses)


def widen(*, session: Session) -> None:
    Session.objects.filter(pk=session.pk).update(excerpt=[])


def evidence_for(answer: Answer, reading: ReadingText) -> list[Sentence]:
    """The sentences that a question rests on; for one that names none, the heart of its unit."""
    named = [reading.sentences[id_] for id_ in answer.evidence_ids if id_ in reading.sentences]
    units = [unit.position for unit in reading.units if unit.id == answer.unit and unit.sentences]
    return named or [max(rhetoric_of(reading).passages(unit), key=gist).sentence for unit in units[:1]]


@transaction.atomic
def _start(kind: Session.Kind, answers: Sequence[Answer]) -> Session:
    first, attempt = answers[0], answers[0].attempt
    access.require_active(attempt.course)
    if not may_discuss(attempt):
        raise PermissionDenied(_("Discussions are not offered to you at present."))
    text = text_of(first.reading_version_id, closed_units(attempt.student, first.reading_version))
    if not (units := sorted({each.unit for answer in answers for each in evidence_for(answer, text)})):
        raise PermissionDenied(_("This reading is not open for study."))
    session = services.start_session(
        student=attempt.student,
        reading=first.reading,
        reading_version_id=first.reading_version_id,
        rehearsal=attempt.rehearsal,
        kind=kind,
    )
    session.attempt = attempt
    if kind == Session.Kind.DISCUSSION:
        session.answer, session.excerpt = first, units
    session.save(update_fields=["attempt", "answer", "excerpt"])
    # If the student turns to the panel, it walks through these units alone.
    others = tuple(unit for unit in LiveSession.of(session).state.setup.units if unit not in units)
    for event in (events.Skipped(others), events.Jumped(units[0]), events.ModeSwitched(FIRST_MODES[kind])):
        services.append(session_id=session.pk, event=event)
    return session
