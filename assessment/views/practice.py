"""Ways into an attempt."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from assessment import queries, services
from assessment.drawing import part_counts
from assessment.forms.checks import ExamForm
from assessment.models import Answer, Attempt, Question
from assessment.views.results import result_of
from courses.access import fetch, fetch_course, require_active, signed_in
from documents.models import Reading
from documents.queries import fetch_reading, fetch_version
from syllabus.queries import fetch_assigned


def _go_to(request: HttpRequest, start: Callable[[], Attempt], otherwise: str) -> HttpResponse:
    try:
        return redirect(start())
    except services.Refused as refusal:
        messages.warning(request, str(refusal))
        return redirect(otherwise)


@require_POST
def quick_check(request: HttpRequest, pk: int) -> HttpResponse:
    user = signed_in(request)
    reading, assigned = fetch_reading(user, pk), None
    if assigned_id := request.POST.get("assigned") or request.GET.get("assigned"):
        assigned = fetch_assigned(user, int(assigned_id)) if assigned_id.isdecimal() else None
        if not assigned or assigned.reading_id != reading.pk:
            raise Http404
    start = partial(services.start_quick_check, student=user, reading=reading, assigned=assigned)
    return _go_to(request, start, reverse("course-checks", args=[reading.course_id]))


@require_POST
def retake(request: HttpRequest, pk: int) -> HttpResponse:
    attempt = queries.fetch_attempt(request.user, pk)
    return _go_to(request, partial(services.retake, attempt=attempt), attempt.get_absolute_url())


@require_POST
def start_check(request: HttpRequest, pk: int) -> HttpResponse:
    check = queries.fetch_check(request.user, pk)
    start = partial(services.start_check, student=signed_in(request), check=check)
    return _go_to(request, start, check.get_absolute_url())


def build_exam(request: HttpRequest, pk: int) -> HttpResponse:
    user = signed_in(request)
    course = fetch_course(user, pk)
    require_active(course)
    offered = [reading.pk for reading in queries.readings_to_practise(user, course)]
    initial = {"readings": offered} if len(offered) == 1 else {}
    form = ExamForm(request.POST if request.method == "POST" else None, initial=initial)
    form.offer("readings", Reading.objects.filter(pk__in=offered))
    if form.is_valid():
        try:
            readings = list(form.cleaned_data["readings"])
            attempt = services.start_exam(student=user, readings=readings, blueprint=form.blueprint)
        except (ValidationError, services.Refused) as refusal:
            form.add_error(None, refusal if isinstance(refusal, ValidationError) else str(refusal))
        else:
            if part_counts(attempt.answers.all()) != form.blueprint.counts:
                messages.info(request, _("There are too few questions for that mix. This is the nearest."))
            return redirect(attempt)
    return render(request, "assessment/exam.html", {"course": course, "form": form})


@require_GET
def section_question(request: HttpRequest, pk: int, first: int, last: int) -> HttpResponse:
    user = signed_in(request)
    version, _closed = fetch_version(user, pk)
    question = services.section_question(student=user, version=version, first=first, last=last)
    if not question or version.reading.course.archived:
        return HttpResponse()
    return _ask(request, services.preview_of(question))


@require_POST
def section_answer(request: HttpRequest, pk: int) -> HttpResponse:
    user = signed_in(request)
    question = fetch(Question.objects.all(), user, pk, through="reading__course")
    require_active(question.reading.course)
    given = {name: request.POST.get(name, "") for name in ("choice", "text")}
    try:
        answer = services.answer_section_question(
            student=user, question=question, choice=given["choice"], text=given["text"]
        )
    except services.Withdrawn as refusal:
        return render(request, "assessment/withdrawn.html", {"reason": refusal})
    except services.Refused as refusal:
        return _ask(request, services.preview_of(question, **given), str(refusal))
    return result_of(request, answer)


def _ask(request: HttpRequest, answer: Answer, error: str = "") -> HttpResponse:
    return render(request, "assessment/section_question.html", {"answer": answer, "error": error})
