"""Import questions from a file, and export them to one."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_GET

from assessment import services
from assessment.exchange import gift, qti
from assessment.exchange.files import MOST_BYTES, read_questions
from assessment.services.importing import item_of
from assessment.views.questions import fetch_class_reading
from courses.access import require_active
from documents.parsers.document import UnreadableFile


def page(request: HttpRequest, pk: int) -> HttpResponse:
    reading, error, left_out = fetch_class_reading(request, pk), "", []
    if request.method == "POST":
        require_active(reading.course)
        try:
            file = request.FILES.get("file")
            contents = read_questions(file.read(MOST_BYTES + 1) if file else b"")
        except UnreadableFile as fault:
            error = _(fault.notice.message)
        else:
            count, left_out = (
                len(services.import_questions(reading=reading, items=contents.items)),
                contents.left_out,
            )
            added = ngettext("%(count)d question was added.", "%(count)d questions were added.", count)
            messages.success(request, added % {"count": count})
            if known := len(contents.items) - count:
                passed = ngettext("%(count)d was here already.", "%(count)d were here already.", known)
                messages.info(request, passed % {"count": known})
    context = {
        "reading": reading,
        "course": reading.course,
        "error": error,
        "left_out": left_out,
        "approved": reading.questions.approved().count(),
    }
    return render(request, "assessment/exchange.html", context)


@require_GET
def download(request: HttpRequest, pk: int, form: str) -> HttpResponse:
    reading = fetch_class_reading(request, pk)
    items, stem = (
        [item_of(each) for each in reading.questions.approved()],
        slugify(reading.title, allow_unicode=True),
    )
    if form == "qti":
        response, name = HttpResponse(qti.write(reading.title, items), "application/zip"), f"{stem}.qti.zip"
    elif form == "gift":
        response, name = HttpResponse(gift.write(items), "text/plain; charset=utf-8"), f"{stem}.gift.txt"
    else:
        raise Http404
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response
