"""A reading's question bank."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import ngettext

from assessment import queries, services
from assessment.forms.questions import QuestionForm
from assessment.models import Bank, Kind, Question
from courses.access import Rank, require_active
from documents.models import Reading
from documents.queries import fetch_reading, text_of

PER_PAGE = 50


def _fetch_reading(request: HttpRequest, pk: int) -> Reading:
    reading = fetch_reading(request.user, pk, rank=Rank.INSTRUCTOR)
    if reading.private_to_id:
        raise Http404
    return reading


def bank(request: HttpRequest, pk: int) -> HttpResponse:
    reading = _fetch_reading(request, pk)
    if request.method == "POST":
        _act(request, reading)
        return redirect(request.get_full_path())
    status = request.GET.get("status", "")
    questions = reading.questions.prefetch_related("checks")
    if status in Question.Status.values:
        questions = questions.filter(status=status)
    else:
        status, questions = "", questions.exclude(status=Question.Status.RETIRED)
    units = {unit.id: unit for unit in text_of(reading.version.pk).units}
    # Those whose text is gone come first, as they need a decision.
    rows = [{"question": question, "unit": units.get(question.unit)} for question in questions]
    rows.sort(key=lambda row: getattr(row["unit"], "position", -1))
    context = {
        "reading": reading,
        "course": reading.course,
        "job": Bank.objects.filter(reading=reading).first(),
        "page": Paginator(rows, PER_PAGE).get_page(request.GET.get("page")),
        "status": status,
        "statuses": Question.Status.choices,
    }
    return render(request, "assessment/bank.html", context)


def _act(request: HttpRequest, reading: Reading) -> None:
    require_active(reading.course)
    status = request.POST.get("status", "")
    if "resume" in request.POST:
        services.resume_bank(reading=reading)
    elif status in Question.Status.values:
        chosen = [int(each) for each in request.POST.getlist("questions") if each.isdecimal()]
        count = services.set_status(reading=reading, question_ids=chosen, status=status)
        message = ngettext("%(count)d question changed.", "%(count)d questions changed.", count)
        messages.success(request, message % {"count": count})


def new(request: HttpRequest, pk: int) -> HttpResponse:
    return _edit(request, Question(reading=_fetch_reading(request, pk), kind=request.GET.get("kind", "")))


def edit(request: HttpRequest, pk: int) -> HttpResponse:
    return _edit(request, queries.fetch_question(request.user, pk))


def _edit(request: HttpRequest, question: Question) -> HttpResponse:
    """The fields depend on the unit and the kind, so those are asked for first."""
    reading = question.reading
    require_active(reading.course)
    units = {unit.id: unit for unit in text_of(reading.version.pk).units}
    unit = units.get(request.GET.get("unit") or question.unit)
    context = {"reading": reading, "course": reading.course, "question": question}
    if not unit or question.kind not in Kind.values:
        choices = {"units": units.values(), "kinds": Kind.choices, "chosen": unit}
        return render(request, "assessment/question_start.html", {**context, **choices})
    form = QuestionForm(request.POST if request.method == "POST" else None, instance=question, unit=unit)
    if form.is_valid():
        services.save_question(question=question, approve="approve" in request.POST)
        page = request.GET.get("page", "")
        query = f"?page={page}" if page.isdecimal() else ""
        return redirect(f"{reverse('question-bank', args=[reading.pk])}{query}#question-{question.pk}")
    return render(request, "assessment/question_form.html", {**context, "form": form, "unit": unit})
