import secrets
from collections.abc import Callable
from functools import cache, partial
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.receipt import received_at
from assessment import queries, services
from assessment.forms.papers import entries_in, step_in, tab_in
from assessment.models import Answer, Attempt
from assessment.services.answering import LONGEST_ANSWER, Overtaken
from documents.models import ReadingVersion
from documents.queries import text_of
from documents.text import UnitText
from syllabus.opening import closed_units

TAB_BYTES = 8


@never_cache
def take(request: HttpRequest, pk: int) -> HttpResponse:
    """One part of an attempt: the closed-book questions, or the open-book ones."""
    attempt, now = queries.fetch_attempt(request.user, pk), received_at(request)
    if request.method == "POST":
        try:
            faults = services.save_answers(
                attempt=attempt,
                entries=entries_in(request.POST),
                tab=tab_in(request.POST),
                step=step_in(request.POST),
                now=now,
            )
        except services.Refused:
            faults = {}
        if faults and not attempt.submitted_at:
            return _paper(request, attempt, faults)
    check = attempt.own_check
    if check and check.has_closed(now) and attempt.submitted_at in (None, check.closes_at):
        services.submit_overdue(pk=pk, now=now)
        messages.warning(request, _("The check has closed. What you had saved by then was submitted."))
        attempt.refresh_from_db()
    if attempt.submitted_at or request.method == "POST":
        return redirect(attempt)
    return _paper(request, attempt, {})


def _paper(request: HttpRequest, attempt: Attempt, faults: dict[int, services.Refused]) -> HttpResponse:
    everything = list(attempt.answers.select_related("reading").prefetch_related("reading_version"))
    book_open = attempt.book_opened_at is not None
    answers = [answer for answer in everything if answer.open_book == book_open]
    typed = entries_in(request.POST)
    for answer in answers:
        if answer.pk in faults and not isinstance(faults[answer.pk], Overtaken):
            answer.text = typed[answer.pk].text
    for fault in {str(faults[each.pk]) for each in everything if each.pk in faults and each not in answers}:
        messages.warning(request, fault)
    closed = cache(partial(closed_units, attempt.student))
    context = {
        "attempt": attempt,
        "course": attempt.course,
        "sheets": [(answer, _book_for(answer, closed), faults.get(answer.pk)) for answer in answers],
        "total": len(everything),
        "book_open": book_open,
        "more_to_come": not book_open and len(answers) < len(everything),
        "has_errors": any(answer.pk in faults for answer in answers),
        "several_readings": len({answer.reading_id for answer in everything}) > 1,
        "longest": LONGEST_ANSWER,
        "tab": secrets.token_hex(TAB_BYTES),
    }
    return render(request, "assessment/take.html", context)


def _book_for(answer: Answer, closed: Callable[[ReadingVersion], list[int]]) -> dict[str, object] | None:
    if not answer.open_book:
        return None
    hidden = closed(answer.reading_version)
    units: tuple[UnitText, ...] = text_of(answer.reading_version_id, hidden).units
    unit = next((unit for unit in units if unit.id == answer.unit and unit.sentences), None)
    return {"title": unit.title, "text": unit.text, "is_all_open": not hidden} if unit else None


@require_POST
def save(request: HttpRequest, pk: int) -> HttpResponse:
    attempt, now = queries.fetch_attempt(request.user, pk), received_at(request)
    try:
        faults = services.save_answers(
            attempt=attempt, entries=entries_in(request.POST), tab=tab_in(request.POST), now=now
        )
    except services.Refused as refusal:
        faults = {0: refusal}
    if not faults:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    fault = next(iter(faults.values()))
    overtaken = _("Not saved: another tab has a newer answer. Copy what you want to keep, and reload.")
    return HttpResponse(
        overtaken if isinstance(fault, Overtaken) else str(fault),
        content_type="text/plain; charset=utf-8",
        status=HTTPStatus.CONFLICT,
    )
