"""The conclusion under a comparison: what its table shows, and the reading's own comparison if it has one."""

from dialogue.voices.quoting.deal import MIN_QUALITY
from dialogue.voices.seminar.lookup import share_named
from dialogue.voices.seminar.work import SeminarDraft, one_line
from documents.rhetoric import Passage

# For each item, a sentence's id under each column; an empty id where the reading is silent.
Rows = dict[str, dict[str, str]]

WHAT, ASPECT = "what", "aspect"
USUAL_COLUMNS = (WHAT, "example", "limit")
PAIR = 2


def conclude(draft: SeminarDraft, rows: Rows, aspect: str) -> None:
    """`rows` are those on which the reading says something."""
    items = list(map(one_line, rows))
    if len(rows) < PAIR:
        draft.say("table.alone", items=draft.listing(items))
        return
    if joint := _joint(draft, rows):
        passage, named = joint
        draft.say("table.joint", items=draft.listing(list(map(one_line, named))))
        draft.quote(passage, located=False)
    else:
        draft.say("table.apart")
    for column in (ASPECT,) if aspect else USUAL_COLUMNS[1:]:
        having = [one_line(item) for item, cells in rows.items() if cells[column]]
        extent = "all" if len(having) == len(rows) else "some" if having else "none"
        draft.say(f"table.{column}_{extent}", items=draft.listing(having), aspect=one_line(aspect))
    draft.say("table.pair" if len(rows) == PAIR else "table.several", one=items[0], other=items[1])


def _joint(draft: SeminarDraft, rows: Rows) -> tuple[Passage, list[str]] | None:
    """The sentence that names the most items, two at least, in the table's units or the conclusion."""
    reading = draft.brief.reading
    shown = {id_ for cells in rows.values() for id_ in cells.values() if id_ in reading.sentences}
    positions = {reading.sentences[id_].unit for id_ in shown}
    positions |= {unit.position for unit in reading.units if unit.document_section == "conclusion"}
    leads = {cells[WHAT] for cells in rows.values()}
    joints = []
    for position in sorted(positions):
        for passage in draft.rhetoric.passages(position):
            concludes = _compares(passage) or reading.units[position].document_section == "conclusion"
            is_usable = (
                passage.quality >= MIN_QUALITY and not passage.asks and "signposts" not in passage.signals
            )
            if concludes and is_usable and passage.sentence.id not in leads:
                joints.append((passage, _named_in(passage, list(rows), reading.language)))
    best = max(joints, key=lambda pair: (len(pair[1]), _compares(pair[0]), pair[0].quality), default=None)
    return best if best and len(best[1]) >= PAIR else None


def _named_in(passage: Passage, items: list[str], language: str) -> list[str]:
    """A sentence that compares often shortens the second name: "than experiments"."""
    text = passage.sentence.text
    in_full = [item for item in items if share_named(item, text, language) == 1]
    if not in_full or not _compares(passage):
        return in_full

    def is_shortened(item: str) -> bool:
        head = item.split()[-1]
        is_its_own = not any(share_named(head, other, language) for other in items if other != item)
        return is_its_own and share_named(head, text, language) == 1

    return [item for item in items if item in in_full or is_shortened(item)]


def _compares(passage: Passage) -> bool:
    return passage.contrast is not None or bool(passage.claim and passage.claim.form == "comparative")
