from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST
from django_htmx.http import trigger_client_event

from assessment import queries, services
from assessment.forms.marking import LONGEST_NOTE
from assessment.models import Answer
from assessment.secrecy import withheld_from
from assessment.standing import standing_of
from courses.access import require_active

SELF_MARKS = {"right": 1.0, "partly": 0.5, "wrong": 0.0}


@never_cache
@require_GET
def results(request: HttpRequest, pk: int) -> HttpResponse:
    attempt = queries.fetch_attempt(request.user, pk)
    if services.submit_overdue(pk=pk):
        attempt.refresh_from_db()
    if not attempt.submitted_at:
        return redirect(attempt)
    answers = list(attempt.answers.prefetch_related("rulings"))
    withheld = withheld_from(attempt, answers)
    standing = standing_of(attempt.student, attempt.graded_check) if attempt.graded_check else None
    shown = [answer for answer in answers if answer.pk not in withheld]
    context = {
        "attempt": attempt,
        "course": attempt.course,
        "answers": answers,
        "shown": shown,
        "withheld": withheld,
        "misses": sum(answer.is_miss for answer in shown),
        "waiting": sum(answer.state == Answer.State.WAITING for answer in answers),
        "standing": standing,
        "may_use_again": bool(standing and standing.is_usable and not standing.check.show_answers),
        "under_review": any(answer.review_wanted for answer in answers),
        "may_retake": standing.may_start if standing else not attempt.course.archived,
    }
    return render(request, "assessment/results.html", context)


def result_of(request: HttpRequest, answer: Answer, error: str = "") -> HttpResponse:
    """One answer's card. It tells the page around it when the total may have changed."""
    answer.refresh_from_db()
    attempt = answer.attempt
    if not attempt.submitted_at or withheld_from(attempt, [answer]):
        return render(request, "assessment/withdrawn.html")
    context = {"answer": answer, "attempt": attempt, "course": attempt.course, "error": error}
    response = render(request, "assessment/result.html", context)
    return response if answer.state == Answer.State.WAITING else trigger_client_event(response, "marked")


@require_GET
def result(request: HttpRequest, pk: int) -> HttpResponse:
    return result_of(request, queries.fetch_answer(request.user, pk))


@require_POST
def self_mark(request: HttpRequest, pk: int) -> HttpResponse:
    answer = queries.fetch_answer(request.user, pk)
    require_active(answer.attempt.course)
    if request.POST.get("mark") not in SELF_MARKS:
        return result_of(request, answer)
    return _change(request, answer, partial(services.self_mark, score=SELF_MARKS[request.POST["mark"]]))


@require_POST
def request_review(request: HttpRequest, pk: int) -> HttpResponse:
    answer = queries.fetch_answer(request.user, pk)
    note = request.POST.get("note", "")[:LONGEST_NOTE]
    return _change(request, answer, partial(services.request_review, note=note))


def _change(request: HttpRequest, answer: Answer, service: Callable[..., None]) -> HttpResponse:
    error = ""
    try:
        service(answer=answer)
    except services.Refused as refusal:
        error = str(refusal)
    if "HX-Request" in request.headers:
        return result_of(request, answer, error)
    if error:
        messages.error(request, error)
    return redirect(f"{answer.attempt.get_absolute_url()}#answer-{answer.pk}")
