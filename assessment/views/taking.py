from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from assessment import marking, queries, services
from assessment.models import Answer, Attempt
from assessment.services.answering import LONGEST_ANSWER
from courses.access import require_active
from documents.queries import text_of
from documents.text import UnitText


@never_cache
def take(request: HttpRequest, pk: int) -> HttpResponse:
    """One part of an attempt: the closed-book questions, or the open-book ones."""
    attempt = queries.fetch_attempt(request.user, pk)
    if request.method == "POST":
        require_active(attempt.course)
    if services.submit_overdue(pk=pk):
        messages.warning(request, _("The check has closed. What you had saved by then was submitted."))
        attempt.refresh_from_db()
    if attempt.submitted_at:
        return redirect(attempt)
    everything = list(attempt.answers.select_related("reading"))
    book_open = attempt.book_opened_at is not None
    answers = [answer for answer in everything if answer.open_book == book_open]
    more_to_come = not book_open and len(answers) < len(everything)
    errors: dict[int, str] = {}
    if request.method == "POST":
        errors = {answer.pk: error for answer in answers if (error := _keep_posted(request, answer))}
        if not errors:
            return _move_on(request, attempt)
    context = {
        "attempt": attempt,
        "course": attempt.course,
        "sheets": [(answer, _book_for(answer), errors.get(answer.pk)) for answer in answers],
        "total": len(everything),
        "book_open": book_open,
        "more_to_come": more_to_come,
        "has_errors": bool(errors),
        "several_readings": len({answer.reading_id for answer in everything}) > 1,
        "longest": LONGEST_ANSWER,
    }
    return render(request, "assessment/take.html", context)


def _keep_posted(request: HttpRequest, answer: Answer) -> str:
    """Returns what is wrong, if anything. A field left empty erases nothing that another tab has saved."""
    answer.choice = request.POST.get(f"choice{answer.pk}") or answer.choice
    answer.text = request.POST.get(f"text{answer.pk}") or answer.text
    try:
        services.save_answer(answer=answer, choice=answer.choice, text=answer.text)
    except services.Refused as refusal:
        return str(refusal)
    return _("Explain in at most two sentences.") if marking.explains_too_much(answer) else ""


def _move_on(request: HttpRequest, attempt: Attempt) -> HttpResponse:
    if request.POST.get("step") == "open-book":
        services.open_book(attempt=attempt)
    elif request.POST.get("step") == "submit":
        services.submit(attempt=attempt)
    return redirect(attempt)


def _book_for(answer: Answer) -> UnitText | None:
    if not answer.open_book:
        return None
    return next((unit for unit in text_of(answer.reading_version_id).units if unit.id == answer.unit), None)


@require_POST
def save(request: HttpRequest, pk: int) -> HttpResponse:
    answer = queries.fetch_answer(request.user, pk)
    choice, text = request.POST.get("choice", ""), request.POST.get("text", "")
    try:
        services.save_answer(answer=answer, choice=choice, text=text)
    except services.Refused as refusal:
        return HttpResponse(
            str(refusal), content_type="text/plain; charset=utf-8", status=HTTPStatus.CONFLICT
        )
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
