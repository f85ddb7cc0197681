"""Previews of what a corrected key, or a dropped question, does to marks already given."""

from statistics import fmean

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from assessment import queries, services
from assessment.models import Attempt, Question
from courses.access import Rank, require_active, signed_in

MOST_SHOWN = 200


def mark_again(request: HttpRequest, pk: int) -> HttpResponse:
    question = queries.fetch_question(request.user, pk)
    require_active(question.reading.course)
    if request.method == "POST":
        if "leave" in request.POST:
            services.leave_marks(question=question)
        else:
            services.mark_again(question=question, by=signed_in(request))
            messages.success(request, _("Earlier answers now go by the corrected key."))
        return redirect(reverse("question-bank", args=[question.reading_id], fragment=f"question-{pk}"))
    corrections = [each for each in services.corrections_for(question) if not each.answer.attempt.rehearsal]
    changes = [each for each in corrections if each.changes_score]
    graded = [each for each in changes if each.answer.attempt.is_graded]
    context = {
        "question": question,
        "course": question.reading.course,
        "graded": graded[:MOST_SHOWN],
        "more": max(len(graded) - MOST_SHOWN, 0),
        "practice": len(changes) - len(graded),
        "unchanged": len(corrections) - len(changes),
    }
    return render(request, "assessment/mark_again.html", context)


def drop(request: HttpRequest, pk: int, question: int) -> HttpResponse:
    check = queries.fetch_check(request.user, pk, rank=Rank.INSTRUCTOR)
    require_active(check.course)
    dropped = get_object_or_404(check.questions, pk=question)
    if request.method == "POST":
        try:
            services.drop_question(check=check, question=dropped)
            messages.success(request, _("The question no longer counts for anyone."))
        except services.Refused as refusal:
            messages.warning(request, str(refusal))
        return redirect(check)
    attempts = check.attempts.filter(rehearsal=False).exclude(score=None).select_related("student")
    totals = [(each, _total_without(each, dropped)) for each in attempts.prefetch_related("answers")]
    changes = [(attempt, after) for attempt, after in totals if after != attempt.score]
    context = {"check": check, "course": check.course, "question": dropped, "changes": changes}
    return render(request, "assessment/drop.html", context)


def _total_without(attempt: Attempt, question: Question) -> float:
    kept = [each for each in attempt.answers.all() if each.question_id != question.pk and not each.dropped]
    return fmean([each.score or 0 for each in kept] or [0])
