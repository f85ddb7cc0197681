"""A user's own highlights and notes on one reading."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from courses import access
from documents.models import Reading
from documents.queries import fetch_reading, text_of
from margins.models import Mark
from margins.places import Span, span_of
from progress import markdown
from progress.cards import making
from progress.personal.export import file_stem


def _marks(request: HttpRequest, reading: Reading) -> list[tuple[Mark, Span | None]]:
    """In reading order, and then those whose passage has gone."""
    text = text_of(reading.version.pk)
    order = {anchor: place for place, anchor in enumerate(text.anchored)}
    marks = reading.marks.filter(user=access.signed_in(request))
    return [
        (mark, span_of(mark, text))
        for mark in sorted(marks, key=lambda mark: (order.get(mark.anchor, len(order)), mark.start))
    ]


@never_cache
def listing(request: HttpRequest, pk: int) -> HttpResponse:
    reading = fetch_reading(request.user, pk)
    marks = _marks(request, reading)
    if request.method != "POST":
        return render(
            request, "progress/notes.html", {"reading": reading, "course": reading.course, "marks": marks}
        )
    access.require_active(reading.course)
    for mark, span in marks:
        if span:
            making.save_mark(mark=mark, span=span, text=text_of(reading.version.pk))
    messages.success(request, _("Each is now a review card."))
    return redirect("reading-notes", pk)


@never_cache
def download(request: HttpRequest, pk: int) -> HttpResponse:
    reading = fetch_reading(request.user, pk)
    blocks = [markdown.heading(reading.title, 1)]
    for mark, span in _marks(request, reading):
        blocks += [
            markdown.quotation(mark.quote, markdown.page_of(span.sentences[0].page if span else None)),
            markdown.plain(mark.note),
        ]
    headers = {
        "Content-Disposition": content_disposition_header(True, f"{file_stem(reading.title)}-notes.md")
    }
    return HttpResponse(markdown.paragraphs(*blocks) + "\n", "text/markdown; charset=utf-8", headers=headers)
