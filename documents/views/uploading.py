from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts.resending import once
from courses.access import Rank, fetch_course, require_active, signed_in
from documents import queries, services
from documents.forms import FilesForm, PasswordForm, PasteForm, ReplacementForm
from documents.parsers.pdf import MAX_PAGES
from documents.services.uploads import MAX_FILE_BYTES
from documents.versions import digest_of
from documents.views.accepting import changes_page

RECENT_UPLOADS = 100  # as many files as Django takes in one request


@once
@sensitive_post_parameters("password")
def upload(request: HttpRequest, pk: int) -> HttpResponse:
    """Instructors add to the course. Others add private readings, where the site lets them."""
    user = signed_in(request)
    course = fetch_course(user, pk)
    require_active(course)
    private = not queries.may_upload(user, course, private=False)
    if private and not queries.may_upload(user, course, private=True):
        raise PermissionDenied
    pasted, opens = "text" in request.POST, "opens" in request.POST
    paste = PasteForm(request.POST if pasted else None)
    files = FilesForm(request.POST, request.FILES) if request.method == "POST" and not pasted else FilesForm()
    if paste.is_valid():
        services.add_text(course=course, user=user, private=private, opens=opens, **paste.cleaned_data)
        return redirect("reading-upload", pk)
    if files.is_valid():
        password = files.cleaned_data["password"]
        for file in files.cleaned_data["readings"]:
            services.add_reading(
                course=course, user=user, file=file, password=password, private=private, opens=opens
            )
        return redirect("reading-upload", pk)
    limits = {"max_bytes": MAX_FILE_BYTES, "max_pages": MAX_PAGES}
    uploads = queries.uploads_for(user, course)[:RECENT_UPLOADS]
    context: dict[str, Any] = {"course": course, "private": private, "files": files, "paste": paste}
    return render(request, "documents/upload.html", {**context, **limits, "uploads": uploads})


def progress(request: HttpRequest, pk: int) -> HttpResponse:
    """One job's row, which asks for itself again while the job runs."""
    return render(request, "documents/upload_row.html", {"upload": queries.fetch_upload(request.user, pk)})


@require_POST
@sensitive_post_parameters("password")
def unlock(request: HttpRequest, pk: int) -> HttpResponse:
    job = queries.fetch_upload(request.user, pk)
    require_active(job.course)
    if not queries.may_upload(request.user, job.course, private=job.private):
        raise PermissionDenied
    form = PasswordForm(request.POST)
    if form.is_valid():
        services.give_password(upload=job, password=form.cleaned_data["password"])
    return redirect("reading-upload", job.course_id)


def changes(request: HttpRequest, pk: int) -> HttpResponse:
    job = queries.fetch_upload(request.user, pk)
    require_active(job.course)
    if not queries.may_upload(request.user, job.course, private=False):
        raise PermissionDenied
    if request.method == "POST":
        if request.POST.get("accepted") == digest_of(job.changes):
            services.accept_changes(upload=job)
    elif job.reading and job.stage == job.Stage.HELD:
        return changes_page(request, job.reading, job.changes)
    return redirect("reading-upload", job.course_id)


@require_POST
def remove(request: HttpRequest, pk: int) -> HttpResponse:
    job = queries.fetch_upload(request.user, pk)
    services.remove_upload(upload=job)
    return redirect("reading-upload", job.course_id)


@require_POST
@once
@sensitive_post_parameters("password")
def replace(request: HttpRequest, pk: int) -> HttpResponse:
    user = signed_in(request)
    reading = queries.fetch_reading(user, pk, rank=Rank.INSTRUCTOR)
    require_active(reading.course)
    form = ReplacementForm(request.POST, request.FILES)
    if not form.is_valid():
        messages.error(request, _("Choose a file that is not empty."))
        return redirect(reading)
    services.add_reading(course=reading.course, user=user, replaces=reading, **form.cleaned_data)
    return redirect("reading-upload", reading.course_id)
