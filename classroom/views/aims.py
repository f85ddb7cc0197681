from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.resending import once
from classroom.tasks import draft_aims
from courses.access import Rank, require_active
from syllabus.aim_forms import AimsForm, question_forms
from syllabus.aims import aim
from syllabus.models import AimsDraft
from syllabus.queries import fetch_assigned


@once
def aims(request: HttpRequest, pk: int) -> HttpResponse:
    """A finished draft fills the empty fields, and is the instructor's only once they save it."""
    assigned = fetch_assigned(request.user, pk, rank=Rank.INSTRUCTOR)
    require_active(assigned.reading.course)
    drafts, data = AimsDraft.objects.filter(assigned=assigned), request.POST or None
    draft = drafts.first()
    if "HX-Request" in request.headers:
        return render(request, "syllabus/drafting.html", {"draft": draft, "is_news": True})
    offered = draft if draft and not draft.due_at and not data else AimsDraft()
    form = AimsForm(data, instance=assigned, initial={"goals": assigned.goals or "\n".join(offered.goals)})
    questions = question_forms(assigned, data, offered.questions)
    if not (form.is_valid() and questions.is_valid()):
        context = {"course": assigned.reading.course, "assigned": assigned, "draft": draft}
        return render(request, "syllabus/aims.html", {**context, "form": form, "questions": questions})
    with transaction.atomic():
        assigned.save(update_fields=["instructions", "goals"])
        questions.save()
        aim(assigned)
        if "draft" in request.POST:
            drafts.update_or_create(assigned=assigned, defaults={"due_at": timezone.now()})
            draft_aims.delay_on_commit(pk)
        else:
            drafts.filter(due_at=None).delete()
            messages.success(request, _("Saved."))
    return redirect("assignment-aims", pk)
