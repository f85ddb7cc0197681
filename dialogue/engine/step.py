"""Every transition of the state machine."""

from dataclasses import replace

from dialogue.engine import modes, queue
from dialogue.engine.events import (
    Continued,
    ContradictionFound,
    Effect,
    End,
    Event,
    Hear,
    Jumped,
    MessageHeard,
    MessageSent,
    ModeSwitched,
    PaceChanged,
    Refused,
    Skipped,
    Speak,
    Spoke,
    Started,
    Stop,
)
from dialogue.engine.state import OTHER, TOPIC_PIVOT, Cue, Kind, Message, Place, Reason, State


def start(event: Started) -> State:
    first = event.setup.units[0]
    return State(event.setup, Place(first, event.setup.queues[first]), event.pace)


def step(state: State, event: Event) -> tuple[State, tuple[Effect, ...]]:
    after = call_next(apply(replace(state, number=state.number + 1), event))
    effects: list[Effect] = []
    if after.speaking and after.stopping and not state.stopping:
        effects.append(Stop(after.speaking))
    if (work := due(after)) and work != due(state):
        effects.append(work)
    if isinstance(event, Continued) and after.ended and not state.detour:
        effects.append(End())
    return after, tuple(effects)


def due(state: State) -> Speak | Hear | None:
    """The work that the session waits for. After a crash, any process can read it off the snapshot."""
    if state.speaking:
        return Speak(state.speaking)
    return Hear(state.inbox[0]) if state.inbox else None


def apply(state: State, event: Event) -> State:
    match event:
        case Continued():
            if not state.idle:
                raise Refused("The panel is still speaking.")
            return modes.take_step(state, state.detour) if state.detour else take_turn(state)
        case ModeSwitched(mode=mode):
            return state if mode == state.mode else interrupt(modes.switch(state, mode))
        case MessageSent():
            return receive(state, event)
        case MessageHeard():
            return answer(state, event)
        case Spoke(cue=cue):
            if not state.speaking or state.speaking.number != cue.number:
                raise Refused("That cue is not being spoken.")
            return modes.remember(replace(state, speaking=None, stopping=False), event)
        case PaceChanged(pace=pace):
            return replace(state, pace=pace)
        case Jumped(unit=unit):
            require_assigned(state, unit)
            return interrupt(modes.turn_to(state, unit) if state.detour else move_to(state, unit))
        case Skipped(units=units):
            require_assigned(state, *units)
            return replace(state, skipped=tuple(sorted({*state.skipped, *units} - {*state.covered})))
        case ContradictionFound():
            return schedule_correction(state, event)
    raise Refused("The session has already started.")


def require_assigned(state: State, *units: int) -> None:
    if any(unit not in state.setup.queues for unit in units):
        raise Refused("That unit is not assigned.")


def call_next(state: State) -> State:
    """Give a free floor to a waiting interjection, or a mode's first or last turn. Messages go first."""
    if state.speaking or state.inbox or not state.agenda:
        return state
    cue = replace(state.agenda[0], number=state.number, round=state.round, topic=state.topic)
    return replace(state, speaking=cue, agenda=state.agenda[1:])


def interrupt(state: State) -> State:
    """Stop a turn. A reply or an interjection always finishes."""
    return replace(state, stopping=bool(state.speaking and state.speaking.kind == Kind.TURN))


def move_to(state: State, unit: int) -> State:
    return replace(
        state,
        place=queue.enter(state.setup, state.place, unit),
        skipped=tuple(other for other in state.skipped if other != unit),
        round=state.round + 1,
        topic=state.topic + 1,
        before_reply=None,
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
    state = replace(cover(state), place=replace(place, turns=place.turns + 1), before_reply=None)
    return give_floor(
        state, replace(cue, shared=not place.interrupted, follows=finished), counts_as_spoken=True
    )


def receive(state: State, event: MessageSent) -> State:
    message = Message(state.number, event.text, event.intent, event.selection, event.corrects)
    return interrupt(replace(state, inbox=(*state.inbox, message)))


def answer(state: State, heard: MessageHeard) -> State:
    if state.speaking or not state.inbox or state.inbox[0].number != heard.message:
        raise Refused("That message is not the next to be answered.")
    message = state.inbox[0]
    state = undo_misreading(replace(state, inbox=state.inbox[1:], round=state.round + 1), message)
    before = state.place
    confident = heard.intent != OTHER and heard.confidence >= state.setup.rules.confidence_threshold
    pivots = confident and heard.intent == TOPIC_PIVOT
    moved = pivots and heard.target in state.setup.queues
    offered = () if moved else tuple(unit for unit in heard.nearest if unit in state.setup.queues)
    if moved and heard.target is not None:
        state = (modes.turn_to if state.detour else move_to)(state, heard.target)
    if state.detour:
        return modes.answer(
            state, state.detour, message, heard, moved=moved, offered=offered if pivots else ()
        )

    held = confident and state.place.hold > 0
    ranking = queue.rank(state, heard.intent) if confident and not held else ()
    cue = replace(
        cue_for(state, Kind.REPLY, *replier(state, heard.intent)),
        message=message,
        intent=heard.intent,
        confidence=heard.confidence,
        ranking=ranking,
        held=held,
        moved=moved,
        offered=offered,
    )
    locks = state.place.locks
    state = give_floor(state, cue, counts_as_spoken=confident)
    # The new order is held for what follows this reply, so it is taken after the reply has been counted.
    place = queue.reallocate(state.setup, state.place, ranking, locks) if ranking else state.place
    return replace(state, place=replace(place, interrupted=True), before_reply=(message.number, before))


def replier(state: State, intent: str) -> tuple[str, Reason]:
    if intent != OTHER:
        return queue.best_aligned(state.setup, intent), Reason.ALIGNED
    return (state.recent[-1], Reason.LAST_SPEAKER) if state.recent else (state.place.queue[0], Reason.QUEUE)


def undo_misreading(state: State, message: Message) -> State:
    """Take back the move and the reallocation of a misread message, if nothing has happened since."""
    if not state.before_reply or state.before_reply[0] != message.corrects:
        return state
    place = state.before_reply[1]
    return replace(state, place=replace(place, announced=place.unit == state.place.unit))


def schedule_correction(state: State, event: ContradictionFound) -> State:
    if event.role not in state.place.queue:
        raise Refused("That role is not on the panel.")
    reason = Reason.CORRECTS_STUDENT if event.by_student else Reason.CORRECTS_PANEL
    cue = Cue(0, Kind.INTERJECTION, event.role, state.unit, reason, mode=state.mode)
    cue = replace(cue, claim=event.claim, sentence=event.sentence)
    return replace(state, agenda=(*state.agenda, cue))
