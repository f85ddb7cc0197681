"""The queue of answers that wait for a person, like ones together."""

import random

from django.contrib import messages
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_GET

from accounts.models import User
from assessment import queries, services
from assessment.forms.marking import QUARTERS, RulingForm, SureMarksForm
from assessment.grouping import group_of, marked_words
from assessment.models import Answer
from courses.access import Rank, fetch_course, require_active, signed_in
from courses.sections import Cohort, cohort_for

SAMPLE = 5  # of the sure marks that pass, and as many of those that do not


@require_GET
def queue(request: HttpRequest, pk: int) -> HttpResponse:
    course = fetch_course(request.user, pk, rank=Rank.ASSISTANT)
    cohort = cohort_for(request, course)
    if first := queries.to_confirm(cohort).first():
        return redirect(reverse("answer-mark", args=[pk, first.pk], query=cohort.query))
    messages.success(request, _("No answer is waiting for you."))
    return redirect("course-checks", course.pk)


def mark(request: HttpRequest, pk: int, answer: int) -> HttpResponse:
    user = signed_in(request)
    course = fetch_course(user, pk, rank=Rank.ASSISTANT)
    cohort = cohort_for(request, course)
    form = RulingForm(request.POST if request.method == "POST" else None)
    if form.is_bound:
        require_active(course)
    try:
        first = queries.fetch_answer_to_mark(user, course, answer)
    except Http404:
        messages.info(request, _("That answer is gone: its student has deleted their account."))
        return redirect(reverse("marking-queue", args=[pk], query=cohort.query))
    waiting = queries.to_confirm(cohort).filter(question=first.question_id, review_wanted=False)
    is_alone = "from-attempt" in request.GET or first.review_wanted
    if form.is_valid():
        try:
            if is_alone:
                _rule_on(first, user, form)
            else:
                ticked = waiting.filter(pk__in=form.answer_ids)
                services.settle(
                    answers=ticked, by=user, score=form.new_score, reason=form.cleaned_data["reason"]
                )
            return redirect(_onward(request, first, cohort, passing=[]))
        except services.Refused as refusal:
            form.add_error("reason", str(refusal))
    is_alone = is_alone or not first.provisional
    group = [first] if is_alone else group_of(first, waiting.filter(pk__gt=first.pk))
    context = {
        "answer": first,
        "attempt": first.attempt,
        "course": course,
        "cohort": cohort,
        "form": form,
        "is_alone": is_alone,
        "needs_reason": first.score is not None and not first.provisional,
        "group": [(each, list(marked_words(each))) for each in group],
        "quarters": QUARTERS,
        "onward": _onward(request, first, cohort, passing=group),
        "left": queries.to_confirm(cohort).count(),
        "sure": queries.sure_marks(cohort).count(),
    }
    return render(request, "assessment/mark.html", context)


def _rule_on(answer: Answer, user: User, form: RulingForm) -> None:
    if form.new_score is None:
        services.confirm(answer=answer, by=user, reason=form.cleaned_data["reason"])
    else:
        services.override(answer=answer, by=user, score=form.new_score, reason=form.cleaned_data["reason"])


def _onward(request: HttpRequest, answer: Answer, cohort: Cohort, passing: list[Answer]) -> str:
    if "from-attempt" in request.GET:
        return reverse("attempt-work", args=[answer.attempt_id]) + f"#answer-{answer.pk}"
    later = Q(question__gt=answer.question_id) | Q(question=answer.question_id, pk__gt=answer.pk)
    if (
        following := queries.to_confirm(cohort)
        .filter(later)
        .exclude(pk__in=[each.pk for each in passing])
        .first()
    ):
        return reverse("answer-mark", args=[cohort.course_id, following.pk], query=cohort.query)
    return reverse("marking-queue", args=[cohort.course_id], query=cohort.query)


def accept_sure(request: HttpRequest, pk: int) -> HttpResponse:
    """All the marks that the grader is sure of, once a sample has been shown."""
    user = signed_in(request)
    course = fetch_course(user, pk, rank=Rank.ASSISTANT)
    cohort, form = cohort_for(request, course), SureMarksForm(request.POST)
    sure, onward = queries.sure_marks(cohort), reverse("marking-queue", args=[pk], query=request.GET)
    if request.method == "POST":
        require_active(course)
    if form.is_valid():
        count = services.settle(
            answers=sure.filter(graded_at__lte=form.cleaned_data["shown_at"]), by=user, score=None
        )
        accepted = ngettext("%(count)d mark is accepted.", "%(count)d marks are accepted.", count)
        messages.success(request, accepted % {"count": count})
        return redirect(onward)
    shown_at, answers = timezone.now(), list(sure)
    sides = [[each for each in answers if each.is_miss == side] for side in (False, True)]
    sample = [each for side in sides for each in random.sample(side, min(SAMPLE, len(side)))]
    context = {
        "course": course,
        "count": len(answers),
        "sample": [
            (each, list(marked_words(each))) for each in sorted(sample, key=lambda each: each.question_id)
        ],
        "shown_at": shown_at.isoformat(),
        "onward": onward,
    }
    return render(request, "assessment/accept_sure.html", context)


@require_GET
def work(request: HttpRequest, pk: int) -> HttpResponse:
    """A student's attempt, as those who teach see it."""
    attempt = queries.fetch_attempt_to_mark(request.user, pk)
    answers = attempt.answers.prefetch_related("rulings")
    return render(
        request, "assessment/work.html", {"attempt": attempt, "course": attempt.course, "answers": answers}
    )
