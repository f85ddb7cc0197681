from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from courses.access import signed_in
from roles import queries, services
from roles.serialization import from_snapshot
from roles.studio import wording
from roles.studio.access import fetch_panel
from roles.studio.changes import changes
from roles.validation import InvalidPanel

VERSIONS_A_PAGE = 20


def history(request: HttpRequest, pk: str) -> HttpResponse:
    panel = fetch_panel(request.user, pk)
    page = Paginator(panel.versions.select_related("author"), VERSIONS_A_PAGE).get_page(
        request.GET.get("page")
    )
    # The oldest version on the page is compared with one that is not on it.
    compared = panel.versions.filter(number__range=(page[-1].number - 1, page[0].number))
    specs = {version.number: from_snapshot(version.snapshot) for version in compared}
    entries = [
        (version, changes(specs.get(version.number - 1, specs[version.number]), specs[version.number]))
        for version in page
    ]
    return render(request, "roles/history.html", {"panel": panel, "page": page, "entries": entries})


@require_POST
def restore(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    panel = fetch_panel(request.user, pk, to_change=True)
    version = get_object_or_404(panel.versions, number=number)
    seen = request.POST.get("based_on", "")
    try:
        restored = services.save_panel(
            panel=panel,
            spec=queries.spec_of(version.pk),
            author=signed_in(request),
            based_on=int(seen) if seen.isdecimal() else 0,
            note=_("Restored version %(number)d") % {"number": number},
        )
    except services.EditConflict:
        messages.warning(request, _("Nothing was restored: someone has just saved. See their changes first."))
    except InvalidPanel as refusal:
        causes = " ".join(map(wording.placed, refusal.problems))
        messages.error(request, _("That version no longer meets the rules. %(causes)s") % {"causes": causes})
    else:
        done = _("The panel is again as it was in version %(old)d, now as version %(new)d.")
        messages.success(request, done % {"old": number, "new": restored.number})
    return redirect("admin:roles_panel_history", panel.pk)
