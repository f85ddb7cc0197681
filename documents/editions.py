"""A reading's new file, with the edits that were made to its old one."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from documents.models import ReadingVersion, Unit
from documents.parsers.document import Notice
from documents.rows import draft_from, draft_of, new_unit, remember, sizes_of
from documents.segmentation.carrying import carry
from documents.segmentation.drafts import Draft
from documents.segmentation.titles import with_titles
from documents.segmentation.units import unit_ids
from documents.segmentation.vectors import SentenceVectors
from languages.marking import gettext_noop

NOT_CARRIED = gettext_noop(
    "The new file changes or lacks text that you had edited in “%(unit)s”, so not all of that edit is kept."
)


def with_edits(current: ReadingVersion, version: ReadingVersion, units: Sequence[Unit]) -> list[Unit]:
    """`version` gains a warning for each edit that has no place in it."""
    old = list(current.units.select_related("passage"))
    edited = [index for index, unit in enumerate(old) if unit.chosen or unit.passage.order is None]
    if not edited:
        return list(units)
    drafts, new = [draft_of(unit) for unit in old], [draft_of(unit) for unit in units]
    passages = current.source.passages.exclude(order=None).order_by("order").values_list("pieces", flat=True)
    read = [piece for draft in [*map(draft_from, passages)] or drafts for piece in draft.pieces]
    carried = carry(read, drafts, edited, new, sizes_of(version))
    chosen = [None if index is None or not old[index].chosen else old[index] for _, index in carried.drafts]
    kept = [_as_chosen(draft, unit) for (draft, _), unit in zip(carried.drafts, chosen, strict=True)]
    if all(draft.skipped for draft in kept):
        kept, chosen, carried = new, [None] * len(new), replace(carried, unplaced=edited)
    notices = (Notice(NOT_CARRIED, {"unit": str(old[index])}) for index in carried.unplaced)
    version.warnings = [*map(asdict, notices), *version.warnings]

    vectors = SentenceVectors(version.encoder)
    for unit in [*units, *(old if current.encoder == version.encoder else ())]:
        remember(unit, vectors)
    as_read = {draft.pieces: unit for draft, unit in zip(new, units, strict=True)}
    rows = []
    for key, draft, choice in zip(unit_ids(kept), with_titles(kept, version.language), chosen, strict=True):
        same = as_read.get(draft.pieces)
        passage = same.passage if same and (same.passage.vectors or draft.skipped) else None
        rows.append(new_unit(key, draft, vectors, passage))
        rows[-1].chosen = choice is not None
    return rows


def _as_chosen(draft: Draft, chosen: Unit | None) -> Draft:
    return replace(draft, title=chosen.title, provisional=chosen.provisional) if chosen else draft
