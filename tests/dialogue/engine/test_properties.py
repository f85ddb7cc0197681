"""What holds after any sequence of events, on panels and rules drawn at random."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from dialogue.engine import events
from dialogue.engine.modes import MOST_SILENT_STEPS
from dialogue.engine.replay import replay
from dialogue.engine.state import PANEL, Pace, Rules, Seat, Setup
from dialogue.engine.step import due, start, step
from dialogue.log import dump_event, dump_state, load_event, load_state
from tests.dialogue.engine.table import LEADS, MATRIX, Table

SEEDS = range(150)
STEPS = 120


def random_setup(rng):
    roles = [f"role{number}" for number in range(rng.randint(2, 8))]
    seats = tuple(
        Seat(role, rng.randint(0, 10), {intent: rng.random() for intent in MATRIX}) for role in roles
    )
    first = rng.randint(0, 3)
    queues = {unit: tuple(rng.sample(roles, len(roles))) for unit in range(first, first + rng.randint(1, 8))}
    rules = Rules(hold_turns=rng.randint(0, 5), lock_turns=rng.randint(0, 9), use_window=rng.randint(0, 12))
    return Setup(seats, queues, rules, leads={mode: rng.choice(roles) for mode in LEADS})


def panel_event(rng, state):
    match due(state):
        case events.Speak(cue) if cue.mode != PANEL:
            cue, memo = replace(cue, unit=rng.randrange(9)), {"step": rng.randrange(3)}
            return events.Spoke(cue, (), cut=state.stopping, memo=memo, spent=rng.random() < 0.1)
        case events.Speak(cue):
            return events.Spoke(cue, ({"kind": "prose", "text": "…"},), cut=state.stopping)
        case events.Hear(message):
            intent = message.intent or rng.choice([*MATRIX, "other"])
            return events.MessageHeard(message.number, intent, rng.random(), rng.choice([None, *range(9)]))
    return events.Continued()


def student_event(rng, state):
    misread = state.before_reply[0] if state.before_reply else None
    return rng.choice(
        [
            events.Continued(),
            events.MessageSent("words"),
            events.MessageSent("chip", intent=rng.choice(list(MATRIX))),
            events.MessageSent("again", intent=rng.choice(list(MATRIX)), corrects=misread),
            events.PaceChanged(rng.choice(list(Pace))),
            events.ModeSwitched(rng.choice([*LEADS, PANEL, "unknown"])),
            events.Jumped(rng.randrange(9)),
            events.Skipped((rng.randrange(9),)),
            events.ContradictionFound(rng.choice(state.place.queue), "claim", "sentence"),
        ]
    )


def random_session(seed):
    rng = random.Random(seed)
    table = Table(setup=random_setup(rng), pace=rng.choice(list(Pace)))
    for _ in range(rng.randint(1, STEPS)):
        with suppress(events.Refused):
            table.send((panel_event if rng.random() < 0.7 else student_event)(rng, table.state))
    return table


@pytest.fixture
def sessions():
    return [random_session(seed) for seed in SEEDS]


def test_every_message_is_answered_exactly_once_and_in_order(sessions):
    for table in sessions:
        table.settle()
        sent = [number for number, event in enumerate(table.log) if isinstance(event, events.MessageSent)]
        replies = [
            event for event in table.log if isinstance(event, events.Spoke) and event.cue.kind == "reply"
        ]
        assert [reply.cue.message.number for reply in replies] == sent
        assert not any(reply.cut for reply in replies)


def test_continue_always_reaches_the_end_and_is_never_silent_before_it(sessions):
    for table in sessions:
        table.settle()
        setup = table.state.setup
        for _ in range((len(setup.units) + 1) * len(setup.seats) + MOST_SILENT_STEPS + 2):
            assert table.go() or table.state.ended
        assert table.state.ended


def test_a_session_ends_only_when_every_unit_is_covered_or_skipped(sessions):
    for table in sessions:
        table.settle()
        if not table.state.ended:
            while table.go():
                pass
            assert sorted(table.state.covered + table.state.skipped) == table.state.setup.units


def test_nothing_in_a_mode_changes_where_the_panel_stands(sessions):
    def walk(state):
        return state.place, state.covered, state.recent, state.ended

    steps = 0
    for table in sessions:
        state = start(table.log[0])
        for event in table.log[1:]:
            before, (state, _) = state, step(state, event)
            if before.detour or state.detour:
                steps += 1
                assert walk(state) == walk(before)
    assert steps > len(sessions)


def test_the_queue_is_always_the_whole_panel(sessions):
    for table in sessions:
        assert sorted(table.state.place.queue) == sorted(seat.role for seat in table.state.setup.seats)


def test_replaying_the_stored_log_gives_the_stored_snapshot(sessions):
    for table in sessions:
        stored = [dump_event(event) for event in table.log]
        snapshot = load_state(dump_state(table.state), table.state.setup)
        assert replay(load_event(*row) for row in stored) == snapshot == table.state
