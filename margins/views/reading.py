"""A reading with its margins, and what those hold for some of its units."""

from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import get_template
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_GET, require_POST

from accounts.models import User
from courses.access import Rank, holds, require_active, signed_in
from dialogue.pages.reading_pane import units_near
from documents.anchors import as_runs
from documents.models import Reading, ReadingVersion
from documents.queries import fetch_reading, fetch_version, text_of
from documents.text import ReadingText
from margins import forms, posting
from margins.groups import group_of
from margins.inbox import answered_like
from margins.models import Placed
from margins.places import Span, selected, span_of
from margins.seeing import threads_on, with_posts
from margins.views.threads import numbers_in, refusal
from syllabus.models import Pin

MOST_UNITS = 50  # in one request


def _opened(request: HttpRequest, version_id: int) -> tuple[User, ReadingVersion, ReadingText]:
    version, closed = fetch_version(request.user, version_id)
    return signed_in(request), version, text_of(version.pk, closed)


@never_cache
@gzip_page
@require_GET
def read(request: HttpRequest, pk: int) -> HttpResponse:
    """With no panel. `at` is the anchor of a sentence to open at."""
    reading = fetch_reading(request.user, pk)
    _user, version, text = _opened(request, reading.version.pk)
    positions = [unit.position for unit in text.units if unit.sentences]
    sentence = text.anchored.get(next(iter(numbers_in(request.GET.getlist("at"))), -1))
    context = {
        "reading": reading,
        "course": reading.course,
        "version": version,
        "text_language": text.language,
        "closed": len(positions) < len(text.units),
        "text": units_near(text, sentence.unit if sentence else positions[0], ()),
        "open_units": as_runs(positions),
        "sentence": sentence,
        "outline": [text.units[position] for position in positions],
    }
    return render(request, "margins/read.html", context)


@gzip_page
@require_GET
def units(request: HttpRequest, pk: int, position: int) -> HttpResponse:
    _user, _version, text = _opened(request, pk)
    if position >= len(text.units):
        raise Http404
    return HttpResponse(units_near(text, position, ()))


@never_cache
@gzip_page
@require_GET
def contents(request: HttpRequest, pk: int) -> HttpResponse:
    """What stands beside some units, or else one thread."""
    user, version, text = _opened(request, pk)
    reading = version.reading
    group_of(user, reading.course)  # A newcomer is seated, so as to see their group's threads.
    wanted = [at for at in numbers_in(request.GET.getlist("unit"))[:MOST_UNITS] if at < len(text.units)]
    here = {
        "anchor__in": [anchor for at in wanted for anchor in text.units[at].anchors if anchor is not None]
    }
    one = numbers_in(request.GET.getlist("thread"))
    threads = threads_on(user, reading).filter(**({"pk__in": one} if one else here))
    common = {"course": reading.course, "is_staff": holds(user, reading.course_id, Rank.ASSISTANT)}
    templates = {kind: get_template(f"margins/items/{kind}.html") for kind in ("pin", "mark", "thread")}
    rows: list[tuple[str, Placed | Pin, Any]] = [
        *(("pin", pin, pin) for pin in reading.pins.filter(**here)),
        *(("mark", mark, mark) for mark in reading.marks.filter(user=user, **here)),
        *(("thread", each.thread, each) for each in with_posts(threads, user, reading.course_id)),
    ]
    items = [
        {
            "id": f"{kind}-{row.pk}",
            "unit": span.sentences[0].unit,
            "sentences": [sentence.id for sentence in span.sentences],
            "start": span.start,
            "end": span.end,
            "html": templates[kind].render({"item": item, **common}),
        }
        for kind, row, item in rows
        if (span := _span(row, text))
    ]
    return JsonResponse({"items": items})


def _span(row: Placed | Pin, text: ReadingText) -> Span | None:
    if isinstance(row, Placed):
        return span_of(row, text)
    sentence = text.anchored.get(row.anchor)
    return Span([sentence], 0, len(sentence.text)) if sentence else None


@require_POST
def add(request: HttpRequest, pk: int) -> HttpResponse:
    user, version, text = _opened(request, pk)
    require_active(version.reading.course)
    form = forms.SelectionForm(request.POST)
    try:
        if not form.is_valid():
            raise ValidationError(_("Select some words of the reading."))
        data = form.cleaned_data
        place = selected(text, data["first"], data["last"], data["start"] or 0, data["end"])
        return JsonResponse({"id": _added(user, version.reading, place, data)})
    except ValidationError as error:
        return refusal(error)


def _added(user: User, reading: Reading, place: dict[str, Any], data: dict[str, Any]) -> str:
    kind = data["kind"]
    if kind in (forms.HIGHLIGHT, forms.NOTE):
        note = posting.cleaned(data["text"]) if kind == forms.NOTE else ""
        same = reading.marks.filter(user=user, note=note, **place).first()
        return f"mark-{(same or reading.marks.create(user=user, note=note, **place)).pk}"
    if kind in (forms.PIN, forms.CORRECTION):
        if not holds(user, reading.course_id, Rank.ASSISTANT):
            raise PermissionDenied
        pinned = {
            "anchor": place["anchor"],
            "text": posting.cleaned(data["text"]),
            "corrects": kind == forms.CORRECTION,
        }
        pin = reading.pins.filter(**pinned).first() or reading.pins.create(signed=str(user), **pinned)
        return f"pin-{pin.pk}"
    options = {name: data[name] for name in ("text", "audience", "anonymous", "asks_panel")}
    thread = posting.open_thread(
        user=user, reading=reading, place=place, is_question=kind == forms.QUESTION, **options
    )
    return f"thread-{thread.pk}"


@require_POST
def like(request: HttpRequest, pk: int) -> HttpResponse:
    """A POST, so that a half-typed question is in no address."""
    user, version, text = _opened(request, pk)
    words = request.POST.get("text", "").strip()[: posting.LONGEST_POST]
    is_question = words and request.POST.get("kind") == forms.QUESTION
    told, threads = answered_like(words, user, version.reading, text) if is_question else ([], [])
    return render(request, "margins/like.html", {"told": told, "threads": threads})
