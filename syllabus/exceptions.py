"""An assignment or a check as it holds for one student."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, TypeVar

from django.db.models import Model, Q

from courses.models import Enrolment
from syllabus.models.exceptions import OtherTerms

Work = TypeVar("Work", bound=Model)


class Exceptions:
    """Those to some assignments, or to some checks. A student's own terms go before their section's."""

    def __init__(self, works: Sequence[Model]) -> None:
        self._terms = {(row.work_id, row.student_id, row.section_id): row.terms for row in _rows(works, Q())}

    def applied(self, work: Work, place: Enrolment) -> Work:
        of_section = self._terms.get((work.pk, None, place.section_id), {})
        return _with(work, of_section | self._terms.get((work.pk, place.user_id, None), {}))


def for_student(student_id: int, works: Iterable[Work]) -> list[Work]:
    """In one query, though they be of several courses."""
    works, sections = list(works), Enrolment.objects.filter(user=student_id).values("section")
    rows = _rows(works, Q(student=student_id) | Q(section__in=sections))
    terms: dict[int, dict[str, Any]] = defaultdict(dict)
    for row in sorted(rows, key=lambda row: row.student_id is not None):
        terms[row.work_id].update(row.terms)
    return [_with(work, terms[work.pk]) for work in works]


def _rows(works: Sequence[Model], whose: Q) -> Iterable[OtherTerms]:
    model: Any = works and works[0]._meta.get_field("exceptions").related_model
    return model.objects.filter(whose, work__in=works) if works else []


def _with(work: Work, terms: dict[str, Any]) -> Work:
    """A copy, if anything differs. It must not be saved."""
    if not terms:
        return work
    own = copy(work)
    vars(own).update(terms)
    return own
