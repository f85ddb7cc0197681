"""Give a new version's sentences their anchors, and find an earlier version's sentences in a later one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from documents.anchors import REWORDED, align
from documents.models import Passage, Reading, Unit
from documents.rows import draft_from


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence in its place. A heading is no line."""

    anchor: int
    text: str
    path: tuple[str, ...]  # the headings over it
    unit: Unit


def lines_of(units: Sequence[Unit]) -> list[Line]:
    """Skipped parts too. The units need not be saved."""
    lines = []
    for unit, pieces in zip(units, _pieces_of(units), strict=True):
        path = tuple(unit.heading_path)
        for anchor, piece in zip(unit.anchors, draft_from(pieces).body, strict=True):
            if anchor is None:
                path = piece.path
            else:
                lines.append(Line(anchor, piece.text, path, unit))
    return lines


def _pieces_of(units: Sequence[Unit]) -> list[list[list[object]]]:
    saved = Passage.objects.filter(pk__in=[unit.passage_id for unit in units if unit.passage_id])
    pieces = dict(saved.values_list("pk", "pieces"))
    return [pieces.get(unit.passage_id) or unit.passage.pieces for unit in units]


def give_anchors(reading: Reading, before: Sequence[Unit], units: Sequence[Unit], *, is_upload: bool) -> None:
    """To the units that have none. In an edit, a sentence that takes another's place is that sentence."""
    new = [unit for unit in units if not unit.anchors]
    bodies = [draft_from(pieces).body for pieces in _pieces_of(new)]
    texts = [piece.text for body in bodies for piece in body if not piece.is_heading]
    kept = {unit.key for unit in units if unit.anchors}
    old = lines_of([unit for unit in before if unit.key not in kept]) if new else []
    pairs = align([line.text for line in old], texts, likeness=REWORDED if is_upload else 0)
    anchors = {at: old[index].anchor for at, index in pairs.items()}
    if is_upload and before and len(anchors) < len(texts):
        # Text that an earlier version dropped may have come back.
        dropped, left = _dropped(reading, old), [at for at in range(len(texts)) if at not in anchors]
        pairs = align([line.text for line in dropped], [texts[at] for at in left], likeness=1)
        anchors |= {left[at]: dropped[index].anchor for at, index in pairs.items()}
    fresh = count(reading.anchors_given)
    placed = (anchors[at] if at in anchors else next(fresh) for at in count())
    for unit, body in zip(new, bodies, strict=True):
        unit.anchors = [None if piece.is_heading else next(placed) for piece in body]


def _dropped(reading: Reading, current: Sequence[Line]) -> list[Line]:
    earlier = Unit.objects.filter(version__reading=reading).exclude(version=reading.current_version_id)
    lines = {line.anchor: line for line in lines_of(list({unit.key: unit for unit in earlier}.values()))}
    still_here = {line.anchor for line in current}
    return [lines[anchor] for anchor in sorted(lines) if anchor not in still_here]


class Lineage:
    """Where some units of a reading, of whichever versions, have gone in one version."""

    def __init__(self, version_id: int, keys: Iterable[str]) -> None:
        here = dict(Unit.objects.filter(version=version_id).values_list("key", "anchors"))
        gone = Unit.objects.filter(version__reading__versions=version_id, key__in=set(keys) - set(here))
        self.gone: dict[str, list[int | None]] = dict(gone.values_list("key", "anchors"))
        self._ids: dict[int | None, str] = {
            anchor: f"{key}-{number}"
            for key, anchors in (here.items() if self.gone else ())
            for number, anchor in enumerate(anchors, start=1)
            if anchor is not None
        }

    def sentence(self, id_: str) -> str | None:
        """None for one that this version lacks."""
        key, _, number = id_.rpartition("-")
        return self._ids.get(self.gone[key][int(number) - 1]) if key in self.gone else id_

    def unit(self, key: str, sentences: Iterable[str] = ()) -> str:
        """The unit with most of these sentences, or else of the old unit's. Failing both, the old key."""
        found = Counter(id_.rpartition("-")[0] for id_ in filter(None, map(self.sentence, sentences)))
        homes = (key in self.gone and found) or self.units(key)
        return max(homes, key=homes.__getitem__, default=key)

    def units(self, key: str) -> Counter[str]:
        """Those that hold any of the old unit's sentences, and how many."""
        if key not in self.gone:
            return Counter([key])
        return Counter(id_.rpartition("-")[0] for id_ in filter(None, map(self._ids.get, self.gone[key])))
