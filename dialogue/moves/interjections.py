"""An interjection, the chair's ruling and the speaker's response: a line each, which no model words."""

from dialogue.engine.reactions import COLLECTIVE, INTENSE
from dialogue.engine.state import Reaction, Reason
from dialogue.evidence.reasons_to_react import FIGURE, MAX_WORDS
from dialogue.moves.move import MoveKind, Phrase, Value
from dialogue.moves.sketch import Sketch
from documents.text import Sentence, shortened

APPROVING_CAUSES = ("support", "striking")
RULED_CAUSES = ("outside_unit", "long_floor")


def interject(sketch: Sketch) -> None:
    cue = sketch.cue
    sentence = sketch.scene.reading.sentences[cue.sentence]
    if cue.claim or not cue.reaction:
        sketch.does(MoveKind.CORRECT)
        sketch.show("correct.late", sentence)
        return
    sketch.about = sentence
    if cue.reason == Reason.RULES:
        _rule(sketch, cue.reaction, sentence)
    elif cue.reason == Reason.RESPONDS:
        is_rival = (
            cue.reaction.kind == "objection" and sketch.role.relationships.get(cue.reaction.source, 0) < 0
        )
        key = f"response.{'rival' if is_rival else cue.reaction.kind}"
        sketch.say(key, **_values(sketch, cue.reaction.source, sentence))
    else:
        _react(sketch, cue.reaction, sentence)


def _react(sketch: Sketch, reaction: Reaction, sentence: Sentence) -> None:
    # A chorus that dissents raises the cry of objection, together.
    dissents = reaction.kind == COLLECTIVE and reaction.cause not in APPROVING_CAUSES
    tone = "objection" if dissents else reaction.kind
    _cry(sketch, tone, f"cry.{tone}_{'loud' if reaction.intensity >= INTENSE else 'mild'}")
    if reaction.chorus:
        sketch.say("cry.faction" if sketch.role.faction else "cry.together", faction=sketch.role.faction)
    sketch.say(f"cause.{reaction.cause}", **_values(sketch, reaction.target, sentence))


def _rule(sketch: Sketch, reaction: Reaction, sentence: Sentence) -> None:
    outcome = "upheld" if reaction.upheld else "overruled"
    cause = reaction.cause if reaction.cause in RULED_CAUSES else "other"
    _cry(sketch, outcome, f"cry.{outcome}")
    key = f"{outcome}.{'own' if reaction.target == sketch.role.key else cause}"
    sketch.say(key, **_values(sketch, reaction.target, sentence))


def _cry(sketch: Sketch, kind: str, usual: str) -> None:
    sketch.body.append(Phrase(usual, own=sketch.scene.panel.cries.get(kind, ())))


def _values(sketch: Sketch, role: str, sentence: Sentence) -> dict[str, Value]:
    claim, heading = sketch.rhetoric.passage(sentence).claim, sketch.heading(sentence.unit)
    cue = claim.cue if claim and not FIGURE.search(sentence.text) else ""
    return {
        "role": sketch.scene.panel.role(role).name,
        "words": shortened(sentence.text, MAX_WORDS),
        "title": "" if heading == sketch.heading(sketch.unit) else heading,
        "detail": sketch.rhetoric.vocabulary.uncapitalised(cue) if cue else "",
    }
