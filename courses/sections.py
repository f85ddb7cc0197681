"""A course's sections, and the students whom a page about the class counts."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest

from accounts.models import User
from courses.models import SECTION_NAME_LENGTH, Course, Enrolment, Section
from languages.ordering import natural_order

EVERYONE = "all"


def section_named(course_id: int, name: str) -> Section | None:
    """It is made if the course has none of that name, in any case. None for no name."""
    if not (name := " ".join(name.split())[:SECTION_NAME_LENGTH]):
        return None
    known = Section.objects.filter(course=course_id, name__iexact=name).first()
    return known or Section.objects.get_or_create(course_id=course_id, name=name)[0]


def sections_of(course_id: int) -> list[Section]:
    return sorted(Section.objects.filter(course=course_id), key=natural_order)


@dataclass(frozen=True)
class Cohort:
    """Today's students: not those who teach, nor those who have left."""

    course_id: int
    sections: Sequence[Section] = ()  # none for the whole class
    offered: Sequence[Section] = ()  # those that a page lets its reader choose
    choice: str = ""  # as the page's address gave it

    @property
    def places(self) -> QuerySet[Enrolment]:
        places = Enrolment.objects.filter(course=self.course_id, rank=Enrolment.Rank.STUDENT)
        return places.filter(section__in=self.sections) if self.sections else places

    @property
    def students(self) -> QuerySet[User]:
        return User.objects.filter(self.has("pk"))

    @property
    def query(self) -> dict[str, str]:
        """For a link that keeps the choice."""
        return {"section": self.choice} if self.choice else {}

    def has(self, field: str = "student") -> Q:
        return Q(**{f"{field}__in": self.places.values("user")})

    def narrows(self, field: str) -> Q:
        """For a list that otherwise has more than today's students in it."""
        return self.has(field) if self.sections else Q()

    def in_order(self) -> list[Enrolment]:
        places = self.places.select_related("user", "section")
        return sorted(places, key=lambda place: (natural_order(place.user), place.pk))


def cohort_for(request: HttpRequest, course: Course) -> Cohort:
    """The section in the address, or else those that the user assists."""
    offered, choice = sections_of(course.pk), request.GET.get("section", "")
    if not offered or choice == EVERYONE:
        return Cohort(course.pk, (), offered, choice if offered else "")
    if not choice:
        return Cohort(course.pk, list(course.sections.filter(assistants__user=request.user.pk)), offered)
    if not (chosen := [section for section in offered if str(section.pk) == choice]):
        raise Http404
    return Cohort(course.pk, chosen, offered, choice)
