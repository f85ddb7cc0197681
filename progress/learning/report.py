"""One student's progress in a course, for templates/progress/report.html."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Avg, Count, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from accounts.models import User
from assessment.models import PASS_MARK, Answer, Attempt, Dimension
from courses.models import Course
from documents.queries import readings_for
from progress.charts import Datum, Line
from progress.learning.answers import counted_answers, withheld_answers
from progress.learning.maps import STATES, ReadingMap, maps_of
from syllabus.opening import open_units

CHARTED_ATTEMPTS = 30
ENOUGH_ANSWERS = 3  # to call a dimension weak
# Translators: a format of Django's date filter.
DAY_AND_TIME = _("j M, H:i")
MEANINGS = {
    Dimension.FACTUAL: _("What the text says"),
    Dimension.INFERENCE: _("What follows from it"),
    Dimension.STRUCTURE: _("How its parts fit together"),
    Dimension.EVALUATION: _("How well it argues"),
}


def progress_of(course: Course, student: User, *, for_teacher: bool = False) -> dict[str, Any]:
    """A teacher sees no private reading, and the student no result that is still withheld."""
    answers = counted_answers(student.pk).filter(attempt__course=course)
    withheld = [] if for_teacher else withheld_answers(student.pk)
    if for_teacher:
        # Not through the student's own access, which a deactivated account lacks.
        shared = course.readings.filter(private_to=None, archived=False)
        readings = shared.select_related("current_version").defer("current_version__outline")
        unseen = answers.exclude(reading__private_to=None)
    else:
        readings, unseen = (
            readings_for(student, course),
            answers.filter(pk__in=[answer.pk for answer in withheld]),
        )
    maps = maps_of(student.pk, open_units(student, list(readings)), withheld=withheld)
    return {
        "for_teacher": for_teacher,
        "maps": [each for each in maps if each.begun],
        "not_begun": [each.reading for each in maps if not each.begun],
        "states": STATES,
        "totals": _totals(maps),
        "scores": Line(_scores(course, student, unseen, for_teacher)),
        "dimensions": _dimensions(answers.exclude(pk__in=unseen.values("pk"))),
        "has_withheld": any(answer.attempt.course_id == course.pk for answer in withheld),
    }


def _totals(maps: Sequence[ReadingMap]) -> dict[str, int]:
    masteries = [mastery for each in maps for mastery in each.masteries]
    return {
        "units": sum(len(each.tiles) for each in maps),
        "covered": sum(each.covered for each in maps),
        "helped": sum(bool(mastery.helped) for mastery in masteries),
        "recalled": sum(bool(mastery.recalled) for mastery in masteries),
        "shaky": sum(len(each.shaky) for each in maps),
    }


def _scores(course: Course, student: User, unseen: QuerySet[Answer], for_teacher: bool) -> list[Datum]:
    attempts = (
        student.attempts.filter(course=course, rehearsal=False, score__isnull=False)
        .exclude(kind=Attempt.Kind.SECTION)
        .exclude(pk__in=unseen.values("attempt"))
        .order_by("-submitted_at", "-pk")
    )
    return [
        Datum(
            label=date_format(timezone.localtime(attempt.submitted_at), str(DAY_AND_TIME)),
            share=attempt.score or 0,
            note=f"{attempt.get_kind_display()}: {attempt.title}",
            url=reverse("attempt-work" if for_teacher else "attempt-results", args=[attempt.pk]),
            flag=str(_("Provisional")) if attempt.provisional else "",
        )
        for attempt in reversed(attempts[:CHARTED_ATTEMPTS])
    ]


def _dimensions(answers: QuerySet[Answer]) -> list[Datum]:
    """The weakest first."""
    rows = answers.values_list("dimension").annotate(mean=Avg("score"), count=Count("pk"))
    data = []
    for name, mean, count in rows.order_by("mean", "dimension"):
        dimension = Dimension(name)
        counted = ngettext("%(count)d answer", "%(count)d answers", count) % {"count": count}
        is_weak = count >= ENOUGH_ANSWERS and mean < PASS_MARK
        note = f"{MEANINGS[dimension]} · {counted}"
        data.append(Datum(str(dimension.label), mean, note, flag=str(_("Weak")) if is_weak else ""))
    return data
