"""Every event of the state machine, and the transition that it sets off."""

from dataclasses import replace

from dialogue.engine import events, modes, reactions, replies, seminar, walk
from dialogue.engine.events import Effect, End, Event, Hear, Refused, Speak, Stop
from dialogue.engine.state import Kind, Message, Place, Seminar, State


def start(event: events.Started) -> State:
    first = next(unit for unit in event.setup.units if unit not in event.covered)
    place, arrangements = Place(first, event.setup.queues[first]), Seminar(event.seed, event.muted)
    state = State(event.setup, place, event.pace, covered=event.covered, seminar=arrangements)
    return seminar.set_register(state, event.register)


def step(state: State, event: Event) -> tuple[State, tuple[Effect, ...]]:
    after = call_next(apply(replace(state, number=state.number + 1), event))
    if after.speaking and after.speaking.number == after.number:
        cue = replace(after.speaking, panel=after.setup.panel, sharpness=seminar.sharpness(after))
        after = replace(after, speaking=cue)
    effects: list[Effect] = []
    if after.speaking and after.stopping and not state.stopping:
        effects.append(Stop(after.speaking))
    if (work := due(after)) and work != due(state):
        effects.append(work)
    if isinstance(event, events.Continued) and after.ended and after.idle:
        effects.append(End())
    return after, tuple(effects)


def due(state: State) -> Speak | Hear | None:
    """The work that the session waits for. After a crash, any process can read it off the snapshot."""
    if state.speaking:
        return Speak(state.speaking)
    return Hear(state.inbox[0]) if state.inbox else None


def apply(state: State, event: Event) -> State:
    match event:
        case events.Continued(errand):
            return go_on(state, errand)
        case events.MessageSent():
            message = Message(state.number, **vars(event))
            return interrupt(replace(state, inbox=(*state.inbox, message)))
        case events.MessageHeard():
            return replies.answer(state, event)
        case events.Spoke():
            return finish(state, event)
        case events.ContradictionFound():
            return reactions.correct(state, event)
        case events.PaceChanged(pace):
            return replace(state, pace=pace)
        case events.Jumped(unit):
            walk.require_assigned(state, unit)
            return interrupt(modes.turn_to(state, unit) if state.detour else walk.move_to(state, unit))
        case events.Skipped(units):
            walk.require_assigned(state, *units)
            return replace(state, skipped=tuple(sorted({*state.skipped, *units} - {*state.covered})))
        case events.ModeSwitched(mode):
            return state if mode == state.mode else interrupt(modes.switch(state.arranged(guide=""), mode))
        case events.Focused(role):
            return interrupt(seminar.focus(state, role))
        case events.PanelSwitched(setup):
            return seminar.switch_panel(state, setup)
        case events.RegisterChanged(register):
            return seminar.set_register(state, register)
        case events.Muted(muted):
            return state.arranged(muted=muted)
        case events.Replanned(plan):
            return seminar.replan(state, plan)
        case events.Forked(role):
            return seminar.fork(state, role)
    raise Refused("The session has already started.")


def go_on(state: State, errand: str) -> State:
    if not state.idle:
        raise Refused("The panel is still speaking.")
    if errand:
        return walk.run_errand(state, errand)
    if state.detour:
        return modes.take_step(state, state.detour)
    return seminar.guide_on(state) if seminar.is_guided(state) else walk.take_turn(state.arranged(guide=""))


def finish(state: State, spoke: events.Spoke) -> State:
    if not state.speaking or state.speaking.number != spoke.cue.number:
        raise Refused("That cue is not being spoken.")
    was_stopped = state.stopping
    state = modes.remember(replace(state, speaking=None, stopping=False), spoke)
    if spoke.table is not None:
        state = state.arranged(table=spoke.table)
    return state if was_stopped else reactions.draw(state, spoke)


def call_next(state: State) -> State:
    """Give a free floor to what waits for it. Only the second of two replies goes before a message."""
    if state.speaking or not state.agenda:
        return state
    cue = replace(state.agenda[0], number=state.number, round=state.round, topic=state.topic)
    if cue.kind == Kind.REPLY:
        return walk.give_floor(replace(state, agenda=state.agenda[1:]), cue, counts_as_spoken=False)
    return state if state.inbox else replace(state, speaking=cue, agenda=state.agenda[1:])


def interrupt(state: State) -> State:
    """Stop a turn. A reply or an interjection always finishes."""
    return replace(state, stopping=bool(state.speaking and state.speaking.kind == Kind.TURN))
