"""A user's own highlights and notes, and the staff's pins."""

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from courses.access import Rank, fetch, require_active, signed_in
from margins import posting
from margins.views.threads import refusal
from syllabus.models import Pin


@require_POST
def change_mark(request: HttpRequest, pk: int) -> HttpResponse:
    mark = fetch(signed_in(request).marks.all(), request.user, pk, through="reading__course")
    require_active(mark.reading.course)
    if request.POST.get("action") == "delete":
        mark.delete()
    else:
        try:
            mark.note = posting.cleaned(text) if (text := request.POST.get("text", "").strip()) else ""
        except ValidationError as error:
            return refusal(error)
        mark.save(update_fields=["note"])
    return HttpResponse() if "HX-Request" in request.headers else redirect("reading-notes", mark.reading_id)


@require_POST
def unpin(request: HttpRequest, pk: int) -> HttpResponse:
    pin = fetch(Pin.objects.all(), request.user, pk, rank=Rank.ASSISTANT, through="reading__course")
    require_active(pin.reading.course)
    pin.delete()
    return HttpResponse()
