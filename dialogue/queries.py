from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from statistics import fmean

from django.db.models import QuerySet

from accounts.models import User
from assessment.models import Answer
from courses import access
from dialogue import log
from dialogue.engine import events
from dialogue.engine.state import Kind, Reason
from dialogue.live import Live
from dialogue.models import Event, Session
from dialogue.voices.brief import Said
from documents.models import Reading
from syllabus.models import AssignedReading

Recalled = tuple[Kind, list[Said]]  # what a role said, after the message that it answers
# Threads replace its one item whole: how many entries to keep, up to which event, and those.
Slot = list[tuple[int, int, tuple[Recalled, ...]]]
SESSIONS_RECALLED = 1000


def fetch_session(user: access.Visitor, pk: int) -> Session:
    """A session is its student's alone, for as long as they are enrolled."""
    return access.fetch(Session.objects.filter(student=user.pk).select_related("course"), user, pk)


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


def history(live: Live, *, last: int, interjections: bool = True) -> tuple[Said, ...]:
    """The conversation as a voice is told it. It lacks unanswered messages, and all of an earlier panel."""
    session, number = live.session, live.state.number
    # A log only grows, so a process parses each entry once and then asks only for what is new.
    since, slot = _slot_of(live)
    depth, through, entries = slot[0]
    if depth < last or through > number:
        depth, through, entries = max(depth, last), since, ()
    if through < number:
        rows = session.events.filter(kind="Spoke", number__gt=through, number__lte=number)
        new = [_said_in(live, spoke) for _, spoke in reversed(numbered(rows.order_by("-number")[:depth]))]
        entries = (*entries, *new)[-depth:]
        slot[0] = depth, number, entries
    kept = (entry for kind, entry in entries[-last:] if interjections or kind != Kind.INTERJECTION)
    return tuple(said for entry in kept for said in entry)


def recall(live: Live, event: events.Event) -> None:
    """Note an event that this process has just committed, so that `history` need not read it back."""
    _, slot = _slot_of(live)
    depth, through, entries = slot[0]
    if depth and through == live.state.number - 1:
        new = [_said_in(live, event)] if isinstance(event, events.Spoke) else []
        slot[0] = depth, live.state.number, (*entries, *new)[-depth:]


def _slot_of(live: Live) -> tuple[int, Slot]:
    session = live.session
    since = max(live.state.seminar.since, session.erased_through)
    return since, _recalled(session.pk, session.created_at, since, session.course.language)


@lru_cache(maxsize=SESSIONS_RECALLED)
def _recalled(session_id: int, begun: datetime, since: int, language: str) -> Slot:
    return [(0, since, ())]


def _said_in(live: Live, spoke: events.Event) -> Recalled:
    assert isinstance(spoke, events.Spoke)
    cue, speech, said = spoke.cue, log.load_speech(spoke.parts), []
    if cue.message and cue.reason != Reason.SECOND_OF_TWO:
        said.append(Said("", cue.message.text, cue.unit, cue.round, cue.topic))
    cited = tuple(citation.sentence for citation in speech.citations)
    said.append(Said(live.panel.role(cue.role).name, speech.text, cue.unit, cue.round, cue.topic, cited))
    return cue.kind, said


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


def summary_of(live: Live) -> Summary:
    said = spoken(live.session)
    turns = [spoke for spoke in said if spoke.cue.kind == Kind.TURN]
    lengths = [len(log.load_speech(turn.parts).text.split()) for turn in turns if turn.parts]
    return Summary(
        turns=len(turns),
        roles=list(dict.fromkeys(live.speaker_of(spoke.cue).name for spoke in said)),
        covered=len(live.state.covered),
        units=len(live.state.setup.queues),
        interruptions=len(
            {message.number for spoke in said if (message := spoke.cue.message) and not message.corrects}
        ),
        mean_words=round(fmean(lengths)) if lengths else 0,
    )
