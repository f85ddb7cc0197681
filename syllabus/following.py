"""Follow assignments through a new version of their reading, and say beforehand what it would do to them."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from django.db import transaction

from documents.anchors import Anchors, as_runs
from documents.lineage import Line, lines_of
from documents.models import Reading, Unit
from documents.rows import clipped
from documents.text import count_words
from syllabus.models import AssignedReading
from syllabus.sections import ends_of, section_at, sections_of
from syllabus.services import terms_changed

EXCERPT_LENGTH = 140
REWORDINGS_SHOWN = 10


def changes(
    *, reading: Reading, before: list[Unit], after: list[Unit], is_new_file: bool, **_hook: Any
) -> list[dict[str, Any]]:
    """One for each assignment whose students would get other text. An instructor's own rewording is none."""
    assignments = list(reading.assignments.all())
    old, new = (lines_of(units) if assignments else [] for units in (before, after))
    found = []
    for assigned in assignments:
        anchors = assigned.anchors
        had, has = _given(old, anchors), _given(new, None if anchors is None else followed(anchors, old, new))
        runs = [*_runs(had.values(), has, gained=False), *_runs(has.values(), had, gained=True)]
        pairs = (
            (had[anchor].text, line.text) for anchor, line in has.items() if is_new_file and anchor in had
        )
        reworded = [[clipped(one), clipped(other)] for one, other in pairs if one.split() != other.split()]
        if runs or reworded:
            found.append(
                {
                    "id": assigned.pk,
                    "assignment": str(assigned),
                    "runs": runs,
                    "emptied": not has,
                    "reworded": reworded[:REWORDINGS_SHOWN],
                    "more_reworded": len(reworded[REWORDINGS_SHOWN:]),
                }
            )
    return found


def followed(anchors: Anchors, old: Sequence[Line], new: Sequence[Line]) -> Anchors:
    """New text joins a range if it lies between two of its sentences, or in a unit that is all its own."""
    known = {line.anchor for line in old}
    inside = [line.anchor in anchors if line.anchor in known else None for line in new]

    marks: dict[str, set[bool]] = {}
    for line, mark in zip(new, inside, strict=True):
        marks.setdefault(line.unit.key, set()).update(() if mark is None else [mark])
    sides = zip(new, _last_known(inside), _last_known(inside[::-1])[::-1], strict=True)
    return anchors | {
        line.anchor for line, one, other in sides if (one and other) or marks[line.unit.key] == {True}
    }


def _last_known(marks: Sequence[bool | None]) -> list[bool]:
    last = False
    return [last := last if mark is None else mark for mark in marks]


def _given(lines: Sequence[Line], anchors: Anchors | None) -> dict[int, Line]:
    """All that a session on the range holds, by anchor."""
    units = {line.unit.key for line in lines if anchors is None or line.anchor in anchors}
    return {line.anchor: line for line in lines if line.unit.key in units and not line.unit.skipped}


def _runs(lines: Iterable[Line], others: dict[int, Line], *, gained: bool) -> list[dict[str, Any]]:
    runs = []
    for (is_shared, _key), run in groupby(lines, key=lambda line: (line.anchor in others, line.unit.key)):
        if not is_shared:
            first, *rest = run
            text = " ".join(line.text for line in (first, *rest))
            runs.append(
                {
                    "gained": gained,
                    "title": str(first.unit),
                    "words": count_words(text),
                    "excerpt": clipped(text, EXCERPT_LENGTH),
                }
            )
    return runs


def on_version_ready(*, version_id: int, previous_id: int | None, **_hook: Any) -> None:
    assignments = list(AssignedReading.objects.filter(reading__versions=previous_id) if previous_id else ())
    if not assignments:
        return
    old, new = (lines_of(list(Unit.objects.filter(version=each))) for each in (previous_id, version_id))
    sections = sections_of(new)
    for assigned in assignments:
        if (anchors := assigned.anchors) is not None:
            anchors = followed(anchors, old, new)
            ends = ends_of(new, anchors)
            # A new edition may have renumbered its headings.
            if assigned.first_title and (first := section_at(sections, ends, "first", assigned.first_title)):
                assigned.first_title = clipped(first.title)
            if assigned.last_title and (last := section_at(sections, ends, "last", assigned.last_title)):
                assigned.last_title = clipped(last.title)
            assigned.runs = as_runs(anchors)
            assigned.save(update_fields=["runs", "first_title", "last_title"])
    # Afterwards: a student who earns credit meanwhile takes the same two locks in the other order.
    transaction.on_commit(partial(terms_changed, assignments[0]))
