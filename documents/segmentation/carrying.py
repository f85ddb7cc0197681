"""Carry an instructor's edits from one file of a reading to the next.

Three texts are compared, sentence by sentence: the old file as it was read, the same with its edits, and the
new file. Where the new file changed a sentence, it wins over a correction.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from documents.anchors import REWORDED, align
from documents.segmentation.drafts import Draft, Sizes
from documents.segmentation.edits import OVERSIZE
from documents.segmentation.pieces import Piece, joined
from documents.segmentation.pipeline import drafts_between
from documents.text import count_words


@dataclass
class Slot:
    piece: Piece
    part: int  # the new file's draft that it came with
    was: int | None  # the old draft that held it; None for new text
    held_by: int | None = None  # the edited draft that takes it


@dataclass(frozen=True)
class Carried:
    drafts: list[tuple[Draft, int | None]]  # each with the edited draft that it stands for, if any
    unplaced: list[int]  # the edited drafts of which something could not be kept


def carry(
    read: Sequence[Piece], old: Sequence[Draft], edited: Collection[int], new: Sequence[Draft], sizes: Sizes
) -> Carried:
    """`read` is the old file, and `edited` holds indexes into `old`."""
    slots, unplaced = _corrected(read, old, new)
    rows = defaultdict(list)
    for row, slot in enumerate(slots):
        rows[slot.was].append(row)
    for index in edited:
        if not _take_in(slots, rows[index], index, new, sizes):
            unplaced.add(index)
    _attach_scraps(slots, sizes)
    groups: dict[tuple[int | None, ...], list[Slot]] = defaultdict(list)
    after = None
    for slot in slots:
        after = after if slot.held_by is None else slot.held_by
        groups[(slot.part, after) if slot.held_by is None else (slot.held_by,)].append(slot)
    drafts = [(_draft_of(group, old, new), group[0].held_by) for group in groups.values()]
    return Carried(drafts, sorted(unplaced & set(edited)))


def _corrected(
    read: Sequence[Piece], old: Sequence[Draft], new: Sequence[Draft]
) -> tuple[list[Slot], set[int]]:
    """The new file's text with the corrections made, and the drafts whose corrections it overtook."""
    mine = [(piece, index) for index, draft in enumerate(old) for piece in draft.pieces]
    theirs = [(piece, index) for index, draft in enumerate(new) for piece in draft.pieces]
    my_origins, their_origins = _origins(read, mine, 0), _origins(read, theirs, REWORDED)
    kept_as = {origin: row for row, origin in my_origins.items()}
    added_by_file = {piece.text for row, (piece, _) in enumerate(theirs) if row not in their_origins}
    settled = {row for row, origin in my_origins.items() if _same(mine[row][0], read[origin])}
    settled |= {row for row, (piece, _) in enumerate(mine) if piece.text in added_by_file}
    slots: list[Slot] = []
    opening = min(my_origins, default=0)
    for row, (piece, part) in enumerate(theirs):
        origin = their_origins.get(row)
        at = None if origin is None else kept_as.get(origin)
        is_untouched = origin is not None and _same(piece, read[origin])
        if at is None:
            slots += [] if is_untouched else [Slot(piece, part, None)]
            continue
        if not (is_untouched or at in settled or _same(piece, mine[at][0])):
            slots.append(Slot(piece, part, mine[at][1]))
            continue
        # The sentences that the instructor added go with the one before them.
        first, last = 0 if at == opening else at, at
        while last + 1 < len(mine) and last + 1 not in my_origins:
            last += 1
        for own in range(first, last + 1):
            if own == at and (at in settled or not is_untouched):
                slots.append(Slot(piece, part, mine[at][1]))
            elif own == at or own not in settled:
                slots.append(Slot(replace(mine[own][0], page=piece.page), part, mine[own][1]))
        settled.update(range(first, last + 1))
    return slots, {index for row, (_, index) in enumerate(mine) if row not in settled}


def _origins(read: Sequence[Piece], pieces: Sequence[tuple[Piece, int]], likeness: float) -> dict[int, int]:
    return align([piece.text for piece in read], [piece.text for piece, _ in pieces], likeness=likeness)


def _same(one: Piece, other: Piece) -> bool:
    return (one.text, one.kind, one.opens_block) == (other.text, other.kind, other.opens_block)


def _take_in(slots: list[Slot], rows: list[int], index: int, new: Sequence[Draft], sizes: Sizes) -> bool:
    """Give an edited draft its sentences and the new ones among them, if they still stand together."""
    if not (rows := [row for row in rows if not slots[row].piece.is_heading]):
        return False
    first = rows[0]
    while first and slots[first - 1].piece.is_heading:
        first -= 1
    between = slots[first : rows[-1] + 1]
    own = [slot for slot in between if slot.was == index or not new[slot.part].skipped]
    if any(slot.was not in (index, None) and not slot.piece.is_heading for slot in own):
        return False
    if _words_in(own) > OVERSIZE * sizes.max_words and not all(new[slot.part].skipped for slot in own):
        return False
    for slot in own:
        slot.held_by = index
    return True


def _attach_scraps(slots: list[Slot], sizes: Sizes) -> None:
    """A little new text at the edge of an edited draft would otherwise be a unit by itself."""
    parts = defaultdict(list)
    for slot in slots:
        parts[slot.part].append(slot)
    for part in parts.values():
        loose = [slot for slot in part if slot.held_by is None]
        holder = next((slot.held_by for slot in part if slot.held_by is not None), None)
        if (
            holder is not None
            and all(slot.was is None for slot in loose)
            and _words_in(loose) < sizes.min_words
        ):
            for slot in part:
                holder = slot.held_by = holder if slot.held_by is None else slot.held_by


def _words_in(slots: Sequence[Slot]) -> int:
    return count_words(joined(slot.piece for slot in slots))


def _draft_of(group: Sequence[Slot], old: Sequence[Draft], new: Sequence[Draft]) -> Draft:
    pieces, part, index = tuple(slot.piece for slot in group), new[group[0].part], group[0].held_by
    like = part if index is None else old[index]
    if index is None and pieces == part.pieces:
        return part
    (cut,) = drafts_between(pieces, [0, len(pieces)], part.heading_path)
    if index is None or cut.title:
        return replace(cut, document_section=like.document_section, skipped=like.skipped)
    return replace(like, pieces=pieces, heading_path=cut.heading_path)
