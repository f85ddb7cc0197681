"""The class's pages, for assistants and above."""

from collections import Counter
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext as _

from courses import access
from courses.models import Course
from courses.sections import Cohort, cohort_for
from courses.spreadsheets import csv_download
from documents.models import Reading
from progress.charts import Datum
from progress.learning.report import progress_of
from progress.models import Tally
from progress.sharing import shared_sessions
from progress.teaching import gradebook, items, overview, roster, usage
from progress.teaching.brief import brief_on
from progress.teaching.discussion import discussion_on
from progress.teaching.overview import Status
from progress.teaching.workbooks import xlsx_download
from syllabus.coverage import seconds_in
from syllabus.models import Coverage

STUDENTS_A_PAGE = 50
GRADEBOOK_ROWS_A_PAGE = 25  # each has a cell for every check
ITEMS_A_PAGE = 25
MOST_TRANSCRIPTS = 30


def taught(request: HttpRequest, pk: int) -> Course:
    return access.fetch_course(request.user, pk, rank=access.Rank.ASSISTANT)


def class_page(request: HttpRequest, course: Course, name: str, context: dict[str, Any]) -> HttpResponse:
    common = {"course": course, "teaches": access.holds(request.user, course.pk, access.Rank.INSTRUCTOR)}
    return render(request, f"progress/class/{name}.html", common | context)


def students(request: HttpRequest, pk: int) -> HttpResponse:
    course = taught(request, pk)
    cohort, tasks = cohort_for(request, course), overview.tasks_of(course.pk)
    standings = overview.standings(cohort, tasks)
    query, status = request.GET.get("q", "").strip(), request.GET.get("status", "")
    statuses = [standing.statuses for standing in standings]
    found = [
        standing
        for standing, own in zip(standings, statuses, strict=True)
        if query.casefold() in f"{standing.student.name} {standing.student.email}".casefold()
        and (status not in Status.values or status in own)
    ]
    counts = Counter(each for own in statuses for each in own)
    context = {
        "cohort": cohort,
        "size": len(standings),
        "started": sum(standing.started for standing in standings),
        "counts": [(each, counts[each]) for each in (*overview.OWED, Status.FINISHED)],
        "groups": list(overview.Group),
        "tasks": overview.by_task(tasks, standings),
        "page": Paginator(found, STUDENTS_A_PAGE).get_page(request.GET.get("page")),
        "query": query,
        "status": status,
    }
    return class_page(request, course, "students", context)


def student(request: HttpRequest, pk: int, user: int) -> HttpResponse:
    course, cohort = taught(request, pk), Cohort(pk)
    place = get_object_or_404(cohort.places.select_related("user", "section"), user=user)
    tasks = overview.tasks_of(course.pk)
    [standing] = overview.standings(cohort, tasks, only=place)
    shared = shared_sessions(course).filter(student=user).select_related("reading").order_by("-pk")
    assigned, checks = gradebook.columns_of(course.pk)
    seconds = dict(
        Coverage.objects.filter(student=user, reading__course=course).values_list("reading", "seconds")
    )
    context = {
        "standing": standing,
        "work": [
            (task, work, seconds_in(task.parts, seconds.get(task.reading.pk, {})))
            for task, work in zip(tasks, standing.work, strict=True)
        ],
        "grades": gradebook.grades_of([place], [each for each in assigned if each.points], checks)[0],
        "transcripts": shared.defer("setup", "snapshot", "partial")[:MOST_TRANSCRIPTS],
        **progress_of(course, place.user, for_teacher=True),
    }
    return class_page(request, course, "student", context)


def brief(request: HttpRequest, pk: int) -> HttpResponse:
    course = taught(request, pk)
    cohort = cohort_for(request, course)
    readings, reading = _readings(request, cohort)
    context: dict[str, Any] = {"cohort": cohort, "readings": readings, "reading": reading}
    if reading:
        context |= brief_on(reading, cohort)
        context |= discussion_on(reading, access.signed_in(request), cohort, context)
    return class_page(request, course, "brief", context)


def item_analysis(request: HttpRequest, pk: int) -> HttpResponse:
    course = taught(request, pk)
    cohort = cohort_for(request, course)
    readings, reading = _readings(request, cohort)
    found = items.items_of(reading, cohort) if reading else []
    context = {
        "cohort": cohort,
        "readings": readings,
        "reading": reading,
        "flagged": sum(bool(item.flag) for item in found),
        "page": Paginator(found, ITEMS_A_PAGE).get_page(request.GET.get("page")),
        "fewest": items.FEWEST_ANSWERS,
    }
    return class_page(request, course, "items", context)


def _readings(request: HttpRequest, cohort: Cohort) -> tuple[list[Reading], Reading | None]:
    """The course's readings, and the one asked for or else the one that was last worked on."""
    rows = (
        roster.class_readings(cohort.course_id)
        .select_related("current_version")
        .defer("current_version__outline")
    )
    readings = {str(reading.pk): reading for reading in rows}
    if asked := request.GET.get("reading"):
        if asked not in readings:
            raise Http404
        return list(readings.values()), readings[asked]
    recent = Tally.objects.filter(cohort.has(), course=cohort.course_id).order_by("-active_at")
    latest = str(recent.values_list("reading", flat=True).first())
    return list(readings.values()), readings.get(latest) or next(iter(readings.values()), None)


def use(request: HttpRequest, pk: int) -> HttpResponse:
    course = taught(request, pk)
    cohort, (spending, total) = cohort_for(request, course), usage.spending_in(course)
    context = {
        "cohort": cohort,
        "discussions": usage.discussions_in(course, cohort),
        "roles": _bars(usage.use_of_roles(course, cohort)),
        "modes": _bars(usage.use_of_modes(course, cohort)),
        "spending": spending,
        "total": total,
    }
    return class_page(request, course, "usage", context)


def _bars(uses: list[usage.Use]) -> list[Datum]:
    everything = sum(each.total for each in uses)
    return [Datum(each.name, each.total / everything, str(each)) for each in uses if each.total]


def grades(request: HttpRequest, pk: int) -> HttpResponse:
    course = taught(request, pk)
    cohort = cohort_for(request, course)
    page = Paginator(cohort.in_order(), GRADEBOOK_ROWS_A_PAGE).get_page(request.GET.get("page"))
    assigned, checks = gradebook.columns_of(course.pk)
    rows = list(zip(page, gradebook.grades_of(list(page), assigned, checks), strict=True))
    context = {"cohort": cohort, "page": page, "assignments": assigned, "checks": checks, "rows": rows}
    context["kept"] = [] if page.has_next() else gradebook.kept_grades(cohort, assigned, checks)
    return class_page(request, course, "gradebook", context)


def release(request: HttpRequest, pk: int, record: int) -> HttpResponse:
    course = access.fetch_course(request.user, pk, rank=access.Rank.INSTRUCTOR)
    kept = get_object_or_404(course.kept_records, pk=record)
    if request.method != "POST":
        return render(request, "progress/class/release.html", {"course": course, "record": kept})
    kept.holder.delete()
    messages.success(request, _("The record is deleted."))
    return redirect("class-gradebook", pk)


def grades_as_csv(request: HttpRequest, pk: int) -> HttpResponse:
    course = taught(request, pk)
    cohort = cohort_for(request, course)
    return csv_download(f"{_file_stem(course, cohort)}.csv", gradebook.export_rows(cohort))


def grades_as_xlsx(request: HttpRequest, pk: int) -> HttpResponse:
    course = taught(request, pk)
    cohort = cohort_for(request, course)
    return xlsx_download(f"{_file_stem(course, cohort)}.xlsx", gradebook.export_rows(cohort))


def _file_stem(course: Course, cohort: Cohort) -> str:
    return slugify(" ".join(map(str, ("gradebook", course, *cohort.sections))), allow_unicode=True)
