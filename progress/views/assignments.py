"""One assignment: a student's own credit, and for those who teach, who has yet to do it."""

from http import HTTPStatus
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from accounts.resending import once
from courses import access, messaging
from courses.access import Rank
from courses.sections import cohort_for
from dialogue.sessions.live import LiveSession
from dialogue.sessions.opening import holds
from dialogue.sessions.queries import fetch_session
from progress.learning.covering import note_leaving
from progress.teaching import overview
from progress.teaching.overview import Group
from progress.views.teaching import class_page, taught
from syllabus import credit
from syllabus.aims import guiding_for
from syllabus.coverage import walked_by
from syllabus.exceptions import for_student
from syllabus.models import AssignedReading
from syllabus.outline import parts_of
from syllabus.queries import assignments, fetch_assigned, outlines_of

LONGEST_MESSAGE = 5000


def own_credit(request: HttpRequest, pk: int) -> HttpResponse:
    student = access.signed_in(request)
    assigned = fetch_assigned(student, pk)
    if access.holds(student, assigned.course_id, Rank.ASSISTANT):
        return redirect("class-assignment", assigned.course_id, pk)
    if assigned.reading.archived and not assigned.points:
        raise Http404
    context = _credit(student.pk, assigned) | {"guiding": guiding_for(student.pk, assigned)}
    return render(request, "progress/credit.html", context)


def credit_line(request: HttpRequest, pk: int) -> HttpResponse:
    """On the study page, which asks for it again as the student goes, and posts when they leave."""
    session = fetch_session(request.user, pk)
    if request.method == "POST":
        access.require_active(session.course)
        note_leaving(LiveSession.of(session))
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    found = for_student(session.student_id, assignments().filter(sessions=session))
    if not found or not found[0].is_open:
        return HttpResponse()
    context = _credit(session.student_id, found[0])
    may_start = context["parts"] and not session.course.archived and not found[0].reading.archived
    return render(
        request,
        "progress/credit_line.html",
        context | {"has_changed": may_start and not holds(session, context["parts"])},
    )


def _credit(student_id: int, assigned: AssignedReading) -> dict[str, Any]:
    reading = assigned.reading
    units = outlines_of([reading.version.pk])[reading.version.pk]
    parts, walked = parts_of(units, assigned.anchors), walked_by(student_id, reading.pk)
    earned = credit.credit_for(
        assigned, parts, credit.deeds_of(Q(student=student_id), [reading.pk])[student_id, reading.pk]
    )
    return {
        "assigned": assigned,
        "course": reading.course,
        "parts": parts,
        "credit": earned,
        "extent": walked.extent_in(parts),
        "units": [
            (units[at], "read" if at in earned.read else walked.state_of(part), credit.seconds_for(units[at]))
            for at, part in parts.items()
        ],
        "fewest_words": credit.FEWEST_WORDS,
        "fewest_post_words": credit.FEWEST_POST_WORDS,
    }


class MessageForm(forms.Form):
    groups = forms.MultipleChoiceField(
        label=_("To"),
        choices=[(group.value, group.label) for group in (Group.NOT_STARTED, Group.UNFINISHED)],
        initial=[Group.NOT_STARTED.value, Group.UNFINISHED.value],
        widget=forms.CheckboxSelectMultiple,
    )
    text = forms.CharField(
        label=_("Message"),
        max_length=LONGEST_MESSAGE,
        widget=forms.Textarea({"rows": 4}),
        help_text=_("Each student gets it alone, on their home page and by mail if the site sends mail."),
    )


@once
def class_progress(request: HttpRequest, pk: int, assigned: int) -> HttpResponse:
    course = taught(request, pk)
    cohort = cohort_for(request, course)
    (task,) = overview.tasks_for([get_object_or_404(assignments(), reading__course=course, pk=assigned)])
    groups: dict[Group, list[overview.Standing]] = {group: [] for group in Group}
    for standing in overview.work_of(cohort.in_order(), [task]):
        groups[Group.of(standing.work[0])].append(standing)
    may_write, form = access.may_change(request.user, course), MessageForm(request.POST or None)
    if request.method == "POST" and not may_write:
        raise PermissionDenied
    if form.is_valid():
        to = [each.student for group in {*form.cleaned_data["groups"]} for each in groups[Group(group)]]
        sender = access.signed_in(request)
        messaging.send(course=course, to=to, subject=str(task), text=form.cleaned_data["text"], sender=sender)
        sent = ngettext("Sent to %(count)d student.", "Sent to %(count)d students.", len(to))
        messages.success(request, sent % {"count": len(to)})
        return redirect(reverse("class-assignment", args=[pk, assigned], query=cohort.query))
    context = {
        "cohort": cohort,
        "task": task,
        "assigned": task.assigned,
        "groups": [(group, found) for group, found in groups.items() if found],
        "may_edit": may_write,
        "form": form if may_write and (groups[Group.NOT_STARTED] or groups[Group.UNFINISHED]) else None,
    }
    return class_page(request, course, "assignment", context)
