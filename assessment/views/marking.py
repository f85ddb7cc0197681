"""The queue of answers that wait for a person, one at a time."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET

from assessment import queries, services
from assessment.forms.checks import QUARTERS, RulingForm
from assessment.models import Answer
from courses.access import Rank, fetch_course, require_active, signed_in


@require_GET
def queue(request: HttpRequest, pk: int) -> HttpResponse:
    course = fetch_course(request.user, pk, rank=Rank.ASSISTANT)
    if first := queries.to_confirm(course).first():
        return redirect("answer-mark", first.pk)
    messages.success(request, _("No answer is waiting for you."))
    return redirect("course-checks", course.pk)


def mark(request: HttpRequest, pk: int) -> HttpResponse:
    user = signed_in(request)
    answer = queries.fetch_answer_to_mark(user, pk)
    course, onward = answer.attempt.course, _onward(request, answer)
    form = RulingForm(request.POST if request.method == "POST" else None)
    if form.is_bound:
        require_active(course)
    if form.is_valid():
        reason = form.cleaned_data["reason"]
        try:
            if form.new_score is None:
                services.confirm(answer=answer, by=user, reason=reason)
            else:
                services.override(answer=answer, by=user, score=form.new_score, reason=reason)
            return redirect(onward)
        except services.Refused as refusal:
            form.add_error("reason", str(refusal))
    context = {
        "answer": answer,
        "attempt": answer.attempt,
        "course": course,
        "form": form,
        "quarters": [str(quarter) for quarter in QUARTERS],
        "onward": onward,
        "left": queries.to_confirm(course).count(),
    }
    return render(request, "assessment/mark.html", context)


def _onward(request: HttpRequest, answer: Answer) -> str:
    if "from-attempt" in request.GET:
        return reverse("attempt-work", args=[answer.attempt_id]) + f"#answer-{answer.pk}"
    later = Q(question__gt=answer.question_id) | Q(question=answer.question_id, pk__gt=answer.pk)
    if following := queries.to_confirm(answer.attempt.course).filter(later).first():
        return reverse("answer-mark", args=[following.pk])
    return reverse("marking-queue", args=[answer.attempt.course_id])


@require_GET
def work(request: HttpRequest, pk: int) -> HttpResponse:
    """A student's attempt, as those who teach see it."""
    attempt = queries.fetch_attempt_to_mark(request.user, pk)
    answers = attempt.answers.prefetch_related("rulings")
    return render(
        request, "assessment/work.html", {"attempt": attempt, "course": attempt.course, "answers": answers}
    )
