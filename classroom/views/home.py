from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from assessment.standing import standings_of
from classroom.agenda import Item, add_modes, better_step, items_for, last_studied, next_up
from courses import access
from courses.access import Rank
from documents.queries import may_upload, readings_for
from inference.purposes import expected

QUICK_CHECKS = 3


def home(request: HttpRequest) -> HttpResponse:
    user = access.signed_in(request)
    places = user.enrolments.select_related("course").order_by("course__title", "course")
    current = [place for place in places if not place.course.archived]
    attended = [place.course for place in current if place.rank == Rank.STUDENT]
    items = items_for(user, attended)
    checks_due = [standing for standing in standings_of(user, attended) if standing.is_due]
    step = better_step(user, items, checks_due)
    first = None if step else next_up(items)
    open_items = [item for item in items if (item.is_open if item.assigned else _is_extra(item))]
    add_modes(open_items)
    context = {
        "step": step,
        "next": first,
        "due": [item for item in items if item.assigned and not item.finished and item is not first],
        "checks_due": checks_due,
        "open_items": open_items,
        "to_check": last_studied(items, QUICK_CHECKS),
        "caught_up": next_up(items) is None
        and any(item.finished for item in items)
        and not any(standing.may_start for standing in checks_due),
        "places": current,
        "archived": [place for place in places if place.course.archived],
        "may_teach": access.may_teach(user),
    }
    return render(request, "classroom/home.html", context)


def course(request: HttpRequest, pk: int) -> HttpResponse:
    user = access.signed_in(request)
    course = access.fetch_course(user, pk)
    rank = access.rank_of(user, pk)
    items = items_for(user, [course])
    readings = [item for item in items if not item.assigned]
    context = {
        "course": course,
        "assists": rank >= Rank.ASSISTANT,
        "teaches": rank >= Rank.INSTRUCTOR,
        "assignments": [item for item in items if item.assigned],
        "readings": readings if rank >= Rank.ASSISTANT else list(filter(_is_extra, readings)),
        "may_add_private": may_upload(user, course, private=True),
        "has_model": expected(),
    }
    if rank >= Rank.INSTRUCTOR:
        context["shelved"] = readings_for(user, course, archived=True)
        context["has_class"] = (
            course.enrolments.filter(rank=Rank.STUDENT).exists() or course.invitations.exists()
        )
    return render(request, "classroom/course.html", context)


def _is_extra(item: Item) -> bool:
    """Whether it offers a student something that no assignment does."""
    assigned_whole = any(each.is_open and not each.part for each in item.reading.assignments.all())
    return item.is_open and (bool(item.sessions) or not assigned_whole)
