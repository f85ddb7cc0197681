"""Answers to guiding questions: a student's own, and the class's."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from courses import access
from courses.sections import cohort_for
from documents.queries import text_of
from progress.views.teaching import class_page, taught
from syllabus import aims, recording
from syllabus.models import GuidingQuestion
from syllabus.queries import assignments, fetch_assigned


@require_POST
def answer(request: HttpRequest, pk: int) -> HttpResponse:
    student = access.signed_in(request)
    question = access.fetch(GuidingQuestion.objects.all(), student, pk, through="assigned__reading__course")
    assigned, now = fetch_assigned(student, question.assigned_id), timezone.now()
    access.require_active(assigned.reading.course)
    if assigned.reading.archived:
        raise Http404
    words, text = (
        request.POST.get("text", "").replace("\r\n", "\n").strip(),
        text_of(assigned.reading.version.pk),
    )
    if not 0 < len(words) <= aims.LONGEST_ANSWER:
        messages.error(
            request, _("Write an answer of up to %(most)d characters.") % {"most": aims.LONGEST_ANSWER}
        )
        return redirect("assignment", assigned.pk)
    aims.save_answer(question_id=pk, student_id=student.pk, words=words, now=now)
    if on := text.anchored.get(question.anchor):
        recording.note_answer(
            student_id=student.pk,
            reading_id=assigned.reading_id,
            text=text,
            on=on,
            answer=words,
            asked=question.text,
            now=now,
        )
    messages.success(request, _("Your answer has gone to your instructor."))
    return redirect("assignment", assigned.pk)


def class_answers(request: HttpRequest, pk: int, assigned: int) -> HttpResponse:
    course = taught(request, pk)
    cohort, found = (
        cohort_for(request, course),
        get_object_or_404(assignments(), reading__course=course, pk=assigned),
    )
    questions = [(each, aims.answers_by_gist(each, cohort)) for each in found.guiding_questions.all()]
    return class_page(
        request, course, "answers", {"cohort": cohort, "assigned": found, "questions": questions}
    )
