"""What a new session opens with: where the last one left off, and what is still shaky."""

from dataclasses import dataclass

from dialogue.models import Session
from dialogue.sessions.live import LiveSession
from progress.learning.answers import withheld_answers
from progress.learning.maps import Tile, maps_of
from syllabus.opening import open_units

NAMED_UNITS = 3


@dataclass(frozen=True)
class Recap:
    last: Session | None
    stopped_at: str  # a unit's title
    shaky: list[tuple[Tile, int | None]]  # each with its position, where the new session can go there


def recap_for(session: Session) -> Recap:
    """The last session on this reading, or else in this course."""
    earlier = Session.objects.filter(
        student=session.student_id,
        course=session.course_id,
        kind=Session.Kind.STUDY,
        rehearsal=False,
        pk__lt=session.pk,
        snapshot__number__gt=0,
    ).order_by("updated_at")
    last = earlier.filter(reading=session.reading_id).last() or earlier.last()
    return Recap(last, _place_in(last) if last else "", _shaky(session, last))


def _place_in(session: Session) -> str:
    live = LiveSession.of(session)
    return live.reading.units[live.state.place.unit].title


def _shaky(session: Session, last: Session | None) -> list[tuple[Tile, int | None]]:
    readings = list(dict.fromkeys(each.reading for each in (session, last) if each))
    maps = maps_of(
        session.student_id,
        open_units(session.student, readings),
        withheld=withheld_answers(session.student_id),
    )
    live = LiveSession.of(session)
    positions = {live.reading.units[position].id: position for position in live.state.setup.units}
    return [(tile, positions.get(tile.unit.id)) for each in maps for tile in each.shaky][:NAMED_UNITS]
