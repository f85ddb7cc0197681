"""What holds after any sequence of events, on panels and rules drawn at random."""

import random
from contextlib import suppress
from copy import copy
from dataclasses import replace
from itertools import pairwise

import pytest

from dialogue.engine import events
from dialogue.engine.meaning import Act, Understanding
from dialogue.engine.modes import MOST_SILENT_STEPS
from dialogue.engine.reactions import SIDES
from dialogue.engine.replay import replay
from dialogue.engine.state import PANEL, REGISTERS, Pace, Plan, Reason, Rules, Seat, Setup, Work
from dialogue.engine.step import due, start, step
from dialogue.sessions.log import dump_event, dump_state, load_event, load_state
from tests.dialogue.engine.table import LEADS, MATRIX, Table

SEEDS = range(100)
STEPS = 120
ROUTES = ("intent", "intent", "addressed", "answer", "reference", "panel", "unclear", "remark")
COMMANDS = (Act.QUIZ, Act.TEACH, Act.REVIEW, Act.LEAVE, Act.FASTER, Act.SLOWER, Act.MUTE, Act.UNMUTE)


def random_setup(rng, units=None):
    roles = [f"role{number}" for number in rng.sample(range(10), rng.randint(2, 8))]
    seats = tuple(
        Seat(
            role,
            rng.randint(0, 10),
            {intent: rng.random() for intent in MATRIX},
            faction=rng.choice(["", "left", "right"]),
            relationships={other: rng.uniform(-1, 1) for other in roles},
        )
        for role in roles
    )
    first = rng.randint(0, 3)
    units = units or range(first, first + rng.randint(1, 8))
    rules = Rules(
        hold_turns=rng.randint(0, 5),
        lock_turns=rng.randint(0, 9),
        use_window=rng.randint(0, 12),
        interjection_chance=rng.random(),
    )
    queues = {unit: tuple(rng.sample(roles, len(roles))) for unit in units}
    leads = {mode: rng.choice(roles) for mode in LEADS}
    return Setup(seats, queues, rules, leads=leads, panel=rng.randrange(99), chair=rng.choice(roles))


def random_plan(rng, state):
    units = rng.sample(state.setup.units, rng.randint(0, len(state.setup.units)))
    return Plan(tuple(units), rng.choice(list(Pace)), met=rng.random() < 0.5)


def panel_event(rng, state):
    match due(state):
        case events.Speak(cue) if cue.mode != PANEL:
            cue, memo = replace(cue, unit=rng.randrange(9)), {"step": rng.randrange(3)}
            return events.Spoke(cue, (), cut=state.stopping, memo=memo, spent=rng.random() < 0.1)
        case events.Speak(cue):
            role, kind = rng.choice(state.place.queue), rng.choice(list(SIDES))
            grounds = (events.ReasonToReact(role, kind, "cause", rng.random(), "sentence", cue.unit),)
            return events.Spoke(cue, ({"kind": "prose", "text": "…"},), cut=state.stopping, grounds=grounds)
        case events.Hear(message):
            intent = message.intent or rng.choice([*MATRIX, "other"])
            if not message.intent and rng.random() < 0.4:
                command = Understanding(rng.choice(COMMANDS))
                return events.MessageHeard(
                    message.number, "other", 1.0, route="remark", understanding=command
                )
            return events.MessageHeard(
                message.number,
                intent,
                rng.random(),
                rng.choice([None, *range(9)]),
                route=rng.choice(ROUTES),
                role=rng.choice(["", *state.place.queue]),
                work=rng.choice([None, None, None, Work("constraint", plan=random_plan(rng, state))]),
                new_topic=rng.random() < 0.2,
            )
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
            events.ContradictionFound(
                rng.choice(state.place.queue), "claim", "sentence", speaker=rng.choice(state.place.queue)
            ),
            events.Focused(rng.choice(["", "nobody", *state.place.queue])),
            events.PanelSwitched(random_setup(rng, state.setup.units)),
            events.RegisterChanged(rng.choice(REGISTERS)),
            events.Muted(rng.random() < 0.3),
            events.Replanned(random_plan(rng, state)),
        ]
    )


def play(table, rng, steps):
    for _ in range(steps):
        with suppress(events.Refused):
            table.send((panel_event if rng.random() < 0.7 else student_event)(rng, table.state))


def random_session(seed):
    rng = random.Random(seed)
    table = Table(setup=random_setup(rng), pace=rng.choice(list(Pace)))
    play(table, rng, rng.randint(1, STEPS))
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
        first_replies = [reply for reply in replies if reply.cue.reason != Reason.SECOND_OF_TWO]
        assert [reply.cue.message.number for reply in first_replies] == sent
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


def replans(event):
    return isinstance(event, events.Replanned) or bool(getattr(event, "work", None))


def test_nothing_in_a_mode_changes_where_the_panel_stands(sessions):
    def walk(state):
        return state.place, state.covered, state.recent, state.ended

    steps = 0
    for table in sessions:
        state = start(table.log[0])
        for event in table.log[1:]:
            before, (state, _) = state, step(state, event)
            is_owed_by_panel = state.speaking and state.speaking.reason == Reason.SECOND_OF_TWO
            is_panels = is_owed_by_panel or isinstance(event, events.PanelSwitched)
            # A plan that brings units back reopens a session that had ended.
            is_panels = is_panels or bool(before.ended and replans(event))
            if (before.detour or state.detour) and not is_panels:
                steps += 1
                assert walk(state) == walk(before)
    assert steps > len(sessions)


def test_a_command_in_plain_words_leaves_the_mode_pace_and_muting_that_it_asks_for(sessions):
    seen = set()
    for table in sessions:
        state = start(table.log[0])
        for event in table.log[1:]:
            before, (state, _) = state, step(state, event)
            if not isinstance(event, events.MessageHeard):
                continue
            act = event.understanding.act
            seen.add(act)
            assert state.mode == (PANEL if act == Act.LEAVE else act if act in LEADS else before.mode)
            assert state.seminar.muted == {Act.MUTE: True, Act.UNMUTE: False}.get(act, before.seminar.muted)
            if act in (Act.FASTER, Act.SLOWER):
                change = list(Pace).index(state.pace) - list(Pace).index(before.pace)
                assert change in (0, 1 if act == Act.SLOWER else -1)
    assert seen >= set(COMMANDS)


def test_the_queue_is_always_the_whole_panel(sessions):
    for table in sessions:
        assert sorted(table.state.place.queue) == sorted(seat.role for seat in table.state.setup.seats)


def test_replaying_the_stored_log_gives_the_stored_snapshot(sessions):
    for table in sessions:
        stored = [dump_event(event) for event in table.log]
        snapshot = load_state(dump_state(table.state), table.state.setup)
        assert replay(load_event(*row) for row in stored) == snapshot == table.state


def test_a_second_reply_follows_the_first_at_once_and_is_another_roles(sessions):
    pairs = 0
    for table in sessions:
        table.settle()
        cues = [event.cue for event in table.log if isinstance(event, events.Spoke)]
        for cue, following in pairwise([*cues, None]):
            if cue.reason == Reason.FIRST_OF_TWO:
                pairs += 1
                assert (following.reason, following.message) == (Reason.SECOND_OF_TWO, cue.message)
                assert following.role != cue.role
    assert pairs


def test_every_point_of_order_gets_a_ruling_and_a_response(sessions):
    points = 0
    for table in sessions:
        table.settle()
        cues = [event.cue for event in table.log if isinstance(event, events.Spoke)]
        reasons = [cue.reason for cue in cues if cue.reaction and cue.reaction.kind == "procedural"]
        points += len(reasons) // 3
        assert reasons[1::3] == [Reason.RULES] * (len(reasons) // 3) and len(reasons) % 3 == 0
        assert reasons[2::3] == [Reason.RESPONDS] * (len(reasons) // 3)
    assert points


def test_no_switch_loses_the_ground_covered_or_a_waiting_message(sessions):
    switches = (
        events.Focused,
        events.PanelSwitched,
        events.RegisterChanged,
        events.ModeSwitched,
        events.Replanned,
    )
    for table in sessions:
        state = start(table.log[0])
        for event in table.log[1:]:
            before, (state, _) = state, step(state, event)
            assert set(before.covered) <= set(state.covered)
            if isinstance(event, switches):
                assert (state.inbox, state.place.unit) == (before.inbox, before.place.unit)


def test_a_fork_never_changes_its_parent_and_replays_and_ends_like_any_session(sessions):
    for seed, parent in enumerate(sessions):
        rng, before = random.Random(seed), dump_state(parent.state)
        track = copy(parent)
        track.log, track.said = list(parent.log), []
        track.send(events.Forked(rng.choice(["", *parent.state.place.queue])))
        play(track, rng, 30)
        track.settle()
        while track.go():
            pass
        assert track.state.ended and replay(track.log) == track.state
        assert dump_state(parent.state) == before
