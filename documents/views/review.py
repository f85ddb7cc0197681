"""The whole reading, as its instructors see it. Assistants may look but not change."""

from dataclasses import dataclass, field

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from courses.access import Rank, may_change, require_active, signed_in
from documents import queries, services
from documents.forms import ReplacementForm, TitleAndBylineForm
from documents.models import ReadingVersion, Unit, translated
from documents.services import edits
from documents.versions import Conflict, Unaccepted
from documents.views.accepting import changes_page, if_accepted

RECENT_VERSIONS = 20


@dataclass
class Row:
    unit: Unit
    queue: list[str]
    warnings: list[str]


@dataclass
class Chapter:
    title: str
    rows: list[Row] = field(default_factory=list)


def review(request: HttpRequest, pk: int) -> HttpResponse:
    reading = queries.fetch_reading(request.user, pk, rank=Rank.ASSISTANT)
    version = reading.version
    warnings = [(notice["page"], translated(notice)) for notice in version.warnings]
    rows = _rows(version, warnings)
    history = reading.versions.select_related("created_by").defer("outline", "warnings").order_by("-number")
    context = {
        "reading": reading,
        "version": version,
        "chapters": _chapters(rows),
        "skipped": [row.unit for row in rows if row.unit.skipped],
        "warnings": _pages_by_warning(warnings),
        "history": history[:RECENT_VERSIONS],
        "may_edit": may_change(request.user, reading.course),
        "title_form": TitleAndBylineForm(initial={"title": reading.title, "byline": version.byline}),
        "replacement": ReplacementForm(),
    }
    return render(request, "documents/review.html", context)


def _rows(version: ReadingVersion, warnings: list[tuple[int | None, str]]) -> list[Row]:
    queues: dict[int | None, list[str]] = dict(enumerate(queries.queues_of(version)))
    return [
        Row(
            unit,
            queues.get(unit.position, []),
            [text for page, text in warnings if page in unit.passage.pages],
        )
        for unit in queries.units_of(version)
    ]


def _chapters(rows: list[Row]) -> list[Chapter]:
    """Group by the highest level of heading that divides the reading: one title over everything does not."""
    paths = [row.unit.heading_path for row in rows if row.unit.heading_path and not row.unit.skipped]
    depth = 0 if len({path[0] for path in paths}) > 1 else 1
    chapters: list[Chapter] = []
    for row in rows:
        path = row.unit.heading_path
        title = path[min(depth, len(path) - 1)] if path else ""
        if not chapters or title != chapters[-1].title:
            chapters.append(Chapter(title))
        chapters[-1].rows.append(row)
    return chapters


def _pages_by_warning(warnings: list[tuple[int | None, str]]) -> dict[str, list[int]]:
    pages: dict[str, list[int]] = {}
    for page, text in warnings:
        pages.setdefault(text, []).extend([page] if page else [])
    return pages


def conflict_notice() -> str:
    return _(
        "This reading was changed after you opened the page, so your edit was not made. "
        "This is the latest version."
    )


@require_POST
def retitle(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    version = _version(request, pk, number)
    form = TitleAndBylineForm(request.POST)
    if not form.is_valid():
        messages.error(request, str(next(iter(form.errors.values()))[0]))
        return redirect(version.reading)
    try:
        edits.retitle_reading(version=version, user=signed_in(request), **form.cleaned_data)
    except Conflict:
        messages.warning(request, conflict_notice())
    return redirect(version.reading)


@require_POST
def restore(request: HttpRequest, pk: int, number: int, earlier: int) -> HttpResponse:
    version = _version(request, pk, number)
    wanted = get_object_or_404(version.reading.versions, number=earlier)
    try:
        if_accepted(
            request, lambda: edits.restore_version(version=version, earlier=wanted, user=signed_in(request))
        )
    except Unaccepted as held:
        return changes_page(request, version.reading, held.changes)
    except Conflict:
        messages.warning(request, conflict_notice())
    else:
        messages.success(request, _("Version %(number)s is restored.") % {"number": earlier})
    return redirect(version.reading)


def _version(request: HttpRequest, pk: int, number: int) -> ReadingVersion:
    reading = queries.fetch_reading(request.user, pk, rank=Rank.INSTRUCTOR)
    require_active(reading.course)
    return get_object_or_404(reading.versions, number=number)


@require_POST
def open_to_class(request: HttpRequest, pk: int) -> HttpResponse:
    reading = queries.fetch_reading(request.user, pk, rank=Rank.INSTRUCTOR)
    require_active(reading.course)
    services.open_reading(reading=reading, opened="close" not in request.POST)
    opened, closed = (
        _("“%(title)s” is open to the class."),
        _("Students get only what is assigned of “%(title)s”."),
    )
    messages.success(request, (opened if reading.opened else closed) % {"title": reading.title})
    return redirect(reading.course)


@require_POST
def archive(request: HttpRequest, pk: int) -> HttpResponse:
    reading = queries.fetch_own_reading(request.user, pk)
    require_active(reading.course)
    services.archive_reading(reading=reading, archived="restore" not in request.POST)
    return redirect(reading.course if reading.private_to_id else reading)


@require_POST
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    reading = queries.fetch_own_reading(request.user, pk)
    require_active(reading.course)
    names = {"title": reading.title}
    if services.delete_reading(reading=reading):
        messages.success(request, _("“%(title)s” is deleted.") % names)
    else:
        messages.warning(
            request, _("“%(title)s” has been studied or assigned, so it stays archived.") % names
        )
    return redirect(reading.course)
