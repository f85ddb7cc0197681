"""Add each student's sessions up to their progress with the text. What they covered counts as read."""

from functools import lru_cache
from itertools import groupby
from typing import Any

from django.db import migrations
from django.db.models import F

from documents.anchors import as_runs, from_runs


def add_up_sessions(apps: Any, schema_editor: Any) -> None:
    coverage, effort = apps.get_model("syllabus", "Coverage"), apps.get_model("syllabus", "Effort")

    @lru_cache(maxsize=16)
    def anchors_in(version_id: int) -> dict[int, list[int]]:
        units = apps.get_model("documents", "Unit").objects.filter(version=version_id, skipped="")
        return {
            at: [each for each in anchors if each is not None]
            for at, anchors in units.values_list("position", "anchors")
        }

    @lru_cache(maxsize=16)
    def anchors_assigned(assigned_id: int) -> set[int]:
        rows = apps.get_model("syllabus", "AssignedReading").objects
        runs, version_id = rows.values_list("runs", "reading__current_version").get(pk=assigned_id)
        present = {anchor for anchors in anchors_in(version_id).values() for anchor in anchors}
        return present if runs is None else present & from_runs(runs)

    everyone = apps.get_model("dialogue", "Session").objects
    sessions = (
        everyone.annotate(spent=F("tally__seconds"))
        .defer("setup", "partial")
        .order_by("reading", "student", "pk")
    )
    for (reading, student), own in groupby(
        sessions.iterator(), key=lambda each: (each.reading_id, each.student_id)
    ):
        whose, covered, skipped, seconds, times = (
            {"student_id": student, "reading_id": reading},
            set(),
            set(),
            {},
            [],
        )
        for session in own:
            done, passed = session.snapshot["covered"], session.snapshot["skipped"]
            everyone.filter(pk=session.pk).update(done_count=len(done), skipped_count=len(passed))
            if session.rehearsal or session.parent_id:
                continue
            units = anchors_in(session.reading_version_id)
            new = {anchor for at in done for anchor in units[at]}
            if session.kind == "study" and session.completed_at and session.assigned_id and not passed:
                new |= anchors_assigned(session.assigned_id)  # It was finished, whatever came into it since.
            if new := new - covered:
                effort.objects.create(
                    **whose, runs=as_runs(new), made_at=session.completed_at or session.updated_at
                )
            covered |= new
            skipped |= {anchor for at in passed for anchor in units[at] if session.kind == "study"}
            for key in (str(units[at][0]) for at in done if units[at]):
                seconds[key] = seconds.get(key, 0) + (session.spent or 0) / len(done)
            times.append(session.updated_at)
        if times:
            runs = {
                "covered": as_runs(covered),
                "read": as_runs(covered),
                "skipped": as_runs(skipped - covered),
            }
            coverage.objects.create(**whose, **runs, seconds=seconds, active_at=max(times))


def recount_mastery(apps: Any, schema_editor: Any) -> None:
    """Of units that an edit had left behind."""
    masteries, backlog = apps.get_model("progress", "Mastery").objects, apps.get_model("progress", "Backlog")
    current = masteries.filter(reading__current_version__units__key=F("unit"))
    stale = masteries.exclude(pk__in=current.values("pk")).values_list("student", "reading").distinct()
    backlog.objects.bulk_create(backlog(student_id=student, reading_id=reading) for student, reading in stale)


class Migration(migrations.Migration):
    dependencies = [
        ("dialogue", "0004_assignments"),
        ("progress", "0002_assignments"),
        ("syllabus", "0004_no_bookmarks"),
    ]

    operations = [migrations.RunPython(add_up_sessions), migrations.RunPython(recount_mastery)]
