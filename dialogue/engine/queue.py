"""The arithmetic of the queue: who replies, the new order, and how holds and locks run down."""

from dataclasses import replace
from math import floor

from dialogue.engine.state import Place, Setup, State

Ranking = tuple[tuple[str, float], ...]


def best_aligned(setup: Setup, intent: str) -> str:
    return max(setup.seats, key=lambda seat: (seat.alignment[intent], seat.weight)).role


def rank(state: State, intent: str) -> Ranking:
    """The whole panel, best first. Locked roles come last, and ties keep the current order."""
    rules, place = state.setup.rules, state.place
    uses = state.recent if rules.use_window else ()
    scores = {
        # Rounded, so that floating-point dust never breaks a tie.
        seat.role: round(
            seat.weight
            + rules.alignment_factor * seat.alignment[intent]
            - rules.use_penalty * uses.count(seat.role),
            4,
        )
        for seat in state.setup.seats
    }
    order = sorted(place.queue, key=lambda role: (role in place.locks, -scores[role]))
    return tuple((role, scores[role]) for role in order)


def reallocate(setup: Setup, place: Place, ranking: Ranking, locks: dict[str, int]) -> Place:
    """Take the new order and lock its bottom. Roles in `locks` were locked already, and get no more time."""
    order = tuple(role for role, _ in ranking)
    bottom = order[len(order) - floor(round(len(order) * setup.rules.lock_share, 4)) :]
    fresh = {role: setup.rules.lock_turns for role in bottom if role not in locks and setup.rules.lock_turns}
    return replace(place, queue=order, reordered=True, hold=setup.rules.hold_turns, locks=place.locks | fresh)


def run_down(place: Place) -> Place:
    """One more turn or reply has passed."""
    locks = {role: left - 1 for role, left in place.locks.items() if left > 1}
    return replace(place, hold=max(0, place.hold - 1), locks=locks)


def enter(setup: Setup, place: Place, unit: int) -> Place:
    """Open a unit. An order that is still held takes the place of the unit's own."""
    held = place.hold > 0
    queue = place.queue if held else setup.queues[unit]
    return Place(unit, queue, reordered=held, hold=place.hold, locks=place.locks)


def waiting(state: State) -> tuple[str, ...]:
    """The roles that will still take a turn in this unit, in order."""
    place = state.place
    if state.ended or place.unit in state.skipped:
        return ()
    turns_left = max(0, state.pace.turns(len(place.queue)) - place.turns)
    return tuple(role for role in place.queue if role not in place.spoken)[:turns_left]


def next_unit(state: State) -> int | None:
    """The unit that opens once this one is done: the next still to do, else the first jumped over."""
    others = [unit for unit in state.remaining if unit != state.place.unit]
    later = [unit for unit in others if unit > state.place.unit]
    return next(iter(later or others), None)
