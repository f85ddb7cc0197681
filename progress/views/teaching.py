"""The class's pages, for assistants and above."""

from collections import Counter
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.text import slugify

from assessment.models import Check
from courses import access
from courses.models import Course
from courses.spreadsheets import csv_download
from documents.models import Reading
from progress.charts import Datum
from progress.models import Tally
from progress.report import progress_of
from progress.sharing import shared_sessions
from progress.teaching import gradebook, items, overview, roster, usage
from progress.teaching.brief import brief_on
from progress.teaching.overview import Status
from progress.teaching.workbooks import xlsx_download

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
    tasks = overview.tasks_of(course.pk)
    standings = overview.standings(course.pk, tasks)
    query, status = request.GET.get("q", "").strip(), request.GET.get("status", "")
    found = [
        standing
        for standing in standings
        if query.casefold() in f"{standing.student.name} {standing.student.email}".casefold()
        and (status not in Status.values or standing.status == status)
    ]
    counts = Counter(standing.status for standing in standings)
    context = {
        "size": len(standings),
        "started": sum(standing.started for standing in standings),
        "counts": [(each, counts[each]) for each in Status],
        "tasks": overview.by_task(tasks, standings),
        "page": Paginator(found, STUDENTS_A_PAGE).get_page(request.GET.get("page")),
        "query": query,
        "status": status,
    }
    return class_page(request, course, "students", context)


def student(request: HttpRequest, pk: int, user: int) -> HttpResponse:
    course = taught(request, pk)
    learner = get_object_or_404(roster.students_of(course.pk), pk=user)
    tasks = overview.tasks_of(course.pk)
    [standing] = overview.standings(course.pk, tasks, only=[learner])
    shared = shared_sessions(course).filter(student=learner).select_related("reading").order_by("-pk")
    context = {
        "standing": standing,
        "work": list(zip(tasks, standing.work, strict=True)),
        "grades": gradebook.grades_of([learner], list(Check.objects.filter(course=course)))[0],
        "transcripts": shared.defer("setup", "snapshot", "partial")[:MOST_TRANSCRIPTS],
        **progress_of(course, learner, for_teacher=True),
    }
    return class_page(request, course, "student", context)


def brief(request: HttpRequest, pk: int) -> HttpResponse:
    course = taught(request, pk)
    readings, reading = _readings(request, course)
    context = {"readings": readings, "reading": reading, **(brief_on(reading) if reading else {})}
    return class_page(request, course, "brief", context)


def item_analysis(request: HttpRequest, pk: int) -> HttpResponse:
    course = taught(request, pk)
    readings, reading = _readings(request, course)
    found = items.items_of(reading) if reading else []
    context = {
        "readings": readings,
        "reading": reading,
        "flagged": sum(bool(item.flag) for item in found),
        "page": Paginator(found, ITEMS_A_PAGE).get_page(request.GET.get("page")),
        "fewest": items.FEWEST_ANSWERS,
    }
    return class_page(request, course, "items", context)


def _readings(request: HttpRequest, course: Course) -> tuple[list[Reading], Reading | None]:
    """The course's readings, and the one asked for or else the one that was last worked on."""
    rows = (
        roster.class_readings(course.pk).select_related("current_version").defer("current_version__outline")
    )
    readings = {str(reading.pk): reading for reading in rows}
    if asked := request.GET.get("reading"):
        if asked not in readings:
            raise Http404
        return list(readings.values()), readings[asked]
    recent = Tally.objects.filter(roster.in_class(course.pk), course=course).order_by("-active_at")
    latest = str(recent.values_list("reading", flat=True).first())
    return list(readings.values()), readings.get(latest) or next(iter(readings.values()), None)


def use(request: HttpRequest, pk: int) -> HttpResponse:
    course = taught(request, pk)
    spending, total = usage.spending_in(course)
    context = {
        "discussions": usage.discussions_in(course),
        "roles": _bars(usage.use_of_roles(course)),
        "modes": _bars(usage.use_of_modes(course)),
        "spending": spending,
        "total": total,
    }
    return class_page(request, course, "usage", context)


def _bars(uses: list[usage.Use]) -> list[Datum]:
    everything = sum(each.total for each in uses)
    return [Datum(each.name, each.total / everything, str(each)) for each in uses if each.total]


def grades(request: HttpRequest, pk: int) -> HttpResponse:
    course = taught(request, pk)
    everyone = sorted(roster.students_of(course.pk).only("name", "email"), key=overview.name_order)
    page = Paginator(everyone, GRADEBOOK_ROWS_A_PAGE).get_page(request.GET.get("page"))
    checks = list(Check.objects.filter(course=course))
    rows = list(zip(page, gradebook.grades_of(list(page), checks), strict=True))
    return class_page(request, course, "gradebook", {"page": page, "checks": checks, "rows": rows})


def grades_as_csv(request: HttpRequest, pk: int) -> HttpResponse:
    course = taught(request, pk)
    return csv_download(f"{_file_stem(course)}.csv", gradebook.export_rows(course.pk))


def grades_as_xlsx(request: HttpRequest, pk: int) -> HttpResponse:
    course = taught(request, pk)
    return xlsx_download(f"{_file_stem(course)}.xlsx", gradebook.export_rows(course.pk))


def _file_stem(course: Course) -> str:
    return slugify(f"gradebook {course}", allow_unicode=True)
