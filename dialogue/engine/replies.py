"""Who answers a message, and what the answer does to the queue."""

from dataclasses import replace

from dialogue.engine import modes, queue, seminar, walk
from dialogue.engine.events import MessageHeard, Refused
from dialogue.engine.meaning import Act
from dialogue.engine.state import OTHER, PANEL, TOPIC_PIVOT, Cue, Kind, Message, Pace, Reason, State

NAMING_ROUTES = {
    "addressed": Reason.ADDRESSED,
    "answer": Reason.ANSWERED,
    "reference": Reason.REFERRED_TO,
    "view": Reason.WEIGHS,
}
ROUTES_TO_TWO = ("panel", "unclear")  # logs stored by 0.2.0 hold the second


def answer(state: State, heard: MessageHeard) -> State:
    if state.speaking or not state.inbox or state.inbox[0].number != heard.message:
        raise Refused("That message is not the next to be answered.")
    message = state.inbox[0]
    state = undo_misreading(replace(state, inbox=state.inbox[1:], round=state.round + 1), message)
    if mode := mode_wanted(state, heard.understanding.act):
        return modes.switch_in_reply(state.arranged(guide=""), mode, message, heard)
    state = obey(state, heard.understanding.act)
    before = state.place
    confident = heard.intent != OTHER and heard.confidence >= state.setup.rules.confidence_threshold
    pivots = confident and heard.intent == TOPIC_PIVOT
    moved = pivots and heard.target in state.setup.queues
    offered = () if moved else tuple(unit for unit in heard.nearest if unit in state.setup.queues)
    if moved and heard.target is not None:
        state = (modes.turn_to if state.detour else walk.move_to)(state, heard.target)
    elif heard.new_topic:
        state = walk.new_topic(state)
    if heard.work and heard.work.plan:
        state = seminar.propose(state, heard.work.plan, heard.work.constraint)

    role, reason = replier(state, heard)
    if state.detour and reason == Reason.LEADS_MODE:
        return modes.answer(
            state, state.detour, message, heard, moved=moved, offered=offered if pivots else ()
        )
    cue = replace(
        walk.cue_for(state, Kind.REPLY, role, reason),
        message=message,
        intent=heard.intent,
        confidence=heard.confidence,
        route=heard.route,
        asked=heard.asked,
        work=heard.work,
        understanding=heard.understanding,
        moved=moved,
        offered=offered,
    )
    if state.detour:
        return replace(state, speaking=replace(cue, unit=state.unit, opens_unit=moved))
    state = reallocating(state, cue) if confident and reason == Reason.ALIGNED else in_place(state, cue)
    state = replace(
        state, place=replace(state.place, interrupted=True), before_reply=(message.number, before)
    )
    return state.arranged(guided=0)


def mode_wanted(state: State, act: Act) -> str:
    mode = PANEL if act == Act.LEAVE else act.value
    return mode if mode != state.mode and mode in (PANEL, *state.setup.leads) else ""


def obey(state: State, act: Act) -> State:
    """Plain words do what the commands do."""
    paces = list(Pace)
    match act:
        case Act.FASTER:
            return replace(state, pace=paces[max(paces.index(state.pace) - 1, 0)])
        case Act.SLOWER:
            return replace(state, pace=paces[min(paces.index(state.pace) + 1, len(paces) - 1)])
        case Act.MUTE | Act.UNMUTE:
            return state.arranged(muted=act == Act.MUTE)
        case Act.LEAVE:
            return state.arranged(guide="")
    return state


def replier(state: State, heard: MessageHeard) -> tuple[str, Reason]:
    """The first of these that fits decides."""
    is_named = heard.route in NAMING_ROUTES and heard.role in state.place.queue
    is_addressed = is_named and heard.route == "addressed"
    if state.detour and (not is_addressed or heard.role == state.setup.leads[state.mode]):
        return state.setup.leads[state.mode], Reason.LEADS_MODE
    if state.seminar.guide and not is_addressed and heard.route != "panel":
        return state.seminar.guide, Reason.GUIDES
    if is_named:
        return heard.role, NAMING_ROUTES[heard.route]
    if heard.route in ROUTES_TO_TWO and not heard.work:
        return best_placed(state, heard.intent)[0], Reason.FIRST_OF_TWO
    if heard.intent != OTHER:
        return queue.best_aligned(state.setup, heard.intent), Reason.ALIGNED
    return (state.recent[-1], Reason.LAST_SPEAKER) if state.recent else (state.place.queue[0], Reason.QUEUE)


def best_placed(state: State, intent: str) -> list[str]:
    """By alignment; with no intent to go by, in the queue's order, those yet to speak first."""
    if intent == OTHER:
        return sorted(state.place.queue, key=lambda role: role in state.place.spoken)
    seats = sorted(state.setup.seats, key=lambda seat: (-seat.alignment[intent], -seat.weight))
    return [seat.role for seat in seats]


def in_place(state: State, cue: Cue) -> State:
    """A reply that leaves the queue as it is. Where two roles answer, the second is next on the floor."""
    if cue.reason == Reason.FIRST_OF_TWO:
        role = best_placed(state, cue.intent)[1]
        second = replace(
            cue, role=role, reason=Reason.SECOND_OF_TWO, opens_unit=False, moved=False, offered=()
        )
        state = replace(state, agenda=(second, *state.agenda))
    return walk.give_floor(state, cue, counts_as_spoken=False)


def reallocating(state: State, cue: Cue) -> State:
    held, locks = state.place.hold > 0, state.place.locks
    ranking = () if held else queue.rank(state, cue.intent)
    state = walk.give_floor(state, replace(cue, ranking=ranking, held=held), counts_as_spoken=True)
    # The new order is held for what follows this reply, so it is taken after the reply has been counted.
    return state if held else replace(state, place=queue.reallocate(state.setup, state.place, ranking, locks))


def undo_misreading(state: State, message: Message) -> State:
    """Take back the move and the reallocation of a misread message, if nothing has happened since."""
    if not state.before_reply or state.before_reply[0] != message.corrects:
        return state
    place = state.before_reply[1]
    return replace(state, place=replace(place, announced=place.unit == state.place.unit))
