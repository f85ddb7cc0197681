"""What progress offers as someone's next step. The home page weighs these against their readings."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from assessment.models import Question
from assessment.secrecy import free_for_practice
from documents.models import Reading
from progress.cards.reviewing import Queue, cards_of, queue_of
from progress.learning.answers import withheld_answers
from progress.learning.maps import ReadingMap, maps_of
from progress.models import Card
from syllabus.models import AssignedReading
from syllabus.opening import open_units

CARDS_A_MINUTE = 3


@dataclass(frozen=True)
class Step:
    title: str
    reason: str
    action: str
    url: str
    posts: bool = False
    timely: bool = False  # it loses by waiting, so it comes before a reading that is not pressing


def suggest(student: User, studied: Mapping[Reading, AssignedReading | None], now: datetime) -> Step | None:
    """Cards that are due; then a reading that was never checked; then shaky units; then new key terms.

    `studied` has the readings that the student has been through, each with the part that was assigned.
    """
    withheld = withheld_answers(student.pk, now)
    queue = queue_of(cards_of(student, withheld=withheld), now)
    if queue.due or any(card.origin != Card.Origin.TERM for card in queue.new):
        return _review(queue, timely=True)
    maps = maps_of(student.pk, open_units(student, list(studied)), withheld=withheld)
    answered = {answer.reading_id for answer in withheld}
    unchecked = [each for each in maps if not each.masteries and each.reading.pk not in answered]
    shaky = sorted((each for each in maps if each.shaky), key=lambda each: -len(each.shaky))
    if wanting := _with_questions(student, [*reversed(unchecked), *shaky], now):
        return _check(wanting, studied[wanting.reading])
    return _review(queue, timely=False) if queue.cards else None


def _with_questions(student: User, maps: Sequence[ReadingMap], now: datetime) -> ReadingMap | None:
    """The first on which a quick check can be drawn."""
    questions = Question.objects.filter(reading__in=[each.reading for each in maps]).current()
    written = set(questions.order_by().values_list("reading", flat=True).distinct())
    for each in (each for each in maps if each.reading.pk in written):
        pool = questions.filter(reading=each.reading, unit__in=[tile.unit.id for tile in each.tiles]).only(
            "evidence"
        )
        if free_for_practice(pool, student.pk, each.reading.course_id, now):
            return each
    return None


def _review(queue: Queue, *, timely: bool) -> Step:
    count = len(queue.cards)
    minutes = math.ceil(count / CARDS_A_MINUTE)
    title = ngettext("Review %(count)d card", "Review %(count)d cards", count) % {"count": count}
    reason = ngettext(
        "About %(minutes)d minute, so that what you have learnt stays.",
        "About %(minutes)d minutes, so that what you have learnt stays.",
        minutes,
    )
    return Step(title, reason % {"minutes": minutes}, _("Review"), reverse("cards-today"), timely=timely)


def _check(standing: ReadingMap, assigned: AssignedReading | None) -> Step:
    if shaky := len(standing.shaky):
        reason = ngettext("%(count)d unit is still shaky.", "%(count)d units are still shaky.", shaky)
        reason %= {"count": shaky}
    else:
        reason = _("You have been through it. A few questions will show what stuck.")
    url = reverse(
        "quick-check", args=[standing.reading.pk], query={"assigned": assigned.pk} if assigned else None
    )
    return Step(standing.reading.title, reason, _("Take a quick check"), url, posts=True, timely=not shaky)
