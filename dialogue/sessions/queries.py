from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from statistics import fmean

from django.db.models import QuerySet

from accounts.models import User
from assessment.models import Answer
from courses import access
from dialogue.engine import events
from dialogue.engine.state import Kind, Reason
from dialogue.models import Event, Session
from dialogue.sessions import log
from dialogue.sessions.live import LiveSession
from dialogue.understanding.scene import Said
from documents.models import Reading
from syllabus.models import AssignedReading


def fetch_session(user: access.Visitor, pk: int) -> Session:
    """A session is its student's alone, for as long as they are enrolled."""
    return access.fetch(Session.objects.filter(student=user.pk).select_related("course", "reading"), user, pk)


def latest_session(
    student: User, reading: Reading, assigned: AssignedReading | None = None
) -> Session | None:
    sessions = Session.objects.filter(
        student=student, reading=reading, kind=Session.Kind.STUDY, rehearsal=False
    )
    return sessions.filter(assigned=assigned).order_by("pk").last()


def numbered(rows: QuerySet[Event]) -> list[tuple[int, events.Event]]:
    return [
        (number, log.load_event(kind, data))
        for number, kind, data in rows.values_list("number", "kind", "data")
    ]


def events_of(session: Session) -> list[events.Event]:
    return [event for _, event in numbered(session.events.all())]


def spoken(session: Session, *, last: int | None = None, since: int = 0) -> list[events.Spoke]:
    rows = session.events.filter(kind="Spoke", number__gt=since).order_by("-number")[:last]
    return [event for _, event in reversed(numbered(rows)) if isinstance(event, events.Spoke)]


def summed_up(answer: Answer) -> str:
    """How the discussion of this answer was last summed up, if it was."""
    rows = Event.objects.filter(session__answer=answer, kind="Spoke", data__cue__reason=Reason.CLOSES_MODE)
    last = rows.order_by("-pk").first()
    return log.load_speech(last.data["parts"]).text if last else ""


def heard(session: Session, message: int) -> events.MessageHeard:
    """What a message was taken to mean. Raises `Refused` if it has not been answered."""
    rows = session.events.filter(
        kind="MessageHeard", data__message=message, number__gt=session.erased_through
    )
    for _, event in numbered(rows):
        assert isinstance(event, events.MessageHeard)
        return event
    raise events.Refused("That message has not been answered.")


def history(live: LiveSession, *, last: int) -> tuple[Said, ...]:
    """The turns and replies that the tutors remember. It lacks all of an earlier panel's."""
    since = max(live.state.seminar.since, live.session.erased_through)
    rows = live.session.events.filter(kind="Spoke", number__gt=since, number__lte=live.state.number)
    latest = numbered(rows.order_by("-number")[:last])
    return tuple(said for _, spoke in reversed(latest) for said in _said_in(spoke))


def _said_in(event: events.Event) -> list[Said]:
    if not isinstance(event, events.Spoke) or event.cue.kind == Kind.INTERJECTION:
        return []
    cue, speech = event.cue, log.load_speech(event.parts)
    said = Said(
        cue.role,
        speech.text,
        cue.unit,
        tuple(each.sentence for each in speech.citations),
        event.move,
        event.focus,
    )
    if not cue.message:
        return [said]
    brings_its_own = bool(cue.message.selection) or cue.moved or cue.reason == Reason.OPENS_MODE
    return [
        replace(said, message=cue.message.text, is_anchor=brings_its_own, understanding=cue.understanding)
    ]


def misses_by_reading(misses: Iterable[Answer]) -> list[list[Answer]]:
    """A session is about one reading, and an exam may span several. The most missed comes first."""
    grouped = defaultdict(list)
    for miss in misses:
        grouped[miss.reading_id].append(miss)
    return sorted(grouped.values(), key=len, reverse=True)


@dataclass(frozen=True)
class Summary:
    turns: int
    roles: list[str]
    covered: int
    units: int
    interruptions: int
    mean_words: int


def summary_of(live: LiveSession) -> Summary:
    said = spoken(live.session)
    turns = [spoke for spoke in said if spoke.cue.kind == Kind.TURN]
    lengths = [len(log.load_speech(turn.parts).text.split()) for turn in turns if turn.parts]
    return Summary(
        turns=len(turns),
        roles=list(dict.fromkeys(live.speaker_of(spoke.cue).name for spoke in said)),
        covered=len(live.state.covered),
        units=len(live.state.setup.queues),
        interruptions=len(
            {
                message.number
                for spoke in said
                if (message := spoke.cue.message) and not (message.corrects or message.again)
            }
        ),
        mean_words=round(fmean(lengths)) if lengths else 0,
    )
