"""Invite from a file or a pasted list: a preview first, then a result for every row."""

from collections import Counter
from dataclasses import astuple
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
from classroom.rosters.reader import read_roster
from courses import access, invitations, spreadsheets
from courses.access import Rank
from courses.invitations import Outcome, Person, Result
from courses.models import Course
from courses.views.people import link_rows


class RosterForm(forms.Form):
    file = forms.FileField(
        label=_("A roster"),
        required=False,
        help_text=_("CSV or XLSX, as your registrar exports it. It needs a column of e-mail addresses."),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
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
    people, rank = form.roster.people, Rank(form.cleaned_data["rank"])
    # The rows travel with the page, so that nothing is stored until the instructor agrees.
    previewed = signing.dumps(
        [rank, [astuple(person) for person in people]], salt=_salt(course), compress=True
    )
    results = invitations.preview(course=course, people=people, by=user)
    context = {"roster": form.roster, "rank": rank, "previewed": previewed}
    return render(request, "classroom/roster_preview.html", _summary(course, results) | context)


def _confirm(request: HttpRequest, course: Course) -> HttpResponse:
    try:
        rank, rows = signing.loads(request.POST["previewed"], salt=_salt(course))
    except signing.BadSignature:
        raise BadRequest from None
    people = [Person(*row) for row in rows]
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
