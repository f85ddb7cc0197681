"""A role takes up what another has left: as a second view, as a guide, for a new panel or on a side track."""

from collections.abc import Set

from dialogue.engine.state import Reason
from dialogue.evidence.evidence import Evidence
from dialogue.evidence.fit import fit
from dialogue.evidence.related import MIN_LIKENESS_ELSEWHERE, bearing, related_to
from dialogue.evidence.shares import MIN_QUALITY, REAL_MATCH, free
from dialogue.moves.move import MoveKind
from dialogue.moves.record import Record
from dialogue.moves.sketch import TITLE_WORDS, Sketch, echo
from dialogue.moves.turns import MOVES
from documents.rhetoric import Excerpt, gist
from documents.text import shortened

CLOSEST, AFIELD_POOL = 6, 40
NAMED_UNITS, RECALLED_UNITS = 5, 2


def second_view(sketch: Sketch) -> None:
    """Add to the reply that ends the history, by this role's own move."""
    first = next(reversed(sketch.scene.history), None)
    name, cited = (sketch.scene.panel.role(first.role).name, first.cited) if first else ("", ())
    anchors = sketch.passages_of(cited)
    steps = (
        _next_step(sketch, anchor, heard, within=anchor.sentence.unit)
        for heard in (sketch.scene.heard, set(cited))
        for anchor in anchors
    )
    if passage := next(filter(None, steps), None):
        sketch.begin("second.open", role=name)
        _make_move(sketch, passage)
    else:
        sketch.say("second.spent" if anchors else "second.uncovered", role=name)


def take_focus(sketch: Sketch) -> None:
    is_back = sketch.cue.reason == Reason.RETURNS_TO_FOCUS
    sketch.begin("guide.back" if is_back else "guide.open", unit=sketch.place(sketch.unit))
    advice = next(
        (said for said in reversed(sketch.scene.history) if said.role == sketch.cue.advised_by), None
    )
    if advice:
        advised = sketch.passages_of(advice.cited)
        words = shortened(advised[0].sentence.text, TITLE_WORDS) if advised else ""
        name = sketch.scene.panel.role(advice.role).name
        sketch.begin("guide.advised" if words else "guide.after", role=name, words=words)
    _step(sketch, _last_cited(sketch, sketch.role.key if is_back else ""))


def go_deeper(sketch: Sketch) -> None:
    _step(sketch, _last_cited(sketch, ""), frame="guide.deeper")


def _step(sketch: Sketch, anchor: Excerpt, frame: str = "") -> None:
    """Follow the thread in this unit, then the rest of the unit, then the thread through the reading."""
    heard = sketch.scene.heard
    rest = _usable(free(sketch.rhetoric.passages(sketch.unit), heard))
    passage = _next_step(sketch, anchor, heard, within=sketch.unit)
    if passage is None and rest:
        passage, frame = max(rest, key=lambda each: fit(sketch.role, each)), frame and "guide.wider"
    passage = passage or _next_step(sketch, anchor, heard) or _further_afield(sketch)
    if passage is None:
        sketch.show("guide.spent", max(sketch.rhetoric.passages(sketch.unit), key=gist))
        sketch.end("guide.spent_close")
        return
    if frame:
        sketch.say(frame)
    _make_move(sketch, passage)


def _usable(passages: list[Excerpt]) -> list[Excerpt]:
    return [passage for passage in passages if passage.quality >= MIN_QUALITY and not passage.asks]


def _further_afield(sketch: Sketch) -> Excerpt | None:
    alike = sketch.rhetoric.nearest(sketch.rhetoric.centre(sketch.unit), AFIELD_POOL, MIN_LIKENESS_ELSEWHERE)
    usable = _usable(free(alike, sketch.scene.heard))[:CLOSEST]
    return max(usable, key=lambda passage: fit(sketch.role, passage), default=None)


def _last_cited(sketch: Sketch, role: str) -> Excerpt:
    """What was last quoted in this unit, by the role if one is named; or else the unit's heart."""
    here = [said for said in reversed(sketch.scene.history) if said.unit == sketch.unit and said.cited]
    cited = next((said.cited for said in here if role in ("", said.role)), ())
    return max(sketch.passages_of(cited) or sketch.rhetoric.passages(sketch.unit), key=gist)


def _next_step(sketch: Sketch, anchor: Excerpt, heard: Set[str], within: int | None = None) -> Excerpt | None:
    """Of the unheard passages that bear on the anchor, the one that best suits the role's move."""
    related = _usable(free(related_to(sketch.rhetoric, anchor), heard))

    def worth(passage: Excerpt) -> float:
        return min(fit(sketch.role, passage), 2 * REAL_MATCH) * bearing(sketch.rhetoric, anchor, passage)

    return max(
        [each for each in related if within in (None, each.sentence.unit)][:CLOSEST], key=worth, default=None
    )


def _make_move(sketch: Sketch, passage: Excerpt) -> None:
    move = sketch.role.move
    sketch.does(MoveKind(move), "explain" if move == MoveKind.SUMMARIZE else move)
    material = {
        "explain": passage.defines,
        "challenge": True,
        "exemplify": passage.example,
        "contrast": passage.contrast,
    }
    if material.get(move):
        MOVES[move](sketch, [passage])
    else:
        sketch.show("step.reason" if "reasons" in passage.signals else "step.plain", passage)


def take_over(sketch: Sketch, record: Record) -> None:
    """A new panel's opening. It rests on the reading alone, so it holds none of the old roles' arguments."""
    sketch.begin("handover.open", panel=sketch.scene.panel.name)
    sketch.begin("handover.place", number=str(sketch.unit + 1), unit=sketch.place(sketch.unit))
    if record.walked:
        titles = tuple(dict.fromkeys(map(sketch.place, record.walked)))
        lines = (max(sketch.rhetoric.passages(unit), key=gist) for unit in record.walked[-RECALLED_UNITS:])
        key = "handover.latest" if len(titles) > NAMED_UNITS else "handover.ground"
        sketch.show(key, *lines, located=False, titles=titles[-NAMED_UNITS:])
    sketch.end("handover.question" if record.brought else "handover.close", question=echo(record.brought))


def open_track(sketch: Sketch, evidence: Evidence) -> None:
    sketch.show(
        "what_if.invite", max(evidence.in_view, key=lambda each: (each.claim is not None, each.quality))
    )
    sketch.end("what_if.invite_close")
