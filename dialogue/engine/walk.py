"""The panel's walk through the units: who takes the next turn, and what a turn or reply uses up."""

from dataclasses import replace

from dialogue.engine import queue
from dialogue.engine.events import Refused
from dialogue.engine.state import Cue, Kind, Reason, State


def require_assigned(state: State, *units: int) -> None:
    if any(unit not in state.setup.queues for unit in units):
        raise Refused("That unit is not assigned.")


def new_topic(state: State) -> State:
    """The focus and the last comparison belong to the topic that is left."""
    return replace(state.arranged(guide="", guides=(), guided=0, table={}), topic=state.topic + 1)


def move_to(state: State, unit: int) -> State:
    return replace(
        new_topic(state),
        place=queue.enter(state.setup, state.place, unit),
        skipped=tuple(other for other in state.skipped if other != unit),
        round=state.round + 1,
        before_reply=None,
        ended=state.ended if unit in state.covered else None,
    )


def cover(state: State) -> State:
    if state.place.unit in (*state.covered, *state.skipped):
        return state
    return replace(state, covered=tuple(sorted((*state.covered, state.place.unit))))


def cue_for(state: State, kind: Kind, role: str, reason: Reason) -> Cue:
    place = state.place
    return Cue(
        state.number,
        kind,
        role,
        place.unit,
        reason,
        state.round,
        state.topic,
        opens_unit=not place.announced,
        locked=tuple(sorted(place.locks)),
    )


def give_floor(state: State, cue: Cue, *, counts_as_spoken: bool) -> State:
    place = replace(queue.run_down(state.place), announced=True)
    if counts_as_spoken and cue.role not in place.spoken:
        place = replace(place, spoken=(*place.spoken, cue.role))
    recent = (*state.recent, cue.role)[-max(1, state.setup.rules.use_window) :]
    return replace(state, place=place, speaking=cue, recent=recent)


def take_turn(state: State) -> State:
    if state.ended:
        return state
    finished = None
    if not queue.waiting(state):
        state = cover(state)
        finished = state.place.unit if state.place.unit in state.covered else None
        unit = queue.next_unit(state)
        if unit is None:
            return replace(state, ended=state.number)
        state = move_to(state, unit)
    place = state.place
    cue = cue_for(
        state, Kind.TURN, queue.waiting(state)[0], Reason.REORDERED if place.reordered else Reason.QUEUE
    )
    is_shared = not place.interrupted and state.seminar.debate_since is None
    state = replace(cover(state), place=replace(place, turns=place.turns + 1), before_reply=None)
    return give_floor(state, replace(cue, shared=is_shared, follows=finished), counts_as_spoken=True)


def run_errand(state: State, errand: str) -> State:
    """The chair passes on the instructor's words. That uses up nothing."""
    cue = cue_for(state, Kind.TURN, state.setup.chair or state.place.queue[0], Reason.FOR_INSTRUCTOR)
    cue = replace(cue, errand=errand, opens_unit=False)
    return replace(state, speaking=cue, errands=(*state.errands, errand), before_reply=None)
