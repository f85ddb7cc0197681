"""Invite from a file or a pasted list: a preview first, then a result for every row."""

from collections import Counter
from dataclasses import astuple, replace
from typing import Any

from django import forms
from django.conf import settings
from django.core import signing
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from classroom.rosters.grids import MAX_BYTES, UnreadableRoster
from classroom.rosters.reader import Roster, read_as, read_roster
from courses import access, invitations, spreadsheets
from courses.access import Rank
from courses.invitations import Outcome, Person, Result
from courses.models import Course
from courses.views.people import link_rows

COLUMNS = {
    "email": _("Address"),
    "given": _("Given name"),
    "family": _("Family name"),
    "whole": _("Whole name"),
    "section": _("Section"),
    "status": _("Status"),
    "role": _("Role"),
}


class RosterForm(forms.Form):
    file = forms.FileField(
        label=_("A roster"),
        required=False,
        help_text=_("CSV or XLSX, as your registrar exports it. It needs a column of e-mail addresses."),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,.xls"}),
    )
    text = forms.CharField(
        label=_("Or paste addresses"),
        required=False,
        help_text=_("One a line, or cells copied from a spreadsheet."),
        widget=forms.Textarea({"rows": 4, "spellcheck": "false"}),
    )
    rank = forms.TypedChoiceField(label=_("Invite them as"), coerce=int)

    def __init__(self, *args: Any, ranks: list[Rank], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["rank"].choices = [(rank.value, rank.label) for rank in ranks]  # type: ignore[attr-defined]

    def clean(self) -> None:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "")
        if self.errors:
            return
        if bool(file) == bool(text):
            raise forms.ValidationError(_("Choose a file or paste addresses, one or the other."))
        try:
            self.roster = read_roster(file.read(MAX_BYTES + 1) if file else text.encode())
        except UnreadableRoster as error:
            self.add_error("file" if file else "text", str(error))


class ColumnsForm(forms.Form):
    def __init__(self, headings: list[str], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choices = [(str(column), heading) for column, heading in enumerate(headings) if heading]
        for kind, label in COLUMNS.items():
            is_needed = kind == "email"
            offered = choices if is_needed else [("", "—"), *choices]
            self.fields[kind] = forms.TypedChoiceField(
                label=label, choices=offered, coerce=int, empty_value=None, required=is_needed
            )


@never_cache
def invite(request: HttpRequest, pk: int) -> HttpResponse:
    user = access.signed_in(request)
    course = access.fetch_course(user, pk, rank=Rank.INSTRUCTOR)
    access.require_active(course)
    if "previewed" in request.POST:
        return _confirm(request, course)
    form = RosterForm(request.POST or None, request.FILES or None, ranks=access.grantable_ranks(user, pk))
    if not form.is_valid():
        return render(request, "classroom/roster.html", {"course": course, "form": form})
    return _preview(request, course, form.roster, Rank(form.cleaned_data["rank"]))


def _preview(request: HttpRequest, course: Course, roster: Roster, rank: Rank) -> HttpResponse:
    # The rows travel with the page, so that nothing is stored until the instructor agrees.
    rows = [astuple(person) for person in roster.people]
    previewed = signing.dumps(
        [rank, rows, roster.table, roster.first_row, roster.columns], salt=_salt(course), compress=True
    )
    results = invitations.preview(course=course, people=roster.people, by=access.signed_in(request))
    columns = ColumnsForm(roster.table[0], initial=roster.columns) if roster.table else None
    context = {"roster": roster, "rank": rank, "previewed": previewed, "form": columns}
    return render(request, "classroom/roster_preview.html", _summary(course, results) | context)


def _confirm(request: HttpRequest, course: Course) -> HttpResponse:
    try:
        rank, rows, table, first_row, shown = signing.loads(request.POST["previewed"], salt=_salt(course))
    except signing.BadSignature:
        raise BadRequest from None
    # Nobody is invited on a reading of the columns that the instructor has not seen.
    if table and (form := ColumnsForm(table[0], request.POST)).is_valid():
        columns = {kind: column for kind, column in form.cleaned_data.items() if column is not None}
        if columns != shown or "again" in request.POST:
            return _preview(request, course, read_as(table, first_row, columns), Rank(rank))
    toggled = {*request.POST.get("toggled", "").split()}
    people = [
        replace(person, left_out_as="" if person.left_out_as else str(_("unticked")))
        if str(place) in toggled
        else person
        for place, person in enumerate(Person(*row) for row in rows)
    ]
    results = invitations.invite(course=course, people=people, by=access.signed_in(request), rank=Rank(rank))
    invited = [result.invitation for result in results if result.invitation]
    links = spreadsheets.table(link_rows(request, invited), delimiter="\t")
    return render(request, "classroom/roster_result.html", _summary(course, results) | {"links": links})


def _summary(course: Course, results: list[Result]) -> dict[str, Any]:
    counts = Counter(result.outcome for result in results)
    return {
        "course": course,
        "results": results,
        "counts": [(outcome.label, counts[outcome]) for outcome in Outcome if counts[outcome]],
        "new": counts[Outcome.NEW],
        "has_mail": bool(settings.RQSM_MAIL_URL),
    }


def _salt(course: Course) -> str:
    return f"roster {course.pk}"
