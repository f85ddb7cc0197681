"""Anchor each range to the text that its bookmarks led to, and leave open what was open."""

from typing import Any

from django.db import migrations
from django.utils import timezone

from documents.anchors import as_runs


def sections_of(units: list[Any]) -> list[dict[str, Any]]:
    """Each is its headings, and the positions of its first and last units."""
    sections, open_at = [], {}
    for position, unit in enumerate(units):
        path = tuple(unit.heading_path) or (unit.title,)
        running, open_at = open_at if unit.heading_path else {}, {}
        for prefix in (path[:depth] for depth in range(1, len(path) + 1)):
            if prefix not in running:
                sections.append(running.setdefault(prefix, {"path": prefix, "first": position}))
            open_at[prefix] = running[prefix]
            open_at[prefix]["last"] = position
    return sections


def find(units: list[Any], mark: dict[str, Any], edge: str) -> dict[str, Any]:
    """The section with the bookmark's headings, else with its text, else at its place."""
    sections, path = sections_of(units), tuple(mark["path"])
    twins = [position for position, unit in enumerate(units) if unit.key == mark["unit"]]
    place = next(iter(twins), mark["share"] * len(units))
    candidates = (
        [section for section in sections if section["path"] == path]
        or [section for section in sections if section["path"][-1] == path[-1] and not twins]
        or sections
    )
    return min(candidates, key=lambda each: (abs(each[edge] - place), abs(len(each["path"]) - len(path))))


def anchor_ranges(apps: Any, schema_editor: Any) -> None:
    for assigned in apps.get_model("syllabus", "AssignedReading").objects.all():
        if not (assigned.start or assigned.end):
            continue
        parts = list(assigned.reading.current_version.units.order_by("order"))
        units = [unit for unit in parts if not unit.skipped]
        first = assigned.start and find(units, assigned.start, "first")
        last = assigned.end and find(units, assigned.end, "last")
        if first and last and first["first"] > last["last"]:
            first, last = last, first
        within = parts[
            units[first["first"]].order if first else 0 : units[last["last"]].order + 1 if last else None
        ]
        assigned.runs = as_runs(anchor for unit in within for anchor in unit.anchors if anchor is not None)
        assigned.first_title, assigned.last_title = (
            end["path"][-1][:300] if end else "" for end in (first, last)
        )
        assigned.save()


def keep_open(apps: Any, schema_editor: Any) -> None:
    apps.get_model("documents", "Upload").objects.update(opens=True)
    for reading in apps.get_model("documents", "Reading").objects.all():
        dates = list(reading.assignments.values_list("opens_at", flat=True))
        reading.opened = not dates or any(date is None or date <= timezone.now() for date in dates)
        reading.save(update_fields=["opened"])


class Migration(migrations.Migration):
    dependencies = [("documents", "0007_anchors"), ("syllabus", "0002_assignments")]

    operations = [migrations.RunPython(anchor_ranges), migrations.RunPython(keep_open)]
