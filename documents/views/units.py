"""One unit, and the edits to it. An edit's address names the version that the instructor was looking at."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from accounts.models import User
from courses.access import Rank, may_change, require_active, signed_in
from documents import queries
from documents.forms import CorrectionForm, DescriptionForm, SplitForm
from documents.models import ReadingVersion, Unit
from documents.parsers.document import UnreadableFile
from documents.rows import draft_of
from documents.segmentation.drafts import Draft
from documents.segmentation.edits import EditRefused, blocks_of, can_split
from documents.services import edits
from documents.text import VERBATIM
from documents.versions import Conflict, Unaccepted
from documents.views.accepting import changes_page, if_accepted
from documents.views.review import conflict_notice

TRAITS = {
    "low": gettext_lazy("easy"),
    "high": gettext_lazy("demanding"),
    "definitions": gettext_lazy("definitions"),
    "arguments": gettext_lazy("arguments"),
    "transitions": gettext_lazy("transitions"),
    "abstract": gettext_lazy("abstract"),
    "theoretical": gettext_lazy("theoretical"),
    "nuanced": gettext_lazy("nuanced"),
    "exceptions": gettext_lazy("exceptions"),
    "examples": gettext_lazy("examples"),
}


def unit(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    reading = queries.fetch_reading(request.user, pk, rank=Rank.ASSISTANT)
    if found := reading.version.units.filter(key=key).first():
        return _page(request, found)
    messages.info(request, _("That unit has since been changed. These are the units now."))
    return redirect(reading)


@require_POST
def edit(request: HttpRequest, pk: int, number: int, key: str, action: str) -> HttpResponse:
    user = signed_in(request)
    reading = queries.fetch_reading(user, pk, rank=Rank.INSTRUCTOR)
    require_active(reading.course)
    version = get_object_or_404(reading.versions, number=number)
    target = get_object_or_404(version.units, key=key)
    form, make = _action(action, request, target, user)
    try:
        if version != reading.version:
            raise Conflict
        if not form.is_valid():
            return _page(request, target, form, status=400)
        made = if_accepted(request, make)
    except Unaccepted as held:
        return changes_page(request, reading, held.changes)
    except (EditRefused, UnreadableFile) as error:
        messages.error(request, _(error.notice.message) % error.notice.values)
        return _page(request, target, form, status=400)
    except Conflict:
        return _conflict(request, target, form)
    if made != version:
        messages.success(request, _("Saved as version %(number)s.") % {"number": made.number})
    if "list" in request.POST:
        return redirect(f"{reading.get_absolute_url()}#unit-{target.order}")
    return redirect(reverse("reading-unit", args=[pk, made.units.get(order=target.order).key]))


def _action(
    action: str, request: HttpRequest, unit: Unit, user: User
) -> tuple[Form, Callable[[], ReadingVersion]]:
    """The form that an action needs, and what to do if it is valid."""
    if action == "describe":
        description = DescriptionForm(request.POST)
        return description, lambda: edits.describe_unit(unit=unit, user=user, **description.cleaned_data)
    if action == "split":
        cut = SplitForm(request.POST)
        return cut, lambda: edits.split_unit(unit=unit, user=user, **cut.cleaned_data)
    if action == "correct":
        text = CorrectionForm(request.POST, draft=draft_of(unit))
        return text, lambda: edits.correct_unit(unit=unit, user=user, corrections=text.corrections())
    service = {"merge": edits.merge_unit, "skip": edits.skip_unit, "unskip": edits.unskip_unit}[action]
    return Form(request.POST), lambda: service(unit=unit, user=user)


def _conflict(request: HttpRequest, stale: Unit, form: Form) -> HttpResponse:
    """What was typed comes back: in its form if the unit is still there, and otherwise to be copied."""
    reading = queries.fetch_reading(request.user, stale.version.reading_id)
    messages.warning(request, conflict_notice())
    same = reading.version.units.filter(key=stale.key, passage=stale.passage_id, skipped=stale.skipped)
    if current := same.first():
        return _page(request, current, form, status=409)
    typed = [text.value() for _kind, text in form.blocks()] if isinstance(form, CorrectionForm) else []
    return render(request, "documents/conflict.html", {"reading": reading, "typed": typed}, status=409)


def _page(request: HttpRequest, unit: Unit, sent: Form | None = None, status: int = 200) -> HttpResponse:
    version, draft = unit.version, draft_of(unit)
    may_edit = may_change(request.user, version.reading.course)
    mode = "correct" if isinstance(sent, CorrectionForm) else request.GET.get("mode", "")
    queues: dict[int | None, list[str]] = dict(enumerate(queries.queues_of(version)))
    described = {"title": unit.title, "document_section": unit.document_section}
    context: dict[str, Any] = {
        "reading": version.reading,
        "version": version,
        "unit": unit,
        "previous": version.units.filter(order=unit.order - 1).first(),
        "next": version.units.filter(order=unit.order + 1).first(),
        "mergeable": version.units.filter(order__gt=unit.order, skipped="").first(),
        "blocks": _blocks(draft),
        "queue": queues.get(unit.position, []),
        "traits": [TRAITS[name] for name in (unit.passage.complexity, *unit.passage.tags) if name in TRAITS],
        "may_edit": may_edit,
        "mode": mode if may_edit and not unit.skipped else "",
        "description": sent if isinstance(sent, DescriptionForm) else DescriptionForm(initial=described),
    }
    if context["mode"] == "correct":
        context["correction"] = sent if isinstance(sent, CorrectionForm) else CorrectionForm(draft=draft)
    return render(request, "documents/unit.html", context, status=status)


def _blocks(draft: Draft) -> list[dict[str, Any]]:
    """Each sentence carries the number at which the unit can be split before it, if it can."""
    numbers = iter(range(len(draft.body)))
    return [
        {
            "kind": block[0].kind,
            "verbatim": block[0].kind in VERBATIM,
            "sentences": [
                {"text": piece.text, "gap": piece.gap, "cut": number if can_split(draft, number) else None}
                for piece, number in zip(block, numbers, strict=False)
            ],
        }
        for block in blocks_of(draft)
    ]
