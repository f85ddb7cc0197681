import tempfile

from django.contrib import messages
from django.contrib.auth import logout
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from courses.access import signed_in
from documents.downloads import Download
from progress.personal import erasure
from progress.personal.export import write_archive
from progress.personal.forms import DeletionForm
from progress.personal.keeping import courses_that_keep


def your_data(request: HttpRequest) -> HttpResponse:
    return render(request, "progress/your_data.html")


@require_POST
@never_cache
def download(request: HttpRequest) -> Download:
    file = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    write_archive(signed_in(request), file)
    file.seek(0)
    return Download(file, as_attachment=True, filename=f"rqsm-{timezone.localdate()}.zip")


@sensitive_post_parameters("password")
def delete(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = DeletionForm(request, request.POST or None)
    keeping = list(courses_that_keep(user))
    if form.is_valid():
        try:
            erasure.delete_account(user=user)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            logout(request)
            kept = _("Your account is deleted, with all but the grades that your courses keep.")
            messages.success(request, kept if keeping else _("Your account and your work are deleted."))
            return redirect("account_login")
    context = {
        "form": form,
        "keeping": keeping,
        "to_hand_over": erasure.courses_to_hand_over(user),
        "only_administrator": erasure.is_only_administrator(user),
    }
    return render(request, "progress/delete_account.html", context)
