"""Work out mastery from a student's answers, keep it, and read it back."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from django.db.models import F, QuerySet

from assessment.models import Answer
from courses.access import Rank
from courses.models import Course
from dialogue.models import Event
from documents.lineage import Lineage
from documents.models import Reading, Unit
from progress.learning import tracing
from progress.learning.answers import counted_answers
from progress.learning.tracing import Aid, Observation
from progress.models import CardReview, Mastery

Place = tuple[int, str]  # a reading's id and a unit's

FIGURES = ["estimate", "answered", "right", "helped", "recalled", "answered_at"]


def class_masteries(course: Course) -> QuerySet[Mastery]:
    """What those who teach may aggregate: today's students, on today's units of the course's readings."""
    return Mastery.objects.filter(
        course=course,
        student__in=course.enrolments.filter(rank=Rank.STUDENT).values("user"),
        reading__private_to=None,
        reading__current_version__units__key=F("unit"),
        reading__current_version__units__skipped="",
    )


def masteries_of(
    student_id: int, course_ids: Collection[int], *, withheld: Sequence[Answer]
) -> dict[Place, Mastery]:
    """As they would be if the `withheld` answers had not been given."""
    rows = Mastery.objects.filter(student=student_id, course__in=course_ids)
    masteries = {(row.reading_id, row.unit): row for row in rows}
    tainted = {reading for reading, _ in masteries} & {answer.reading_id for answer in withheld}
    if not tainted:
        return masteries
    shown = counted_answers(student_id).filter(reading__in=tainted)
    afresh = _assess(student_id, shown.exclude(pk__in=[answer.pk for answer in withheld]))
    return {place: row for place, row in masteries.items() if place[0] not in tainted} | afresh


def lineages_of(places: Iterable[Place]) -> dict[int, Lineage]:
    """Where these units are in their readings' current versions, by each reading's id."""
    keys = defaultdict(set)
    for reading, key in places:
        keys[reading].add(key)
    versions = Reading.objects.filter(pk__in=keys).values_list("pk", "current_version")
    return {reading: Lineage(version, keys[reading]) for reading, version in versions}


def recompute(*, student_id: int, reading_id: int) -> None:
    """From all the answers again, so that a changed score counts and a repeat changes nothing."""
    rows = _assess(student_id, counted_answers(student_id).filter(reading=reading_id)).values()
    kept = Mastery.objects.filter(student=student_id, reading=reading_id)
    kept.exclude(unit__in=[row.unit for row in rows]).delete()
    Mastery.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["student", "reading", "unit"], update_fields=FIGURES
    )


def _assess(student_id: int, answers: QuerySet[Answer]) -> dict[Place, Mastery]:
    given = list(answers.select_related("attempt"))
    met = _contacts(student_id, {answer.reading_id for answer in given})
    lineages = lineages_of([*met, *((answer.reading_id, answer.unit) for answer in given)])
    by_place: dict[Place, list[Answer]] = defaultdict(list)
    contacts: dict[Place, list[datetime]] = defaultdict(list)
    for answer in given:
        by_place[
            answer.reading_id, lineages[answer.reading_id].unit(answer.unit, answer.evidence_ids)
        ].append(answer)
    for (reading, key), moments in met.items():
        for home in lineages[reading].units(key):
            contacts[reading, home] += moments
    return {place: _mastery(place[1], own, contacts[place]) for place, own in by_place.items()}


def _mastery(unit: str, answers: Sequence[Answer], contacts: Sequence[datetime]) -> Mastery:
    # An earlier attempt counts as work on the unit, since its results gave the answers.
    contacts = [*contacts, *map(_given_at, answers)]
    seen = [
        Observation(
            answer.kind,
            answer.score or 0,
            tracing.aid_of(_given_at(answer), open_book=answer.open_book, contacts=contacts),
            len(answer.options),
        )
        for answer in answers
    ]
    right = [each.aid for each, answer in zip(seen, answers, strict=True) if not answer.is_miss]
    last = answers[-1]
    return Mastery(
        student_id=last.attempt.student_id,
        course_id=last.attempt.course_id,
        reading_id=last.reading_id,
        unit=unit,
        estimate=tracing.trace(seen),
        answered=len(answers),
        right=len(right),
        helped=right.count(Aid.HELPED),
        recalled=right.count(Aid.RECALLED),
        answered_at=_given_at(last),
    )


def _given_at(answer: Answer) -> datetime:
    return answer.attempt.submitted_at or answer.attempt.started_at


def _contacts(student_id: int, reading_ids: Collection[int]) -> dict[Place, list[datetime]]:
    """When the panel spoke to the student about each unit, and when they reviewed a card on it."""
    events = Event.objects.filter(session__student=student_id, session__reading__in=reading_ids, kind="Spoke")
    events = events.filter(number__gt=F("session__forked_at"))  # A side track begins with copies.
    turns = list(events.order_by().values_list("session__reading_version", "data__cue__unit", "created_at"))
    units = Unit.objects.filter(version__in={version for version, _, _ in turns}, skipped="")
    rows = units.values_list("version", "position", "version__reading", "key")
    places = {(version, position): (reading, key) for version, position, reading, key in rows}
    contacts: dict[Place, list[datetime]] = defaultdict(list)
    for version, position, moment in turns:
        contacts[places[version, position]].append(moment)
    reviews = CardReview.objects.filter(card__student=student_id, card__reading__in=reading_ids)
    for reading, unit, moment in reviews.values_list("card__reading", "card__unit", "reviewed_at"):
        contacts[reading, unit].append(moment)
    return contacts
