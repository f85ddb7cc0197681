"""The staff's inbox, and how the margins are arranged."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import User
from courses.access import Rank, fetch_course, holds, require_active, signed_in
from courses.models import Course
from courses.sections import cohort_for
from margins import inbox
from margins.forms import AnswerForm, ArrangementForm
from margins.groups import arrangement_of, rearrange
from margins.models import Thread
from margins.seeing import threads_for
from margins.views.threads import numbers_in
from syllabus.models import StandingAnswer

PILES_A_PAGE = 20


def questions(request: HttpRequest, pk: int) -> HttpResponse:
    user = signed_in(request)
    course = fetch_course(user, pk, rank=Rank.ASSISTANT)
    cohort = cohort_for(request, course)
    if request.method == "POST":
        require_active(course)
        try:
            _act(request, user, course)
        except ValidationError as error:
            messages.error(request, " ".join(error.messages))
        return redirect(request.get_full_path())
    context = {
        "course": course,
        "cohort": cohort,
        "teaches": holds(user, pk, Rank.INSTRUCTOR),
        "page": Paginator(inbox.piles_of(inbox.waiting_for(user, cohort), user, pk), PILES_A_PAGE).get_page(
            request.GET.get("page")
        ),
        "reported": inbox.reported_for(user, pk),
        "standing": StandingAnswer.objects.filter(reading__course=course)
        .select_related("reading")
        .defer("vector"),
    }
    return render(request, "margins/inbox.html", context)


def _act(request: HttpRequest, user: User, course: Course) -> None:
    action, form = request.POST.get("action"), AnswerForm(request.POST)
    standing = StandingAnswer.objects.filter(
        reading__course=course, pk__in=numbers_in(request.POST.getlist("standing"))
    )
    ticked = numbers_in(request.POST.getlist("threads"))
    threads = (
        threads_for(user).filter(reading__course=course, pk__in=ticked).select_related("reading__course")
    )
    if action == "withdraw":
        standing.delete()
    elif action in ("carry", "leave"):
        standing.update(carried=action == "carry")
    elif action == "settle":
        Thread.objects.filter(pk__in=threads).update(settled=True)
    elif form.is_valid() and threads:
        data = form.cleaned_data
        question = data["question"] if data["stands"] else ""
        inbox.answer_all(
            threads=list(threads), by=user, answer=data["answer"], question=question, carried=data["carried"]
        )
        messages.success(request, _("Your answer has gone to everyone who asked."))
    else:
        raise ValidationError(_("Tick at least one question, and write an answer."))


def arrangement(request: HttpRequest, pk: int) -> HttpResponse:
    course = fetch_course(request.user, pk, rank=Rank.INSTRUCTOR)
    require_active(course)
    form = ArrangementForm(request.POST or None, instance=arrangement_of(course))
    if not form.is_valid():
        return render(request, "margins/arrangement.html", {"course": course, "form": form})
    rearrange(form.instance)
    messages.success(request, _("Saved."))
    return redirect("course-inbox", pk)
