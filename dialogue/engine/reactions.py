"""Interjections: the draw after a turn, the chair's ruling, the speaker's response, and corrections."""

from dataclasses import replace
from random import Random
from statistics import fmean

from dialogue.engine.events import ContradictionFound, ReasonToReact, Refused, Spoke
from dialogue.engine.state import DEBATE, Cue, Kind, Reaction, Reason, State

ACCLAMATION, PROCEDURAL, COLLECTIVE = "acclamation", "procedural", "collective"
# Whether a kind sides with the speaker or against. Allies lean towards the one, rivals towards the other.
SIDES = {ACCLAMATION: 1, "emotional": 0, "objection": -1, PROCEDURAL: -1}
LEANING = 0.5
TIMINGS = {"outside_unit": "start", "qualification": "middle", "contrast": "middle", "striking": "middle"}
# An interjection's intensity, by what makes it up.
BY_GROUNDS, BY_RELATIONSHIP, BY_CHANCE, BY_DEBATE = 0.5, 0.2, 0.25, 0.15
INTENSE = 0.7
UNITED = 0.3  # how strongly a faction must lean, on average, to react as one
CHORUS_CHANCE = 0.5
SHIFT, RULING_SHIFT = 0.1, 0.05


def standing(state: State, role: str, towards: str) -> float:
    initial = state.setup.seat(role).relationships.get(towards, 0.0)
    return max(-1.0, min(1.0, initial + state.seminar.shifts.get(role, {}).get(towards, 0.0)))


def may_react(state: State, cue: Cue) -> bool:
    rules = state.setup.rules
    is_debate = state.seminar.register == DEBATE
    most = rules.debate_interjections_per_unit if is_debate else rules.interjections_per_unit
    is_queues_turn = cue.kind == Kind.TURN and cue.reason in (Reason.QUEUE, Reason.REORDERED)
    return is_queues_turn and not state.seminar.muted and state.place.interjections < most


def draw(state: State, spoke: Spoke) -> State:
    """One draw a turn, for the role with the best reason to react."""
    speaker = spoke.cue.role
    grounds = [each for each in spoke.grounds if each.role != speaker and each.role in state.place.queue]
    if not grounds or spoke.cut or not state.idle or not may_react(state, spoke.cue):
        return state

    def urge(each: ReasonToReact) -> float:
        return (
            each.strength
            + trait(state, each)
            + LEANING * SIDES[each.kind] * standing(state, each.role, speaker)
        )

    best, rules = max(grounds, key=urge), state.setup.rules
    strength = abs(standing(state, best.role, speaker))
    chance = rules.interjection_chance + trait(state, best) + rules.relationship_factor * strength
    # Of Python's generator, only random() is promised to give the same numbers in every version.
    dice = Random(f"{state.seminar.seed} {spoke.cue.number}")
    if dice.random() >= chance:
        return state
    intensity = BY_GROUNDS * best.strength + BY_RELATIONSHIP * strength + BY_CHANCE * dice.random()
    intensity += BY_DEBATE * (state.seminar.register == DEBATE)
    chorus = chorus_for(state, best, speaker) if dice.random() < CHORUS_CHANCE else ()
    reaction = Reaction(
        kind=COLLECTIVE if chorus else best.kind,
        cause=best.cause,
        source=best.role,
        target=speaker,
        intensity=round(min(intensity, 1.0), 2),
        timing=TIMINGS.get(best.cause, "end"),
        chorus=chorus,
        chance=round(chance, 2),
        # Ground that the student has covered may be quoted again.
        upheld=best.kind == PROCEDURAL and not (best.cause == "outside_unit" and best.unit in state.covered),
    )
    state = replace(state, place=replace(state.place, interjections=state.place.interjections + 1))
    cue = replace(interjection(state, best.role, Reason.INTERJECTS, best.sentence), reaction=reaction)
    return react(state, cue, reaction, SIDES[best.kind])


def trait(state: State, grounds: ReasonToReact) -> float:
    return state.setup.seat(grounds.role).traits.get(grounds.kind, 0.0)


def chorus_for(state: State, grounds: ReasonToReact, speaker: str) -> tuple[str, ...]:
    """The rest of the role's faction, if it stands with or against the speaker as the interjection does."""
    faction = state.setup.seat(grounds.role).faction
    members = [seat.role for seat in state.setup.seats if seat.faction == faction and seat.role != speaker]
    if not faction or grounds.kind == PROCEDURAL:
        return ()
    leaning = SIDES[grounds.kind] * fmean(standing(state, member, speaker) for member in members)
    return tuple(member for member in members if member != grounds.role) if leaning >= UNITED else ()


def react(state: State, cue: Cue, reaction: Reaction, side: int) -> State:
    """Line up an interjection with all that must follow it, and let it tell on those involved."""
    cues, chair = [cue], state.setup.chair or state.setup.seats[0].role
    for source in (reaction.source, *reaction.chorus):
        state = shifted(state, reaction.target, source, side * SHIFT)
    if reaction.kind == PROCEDURAL:
        cues.append(replace(cue, role=chair, reason=Reason.RULES, claim=""))
        favour = RULING_SHIFT if reaction.upheld else -RULING_SHIFT
        state = shifted(shifted(state, reaction.source, chair, favour), reaction.target, chair, -favour)
    if reaction.kind == PROCEDURAL or (reaction.intensity >= INTENSE and side <= 0):
        cues.append(replace(cue, role=reaction.target, reason=Reason.RESPONDS, claim=""))
    return replace(state, agenda=(*state.agenda, *cues))


def shifted(state: State, role: str, towards: str, by: float) -> State:
    if role == towards or not by:
        return state
    own = state.seminar.shifts.get(role, {})
    moved = own | {towards: round(own.get(towards, 0.0) + by, 2)}
    return state.arranged(shifts=state.seminar.shifts | {role: moved})


def correct(state: State, event: ContradictionFound) -> State:
    """A correction is never muted. Of another role's claim, it is also a point of order."""
    if event.role not in state.place.queue:
        raise Refused("That role is not on the panel.")
    reason = Reason.CORRECTS_STUDENT if event.by_student else Reason.CORRECTS_PANEL
    cue = replace(interjection(state, event.role, reason, event.sentence), claim=event.claim)
    if state.seminar.muted or event.speaker == event.role or event.speaker not in state.place.queue:
        return replace(state, agenda=(*state.agenda, cue))
    point = Reaction(PROCEDURAL, "contradiction", event.role, event.speaker, 1.0, "end", upheld=True)
    return react(state, replace(cue, reaction=point), point, SIDES[PROCEDURAL])


def interjection(state: State, role: str, reason: Reason, sentence: str) -> Cue:
    return Cue(0, Kind.INTERJECTION, role, state.unit, reason, mode=state.mode, sentence=sentence)
