from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from courses import access
from courses.access import Rank
from lms import services
from lms.models import Column, Grade, LinkedCourse

FAILURES_SHOWN = 50


def status(request: HttpRequest, pk: int) -> HttpResponse:
    course = access.fetch_course(request.user, pk, rank=Rank.INSTRUCTOR)
    columns = Column.objects.filter(linked__course=course).select_related(
        "graded_check", "assigned__reading", "linked"
    )
    failed = Grade.objects.filter(column__linked__course=course).exclude(error="").order_by("pk")
    context = {
        "course": course,
        "links": course.lms_courses.select_related("platform").annotate(size=Count("members")),
        "columns": columns.order_by("pk").annotate(
            sent=Count("grades", filter=Q(grades__sent=True)),
            waiting=Count("grades", filter=Q(grades__sent=False)),
        ),
        "failed": failed.select_related("member__user", "column__graded_check", "column__assigned__reading")[
            :FAILURES_SHOWN
        ],
    }
    return render(request, "lms/status.html", context)


@require_POST
def change(request: HttpRequest, pk: int) -> HttpResponse:
    linked = access.fetch(LinkedCourse.objects.all(), request.user, pk, rank=Rank.INSTRUCTOR)
    access.require_active(linked.course)
    if "unlink" not in request.POST:
        services.sync_now(linked=linked)
        messages.success(request, _("The roster and the grades are on their way. Reload in a moment."))
    elif linked.top_rank in access.grantable_ranks(access.signed_in(request), linked.course_id):
        linked.delete()
        messages.success(request, _("The LMS course is unlinked. Everyone keeps their place and their work."))
    else:
        raise PermissionDenied(_("An owner made this link, so it takes an owner to undo it."))
    return redirect("course-lms", linked.course_id)
