"""The ways into a session from a check's results."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from assessment.queries import fetch_answer, fetch_attempt, misses_of, shown_answers
from courses import access
from dialogue.sessions import discussions, queries


@require_POST
def discuss(request: HttpRequest, pk: int) -> HttpResponse:
    answer = fetch_answer(request.user, pk)
    if answer not in shown_answers(answer.attempt):
        raise Http404
    return redirect("study-beside", discussions.discuss(answer=answer).pk)


@require_POST
def tutor(request: HttpRequest, pk: int) -> HttpResponse:
    attempt = fetch_attempt(request.user, pk)
    misses = queries.misses_by_reading(misses_of(attempt))
    chosen = next(
        (each for each in misses if request.POST.get("reading") in (None, str(each[0].reading_id))), None
    )
    if not chosen:
        messages.info(request, _("There are no misses to go over here."))
        return redirect(attempt)
    return redirect(discussions.tutor(misses=chosen))


@require_POST
def widen(request: HttpRequest, pk: int) -> HttpResponse:
    session = queries.fetch_session(request.user, pk)
    access.require_active(session.course)
    discussions.widen(session=session)
    return redirect("study-beside" if "beside" in request.POST else "study", pk)
