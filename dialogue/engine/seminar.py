"""How the student rearranges the seminar: a guide, another panel, a register, a plan, a side track."""

from dataclasses import replace
from typing import Any

from dialogue.engine import walk
from dialogue.engine.events import Refused
from dialogue.engine.state import DEBATE, REGISTERS, Kind, Place, Plan, Reason, Setup, State

# After this many steps with no word from the student, Continue goes back to the panel, so that sessions end.
MOST_GUIDED_STEPS = 4


def focus(state: State, role: str) -> State:
    seminar = state.seminar
    if role and role not in state.place.queue:
        raise Refused("That role is not on the panel.")
    if role == seminar.guide:
        return state
    state = without_openings(state)
    if not role:
        return state.arranged(guide="")
    reason = Reason.RETURNS_TO_FOCUS if role in seminar.guides else Reason.TAKES_FOCUS
    earlier = next((guide for guide in reversed(seminar.guides) if guide != role), "")
    state = replace(state, detour=None, round=state.round + 1, before_reply=None)
    state = state.arranged(guide=role, guides=(*seminar.guides, role), guided=0)
    return opened_by(state, role, reason, advised_by=earlier)


def is_guided(state: State) -> bool:
    return bool(state.seminar.guide) and state.seminar.guided < MOST_GUIDED_STEPS


def guide_on(state: State) -> State:
    """The guide's turns use up nothing of the queue, which waits where it stood."""
    cue = replace(walk.cue_for(state, Kind.TURN, state.seminar.guide, Reason.GUIDES), opens_unit=False)
    return replace(state.arranged(guided=state.seminar.guided + 1), speaking=cue)


def switch_panel(state: State, setup: Setup) -> State:
    """The unit's round starts over. The mode, the register and the ground covered stay."""
    if not state.idle:
        raise Refused("The panel is still speaking.")
    if setup.units != state.setup.units:
        raise Refused("A new panel takes over the same units.")
    unit, muted = state.place.unit, state.seminar.muted and not setup.interjects
    state = replace(
        state.arranged(guide="", guides=(), shifts={}, since=state.number, muted=muted),
        setup=setup,
        place=Place(unit, setup.queues[unit], announced=state.place.announced),
        recent=(),
        round=state.round + 1,
        before_reply=None,
    )
    return opened_by(state, setup.chair or setup.queues[unit][0], Reason.TAKES_OVER)


def set_register(state: State, register: str) -> State:
    if register not in REGISTERS:
        raise Refused("There is no such register.")
    if register == state.seminar.register:
        return state
    return state.arranged(debate_since=state.round if register == DEBATE else None)


def sharpness(state: State) -> int:
    since = state.seminar.debate_since
    return 0 if since is None else 1 + state.round - since


def propose(state: State, plan: Plan, limits: dict[str, Any]) -> State:
    """A plan that meets the constraints takes effect. One that only comes near waits for a yes."""
    return replan(state, plan).arranged(limits=limits) if plan.met else state.arranged(offer=plan)


def replan(state: State, plan: Plan) -> State:
    walk.require_assigned(state, *plan.units)
    set_aside = tuple(unit for unit in state.plannable if unit not in (*plan.units, *state.covered))
    skipped = tuple(sorted({*state.skipped} - {*plan.units} | {*set_aside}))
    state = replace(state, ended=state.ended if {*plan.units} <= {*state.covered} else None)
    return replace(
        state.arranged(set_aside=set_aside, offer=None, limits={}), skipped=skipped, pace=plan.pace
    )


def fork(state: State, role: str) -> State:
    """A side track begins at rest: whatever was under way is its parent's to finish."""
    if role and role not in state.place.queue:
        raise Refused("That role is not on the panel.")
    state = replace(state, speaking=None, stopping=False, inbox=(), agenda=(), detour=None, before_reply=None)
    state = replace(state.arranged(guide=""), round=state.round + 1)
    return opened_by(state, role, Reason.OPENS_TRACK) if role else state


def without_openings(state: State) -> State:
    return replace(state, agenda=tuple(cue for cue in state.agenda if cue.kind != Kind.TURN))


def opened_by(state: State, role: str, reason: Reason, advised_by: str = "") -> State:
    cue = walk.cue_for(state, Kind.TURN, role, reason)
    cue = replace(cue, unit=state.unit, opens_unit=False, advised_by=advised_by)
    return replace(state, agenda=(*state.agenda, cue))
