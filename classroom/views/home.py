from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from assessment.standing import standings_of
from classroom.agenda import Item, add_modes, better_step, items_for, last_studied, next_up
from courses import access
from courses.access import Rank
from documents.queries import may_upload, readings_for
from inference.purposes import expected
from languages.ordering import natural_order
from margins.news import news_for

RECENT = 3


def home(request: HttpRequest) -> HttpResponse:
    user = access.signed_in(request)
    places = sorted(
        user.enrolments.select_related("course"), key=lambda place: (natural_order(place.course), place.pk)
    )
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
        "notes": user.messages.filter(dismissed=False, course__in=attended).select_related("course"),
        "replies": news_for(user),
        "due": [
            item for item in items if item.assigned and item.units and item.is_owed and item is not first
        ],
        "checks_due": [each for each in checks_due if not step or step.url != each.check.get_absolute_url()],
        "open_items": open_items,
        "done": last_studied([item for item in items if item.studied], RECENT),
        "to_check": last_studied([item for item in items if not item.studied], RECENT),
        "attends": bool(attended),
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
        "assignments": [item for item in items if item.assigned and (item.units or rank >= Rank.ASSISTANT)],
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


@require_POST
def dismiss(request: HttpRequest, pk: int) -> HttpResponse:
    message = access.fetch(access.signed_in(request).messages.all(), request.user, pk)
    message.dismissed = True
    message.save(update_fields=["dismissed"])
    return redirect("home")


def _is_extra(item: Item) -> bool:
    """Whether it offers a student something that no assignment does."""
    assigned_whole = any(each.is_open and not each.part for each in item.reading.assignments.all())
    return item.is_open and (bool(item.sessions) or not assigned_whole)
