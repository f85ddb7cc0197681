"""An instructor's edits. Each names the version that it was made to, and returns the next one.

They raise Conflict if that version is no longer current, and EditRefused if the edit makes no sense.
"""

from collections.abc import Sequence
from copy import copy

from accounts.models import User
from documents.models import ReadingVersion, Unit
from documents.parsers.document import Notice
from documents.queries import units_of
from documents.rows import clipped, draft_of, new_unit, remember, sizes_of
from documents.segmentation import edits
from documents.segmentation.drafts import Draft
from documents.segmentation.edits import Correction, EditRefused
from documents.segmentation.titles import with_titles
from documents.segmentation.units import unit_id
from documents.segmentation.vectors import SentenceVectors
from documents.versions import publish
from languages.marking import gettext_noop

Change = ReadingVersion.Change

LAST_UNIT = gettext_noop("This is the only unit left to study, so it cannot be skipped.")
NO_NEIGHBOUR = gettext_noop("No unit follows this one.")
IS_SKIPPED = gettext_noop("This part is skipped. Bring it back before you edit it.")


def retitle_reading(*, version: ReadingVersion, title: str, byline: str, user: User) -> ReadingVersion:
    if (clipped(title), clipped(byline)) == (version.title, version.byline):
        return version
    like = copy(version)
    like.title, like.byline = clipped(title), clipped(byline)
    return _publish(version, units_of(version), Change.RETITLE, title, user, like=like)


def restore_version(*, version: ReadingVersion, earlier: ReadingVersion, user: User) -> ReadingVersion:
    return _publish(version, units_of(earlier), Change.RESTORE, str(earlier.number), user, like=earlier)


def describe_unit(*, unit: Unit, title: str, document_section: str, user: User) -> ReadingVersion:
    if (clipped(title), document_section) == (unit.title, unit.document_section):
        return unit.version
    named = {"title": clipped(title), "provisional": unit.provisional and clipped(title) == unit.title}
    return _choose(unit, Change.DESCRIBE, user, document_section=document_section, **named)


def skip_unit(*, unit: Unit, user: User) -> ReadingVersion:
    if unit.skipped:
        return unit.version
    if unit.version.unit_count == 1:
        raise EditRefused(Notice(LAST_UNIT))
    return _choose(unit, Change.SKIP, user, skipped=Unit.Skipped.INSTRUCTOR)


def unskip_unit(*, unit: Unit, user: User) -> ReadingVersion:
    if not unit.skipped:
        return unit.version
    if unit.passage.vectors:
        return _choose(unit, Change.UNSKIP, user, skipped="")
    vectors = SentenceVectors(unit.version.encoder)
    drafts = edits.unskip(draft_of(unit), vectors, sizes_of(unit.version))
    return _replace([unit], drafts, Change.UNSKIP, user, vectors)


def split_unit(*, unit: Unit, before: int, user: User) -> ReadingVersion:
    return _replace([unit], edits.split(_studied(unit), before), Change.SPLIT, user)


def merge_unit(*, unit: Unit, user: User) -> ReadingVersion:
    """Join it with the next unit that is studied."""
    following = unit.version.units.filter(order__gt=unit.order, skipped="").first()
    if following is None:
        raise EditRefused(Notice(NO_NEIGHBOUR))
    drafts = edits.merge(_studied(unit), draft_of(following), sizes_of(unit.version))
    return _replace([unit, following], drafts, Change.MERGE, user)


def correct_unit(*, unit: Unit, corrections: Sequence[Correction], user: User) -> ReadingVersion:
    draft = _studied(unit)
    drafts = edits.correct(draft, corrections, sizes_of(unit.version))
    return unit.version if drafts == [draft] else _replace([unit], drafts, Change.CORRECT, user)


def _studied(unit: Unit) -> Draft:
    if unit.skipped:
        raise EditRefused(Notice(IS_SKIPPED))
    return draft_of(unit)


def _choose(unit: Unit, change: Change, user: User, **fields: object) -> ReadingVersion:
    """Change what is said about a unit. Its passage is shared, and nothing is computed."""
    units = units_of(unit.version)
    for name, value in {**fields, "chosen": True}.items():
        setattr(units[unit.order], name, value)
    return _publish(unit.version, units, change, str(units[unit.order]), user)


def _replace(
    old: list[Unit], drafts: list[Draft], change: Change, user: User, vectors: SentenceVectors | None = None
) -> ReadingVersion:
    first, version = old[0], old[0].version
    vectors = vectors or SentenceVectors(version.encoder)
    for unit in old:
        remember(unit, vectors)
    kept = [unit for unit in units_of(version) if unit not in old]
    keys = {unit.key for unit in kept}
    new = []
    for draft in with_titles(drafts, version.language):
        new.append(new_unit(unit_id(draft.text, keys), draft, vectors))
        keys.add(new[-1].key)
    return _publish(version, [*kept[: first.order], *new, *kept[first.order :]], change, str(first), user)


def _publish(
    version: ReadingVersion,
    units: list[Unit],
    change: Change,
    subject: str,
    user: User,
    like: ReadingVersion | None = None,
) -> ReadingVersion:
    return publish(
        reading=version.reading,
        like=like or version,
        units=units,
        change=change,
        subject=subject,
        user=user,
        replaces=version,
    )
