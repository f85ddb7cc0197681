"""The course's Checks tab, and graded checks."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from accounts.resending import once
from assessment import queries, services
from assessment.drawing import in_asking_order
from assessment.forms.checks import CheckForm
from assessment.models import Attempt, Check
from assessment.standing import class_standings, standing_of, standings_of
from courses.access import Rank, fetch_course, rank_of, require_active, signed_in
from courses.sections import cohort_for

ATTEMPTS_PER_PAGE = 15


@require_GET
def course_checks(request: HttpRequest, pk: int) -> HttpResponse:
    user = signed_in(request)
    course, rank = fetch_course(user, pk), rank_of(user, pk)
    practice = user.attempts.filter(course=course, kind__in=[Attempt.Kind.QUICK, Attempt.Kind.EXAM]).reverse()
    tallies = queries.question_tallies(course)
    context = {
        "course": course,
        "assists": rank >= Rank.ASSISTANT,
        "teaches": rank >= Rank.INSTRUCTOR,
        "standings": standings_of(user, [course]),
        "readings": [(each, tallies.get(each.pk)) for each in queries.readings_to_practise(user, course)],
        "page": Paginator(practice, ATTEMPTS_PER_PAGE).get_page(request.GET.get("page")),
        "to_confirm": queries.to_confirm(cohort_for(request, course)).count()
        if rank >= Rank.ASSISTANT
        else 0,
    }
    return render(request, "assessment/course_checks.html", context)


@require_GET
def check_page(request: HttpRequest, pk: int) -> HttpResponse:
    user = signed_in(request)
    check = queries.fetch_check(user, pk)
    services.submit_overdue(graded_check=check)
    rank = rank_of(user, check.course_id)
    in_use = set(queries.asked_in(check).values_list("pk", flat=True))
    standing = standing_of(user, check)
    context = {
        "check": standing.check,
        "course": check.course,
        "standing": standing,
        "in_use": in_use,
        "assists": rank >= Rank.ASSISTANT,
        "may_edit": rank >= Rank.INSTRUCTOR and not check.course.archived,
    }
    if rank >= Rank.ASSISTANT:
        context["questions"] = in_asking_order(check.questions.all())
        context["cohort"] = cohort = cohort_for(request, check.course)
        context["class"], context["begun"] = class_standings(check, cohort), services.has_begun(check)
        shown = queries.open_for(check, check.readings.all())
        context["unopened"] = [each for each in check.readings.all() if not shown[each.pk]]
        context["unread"] = {
            each.pk for each in check.questions.all() if each.unit not in shown.get(each.reading_id, ())
        }
    return render(request, "assessment/check.html", context)


@once
def new_check(request: HttpRequest, pk: int) -> HttpResponse:
    return _edit(request, Check(course=fetch_course(request.user, pk, rank=Rank.INSTRUCTOR)))


def edit_check(request: HttpRequest, pk: int) -> HttpResponse:
    return _edit(request, queries.fetch_check(request.user, pk, rank=Rank.INSTRUCTOR))


def _edit(request: HttpRequest, check: Check) -> HttpResponse:
    require_active(check.course)
    form = CheckForm(request.POST if request.method == "POST" else None, instance=check)
    begun = bool(check.pk) and services.has_begun(check)
    if begun:
        form.freeze_questions()
    if form.is_valid():
        try:
            services.save_check(check=check, readings=list(form.cleaned_data["readings"]))
            if not begun and (count := check.questions.count()) < check.length:
                fewer = _("Too few questions are approved, so it asks %(count)d, not %(length)d.")
                messages.warning(request, fewer % {"count": count, "length": check.length})
            return redirect(check)
        except ValidationError as error:
            form.add_error(None, error)
    tallies = queries.question_tallies(check.course)
    supply = [(reading, tallies.get(reading.pk, {}).get("approved", 0)) for reading in form.offered_readings]
    context = {"course": check.course, "check": check, "form": form, "begun": begun, "supply": supply}
    return render(request, "assessment/check_form.html", context)


@require_POST
def swap(request: HttpRequest, pk: int, question: int) -> HttpResponse:
    check = queries.fetch_check(request.user, pk, rank=Rank.INSTRUCTOR)
    try:
        new = services.swap_question(check=check, question=get_object_or_404(check.questions, pk=question))
    except services.Refused as refusal:
        messages.warning(request, str(refusal))
        return redirect(check)
    return redirect(f"{check.get_absolute_url()}#question-{new.pk}")


@require_POST
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    check = queries.fetch_check(request.user, pk, rank=Rank.INSTRUCTOR)
    try:
        services.delete_check(check=check)
    except services.Refused as refusal:
        messages.warning(request, str(refusal))
        return redirect(check)
    messages.success(request, _("The check was deleted. Its questions stay in the bank."))
    return redirect("course-checks", check.course_id)
