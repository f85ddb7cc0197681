"""The transitions of a mode, in which one role leads. None touches the queue, its holds or the pace."""

from dataclasses import replace

from dialogue.engine.events import MessageHeard, Refused, Spoke
from dialogue.engine.seminar import without_openings
from dialogue.engine.state import PANEL, Cue, Kind, Message, ModeUnderWay, Reason, State

# Enough for two questions with all their hints. After that, Continue alone goes on with the reading.
MOST_SILENT_STEPS = 7


def switch(state: State, mode: str) -> State:
    if mode != PANEL and mode not in state.setup.leads:
        raise Refused("There is no such mode.")
    if state.detour and mode == PANEL:
        return _announce(replace(state, detour=None), state.detour, Reason.CLOSES_MODE)
    detour = ModeUnderWay(mode, state.unit)
    return _announce(replace(state, detour=detour), detour, Reason.OPENS_MODE)


def switch_in_reply(state: State, mode: str, message: Message, heard: MessageHeard) -> State:
    """The mode's first or last turn is the reply to the message that asked for it."""
    state = switch(state, mode)
    *waiting, turn = state.agenda
    reply = replace(
        turn, kind=Kind.REPLY, message=message, understanding=heard.understanding, intent=heard.intent
    )
    return replace(
        state, speaking=replace(reply, round=state.round, topic=state.topic), agenda=tuple(waiting)
    )


def take_step(state: State, detour: ModeUnderWay) -> State:
    if has_run_out(detour):
        return switch(state, PANEL)
    cue = _cue(state, detour, Kind.TURN, Reason.LEADS_MODE)
    return replace(state, speaking=cue, detour=replace(detour, silent=detour.silent + 1))


def has_run_out(detour: ModeUnderWay) -> bool:
    return detour.spent or detour.silent >= MOST_SILENT_STEPS


def answer(
    state: State,
    detour: ModeUnderWay,
    message: Message,
    heard: MessageHeard,
    *,
    moved: bool,
    offered: tuple[int, ...],
) -> State:
    cue = replace(
        _cue(state, detour, Kind.REPLY, Reason.LEADS_MODE),
        message=message,
        intent=heard.intent,
        confidence=heard.confidence,
        asked=heard.asked,
        work=heard.work,
        understanding=heard.understanding,
        moved=moved,
        opens_unit=moved,
        offered=offered,
    )
    return replace(state, speaking=cue, detour=replace(detour, silent=0))


def turn_to(state: State, unit: int) -> State:
    return replace(state, detour=ModeUnderWay(state.mode, unit), topic=state.topic + 1)


def remember(state: State, spoke: Spoke) -> State:
    if spoke.memo is None:
        return state
    state, detour = replace(state, memo=spoke.memo), state.detour
    if not detour or detour.mode != spoke.cue.mode or spoke.cue.unit not in state.setup.queues:
        return state
    return replace(state, detour=replace(detour, unit=spoke.cue.unit, spent=spoke.spent))


def _announce(state: State, detour: ModeUnderWay, reason: Reason) -> State:
    """Line up a mode's first or last turn, in place of one that is still waiting."""
    agenda = (*without_openings(state).agenda, _cue(state, detour, Kind.TURN, reason))
    return replace(state, agenda=agenda, round=state.round + 1, topic=state.topic + 1, before_reply=None)


def _cue(state: State, detour: ModeUnderWay, kind: Kind, reason: Reason) -> Cue:
    lead = state.setup.leads[detour.mode]
    return Cue(state.number, kind, lead, detour.unit, reason, state.round, state.topic, mode=detour.mode)
