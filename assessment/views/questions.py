"""A reading's question bank."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.resending import once
from assessment import queries, services, trials
from assessment.blueprint import Part
from assessment.drawing import part_counts, part_of
from assessment.forms.questions import QuestionForm
from assessment.models import Bank, Check, Kind, Question
from courses.access import Rank, require_active
from documents.lineage import lines_of
from documents.models import Reading
from documents.queries import fetch_reading, text_of
from syllabus.forms import section_label
from syllabus.sections import sections_of

PER_PAGE = 50


def fetch_class_reading(request: HttpRequest, pk: int) -> Reading:
    reading = fetch_reading(request.user, pk, rank=Rank.INSTRUCTOR)
    if reading.private_to_id:
        raise Http404
    return reading


def bank(request: HttpRequest, pk: int) -> HttpResponse:
    reading = fetch_class_reading(request, pk)
    if request.method == "POST":
        _act(request, reading)
        return redirect(request.get_full_path())
    status = request.GET.get("status", "")
    status = status if status in Question.Status.values else ""
    shown = {status} if status else set(Question.Status.values) - {Question.Status.RETIRED}
    lines = lines_of(list(reading.version.units.all()))
    sections = {str(index): each for index, each in enumerate(sections_of(lines))}
    units = {unit.id: unit for unit in text_of(reading.version.pk).units}
    questions = list(reading.questions.prefetch_related("checks"))
    if section := sections.get(request.GET.get("section", "")):
        within = {line.unit.key for line in lines[section.first : section.last + 1]}
        questions = [question for question in questions if question.unit in within]
    approved = part_counts(
        each for each in questions if each.status == Question.Status.APPROVED and each.unit in units
    )
    rows: list[dict[str, Any]] = [
        {"question": question, "unit": units.get(question.unit), "part": part_of(question)}
        for question in questions
        if question.status in shown
    ]
    # Those whose text is gone come first, as they need a decision.
    rows.sort(key=lambda row: getattr(row["unit"], "position", -1))
    page = Paginator(rows, PER_PAGE).get_page(request.GET.get("page"))
    _ready, untried = trials.sifted([row["question"] for row in page if row["unit"]])
    trials.want_now(untried)
    context = {
        "untried": untried,
        "reading": reading,
        "course": reading.course,
        "job": Bank.objects.filter(reading=reading).first(),
        "page": page,
        "status": status,
        "statuses": Question.Status.choices,
        "sections": [(key, section_label(each), each == section) for key, each in sections.items()],
        "approved": [(part.label, approved[part]) for part in Part],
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
        begun = Check.objects.filter(questions__in=chosen, course=reading.course, attempts__rehearsal=False)
        for check in begun.distinct() if status != Question.Status.APPROVED else ():
            still = _(
                "Students have begun “%(check)s”, so it still asks them all. You can drop one on its page."
            )
            messages.warning(request, still % {"check": check})


@once
def new(request: HttpRequest, pk: int) -> HttpResponse:
    return _edit(
        request, Question(reading=fetch_class_reading(request, pk), kind=request.GET.get("kind", ""))
    )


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
        if question.has_old_marks:
            return redirect("question-mark-again", question.pk)
        place = {name: value for name in ("section", "page") if (value := request.GET.get(name))}
        query = f"?{urlencode(place)}" if place else ""
        return redirect(f"{reverse('question-bank', args=[reading.pk])}{query}#question-{question.pk}")
    return render(request, "assessment/question_form.html", {**context, "form": form, "unit": unit})
