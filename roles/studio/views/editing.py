from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from courses.access import signed_in
from inference.purposes import expected
from roles import queries, services
from roles.merging import merge
from roles.models import Panel, PanelVersion
from roles.spec import MAX_ROLES, MIN_ROLES, PanelSpec
from roles.studio.access import fetch_panel
from roles.studio.changes import changes
from roles.studio.editor import Editor


def edit(request: HttpRequest, pk: str) -> HttpResponse:
    panel = fetch_panel(request.user, pk, to_change=request.method == "POST")
    if request.method != "POST":
        return _page(request, panel, _editor(panel, queries.current_spec(panel), panel.version.number))

    editor = Editor(request.POST)
    spec = editor.spec()
    if spec is None:
        return _page(request, panel, editor)
    based_on, note = editor.about.cleaned_data["based_on"], editor.about.cleaned_data["note"]
    number_before = panel.version.number
    try:
        version = services.save_panel(
            panel=panel, spec=spec, author=signed_in(request), based_on=based_on, note=note
        )
    except services.EditConflict as conflict:
        base = get_object_or_404(panel.versions, number=based_on)
        return _conflict_page(request, panel, queries.spec_of(base.pk), spec, conflict.latest, note)

    if version.number == number_before:
        messages.info(request, _("Nothing has changed since the last version."))
    else:
        saved = _("Saved as version %(number)d. New sessions use it; those under way keep theirs.")
        messages.success(request, saved % {"number": version.number})
    return redirect(panel)


def _conflict_page(
    request: HttpRequest, panel: Panel, base: PanelSpec, mine: PanelSpec, latest: PanelVersion, note: str
) -> HttpResponse:
    theirs = queries.spec_of(latest.pk)
    merged = merge(base, mine, theirs)
    their_changes = changes(base, theirs)
    my_places = {change.where for change in changes(theirs, merged)}
    conflict = {
        "version": latest,
        "changes": their_changes,
        "contested": [change.where for change in their_changes if change.where in my_places],
    }
    response = _page(request, panel, _editor(panel, merged, latest.number, note), conflict=conflict)
    response.status_code = HTTPStatus.CONFLICT
    return response


def _editor(panel: Panel, spec: PanelSpec, based_on: int, note: str = "") -> Editor:
    return Editor.showing(spec, based_on=based_on, retired=queries.roles_left_out(panel, spec), note=note)


def _page(request: HttpRequest, panel: Panel, editor: Editor, **extra: Any) -> HttpResponse:
    context = {
        "panel": panel,
        "editor": editor,
        "faults": list(editor.faults()),
        "grids": editor.grids(),
        "min_roles": MIN_ROLES,
        "max_roles": MAX_ROLES,
        "has_model": expected(),
    }
    return render(request, "roles/editor.html", context | extra)
