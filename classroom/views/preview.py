"""The role studio's preview: one unit's queue and one role's turn, as saved and with the unsaved edits."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from courses.access import Rank, Visitor, courses_of
from dialogue.engine.state import Cue, Kind, Reason
from dialogue.floor.steps import Steps
from dialogue.understanding.scene import Scene
from dialogue.voices.speech import Speech
from documents.models import Reading
from documents.queries import text_of
from documents.text import UnitText
from roles.assignment import assign, features_of
from roles.models import Panel
from roles.queries import current_spec
from roles.spec import PanelSpec, RoleSpec
from roles.studio import wording
from roles.studio.access import fetch_panel
from roles.studio.editor import Editor


@dataclass(frozen=True)
class Place:
    role: RoleSpec
    points: tuple[float, ...]
    total: float


@dataclass(frozen=True)
class Side:
    is_draft: bool
    queue: list[Place]
    role: RoleSpec | None
    speech: Speech | None


@require_POST
def preview(request: HttpRequest, pk: int) -> HttpResponse:
    panel = fetch_panel(request.user, pk)
    saved = current_spec(panel)
    # The fields of a panel that cannot be changed are disabled, so a browser sends none of them.
    editor = Editor(request.POST) if panel.is_editable else Editor.showing(saved, based_on=0)
    draft = editor.spec() if panel.is_editable else None
    readings = _readings(request.user, panel)
    context: dict[str, Any] = {"panel": panel, "faults": list(editor.faults()), "readings": readings}
    if not readings:
        return render(request, "roles/preview.html", context)

    reading = next(
        (row for row in readings if str(row.pk) == request.POST.get("preview-reading")), readings[0]
    )
    text = text_of(reading.version.pk)
    unit = next((unit for unit in text.units if unit.id == request.POST.get("preview-unit")), text.units[0])
    speaker = request.POST.get("preview-role", "")
    key = editor.keys().get(speaker, "")
    specs = [saved] if draft in (None, saved) else [saved, draft]
    context |= {
        "reading": reading,
        "language": text.language,
        "units": text.units,
        "unit": unit,
        "features": [label for name, label in wording.AFFINITIES.items() if name in features_of(unit)],
        "speakers": [(role.prefix, role.title) for role in editor.members],
        "speaker": speaker,
        "sides": [_side(spec, reading, unit, key, is_draft=spec is not saved) for spec in specs if spec],
    }
    return render(request, "roles/preview.html", context)


def _readings(user: Visitor, panel: Panel) -> list[Reading]:
    courses = courses_of(user, Rank.INSTRUCTOR)
    if panel.course_id:
        courses = courses.filter(pk=panel.course_id)
    rows = Reading.objects.filter(course__in=courses, private_to=None, archived=False)
    return list(rows.select_related("course", "current_version").defer("current_version__outline"))


def _side(spec: PanelSpec, reading: Reading, unit: UnitText, key: str, *, is_draft: bool) -> Side:
    text = text_of(reading.version.pk)
    scores = assign(text, spec)[unit.position]
    queue = [Place(spec.role(score.role), score.points(spec.tuning), score.total) for score in scores]
    role = next((place.role for place in queue if key in ("", place.role.key)), None)
    scene = Scene(text, unit, spec, reading.course.language)
    speech = (
        Steps(Cue(0, Kind.TURN, role.key, unit.position, Reason.QUEUE), scene).words().speech
        if role
        else None
    )
    return Side(is_draft, queue, role, speech)
