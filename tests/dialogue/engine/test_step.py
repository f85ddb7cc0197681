import pytest

from dialogue.engine import queue
from dialogue.engine.events import (
    Continued,
    ContradictionFound,
    End,
    Jumped,
    MessageHeard,
    MessageSent,
    PaceChanged,
    Refused,
    Skipped,
    Spoke,
    Stop,
)
from dialogue.engine.state import Kind, Pace
from tests.dialogue.engine.table import CHALLENGER, EXAMPLES, EXPLAINER, QUEUE, SPOTTER, SUMMARIZER, Table


def test_a_clarification_reorders_the_rest_of_the_unit():
    table = Table()
    assert table.go() == [CHALLENGER]
    reply = table.say("clarification")
    assert reply.role == EXPLAINER
    assert reply.ranking == (
        (SPOTTER, 13.0),
        (EXPLAINER, 12.5),
        (SUMMARIZER, 12.0),
        (EXAMPLES, 10.5),
        (CHALLENGER, 8.3),
    )
    assert set(table.state.place.locks) == {EXAMPLES, CHALLENGER}
    assert table.go(3) == [SPOTTER, SUMMARIZER, EXAMPLES]
    assert table.state.place.unit == 0
    assert table.go() == [CHALLENGER]
    assert table.state.place.unit == 1


def test_a_locked_role_still_replies_while_the_order_is_held():
    table = Table()
    table.go()
    table.say("clarification")
    reply = table.say("example_request")
    assert (reply.role, reply.held, reply.ranking) == (EXAMPLES, True, ())
    assert table.go(2) == [SPOTTER, SUMMARIZER]
    assert table.state.place.unit == 0
    table.go()
    assert table.state.place.unit == 1


def test_a_unit_entered_during_the_hold_takes_the_held_order():
    table = Table()
    assert table.go(5) == list(QUEUE)
    assert table.say("example_request").role == EXAMPLES
    assert table.go(5) == [EXAMPLES, SPOTTER, SUMMARIZER, EXPLAINER, CHALLENGER]
    assert table.go(5) == list(QUEUE)


def test_the_hold_lasts_for_exactly_three_turns_or_replies():
    table = Table()
    table.say("clarification")
    assert [table.say("summary_request").held for _ in range(4)] == [True, True, True, False]


def test_locked_roles_rank_last_and_their_locks_are_not_extended():
    table = Table()
    table.go()
    table.say("clarification")
    table.go(3)
    reply = table.say("objection")
    assert [role for role, _ in reply.ranking][-2:] == [CHALLENGER, EXAMPLES]
    assert table.state.place.locks == {CHALLENGER: 3, EXAMPLES: 3}
    table.go(3)
    assert table.state.place.locks == {}


def test_only_the_last_ten_turns_count_as_uses():
    table = Table(units=4)
    table.go(15)
    assert dict(table.say("objection").ranking)[CHALLENGER] == 7.0 + 4.5 - 2 * 0.2


@pytest.mark.parametrize(("confidence", "reorders"), [(0.69, False), (0.7, True)])
def test_only_a_confident_intent_reorders_and_counts_as_spoken(confidence, reorders):
    table = Table()
    reply = table.say("summary_request", confidence)
    assert reply.role == SUMMARIZER
    assert (table.state.place.queue != QUEUE) is reorders
    assert (SUMMARIZER in table.state.place.spoken) is reorders


def test_an_alignment_tie_goes_to_the_heavier_role():
    assert Table().say("depth_request").role == EXPLAINER


def test_the_last_speaker_answers_anything_else():
    table = Table()
    table.go(2)
    assert table.say("other").role == EXAMPLES
    assert table.go() == [SPOTTER]


@pytest.mark.parametrize(("pace", "turns"), [(Pace.QUICK, 1), (Pace.STANDARD, 3), (Pace.FULL, 5)])
def test_pace_is_turns_per_unit(pace, turns):
    table = Table(units=2, pace=pace)
    assert table.go(2 * turns) == [*QUEUE[:turns], *QUEUE[:turns]]
    assert table.send(Continued()) == (End(),)


def test_a_reply_uses_up_no_pace():
    table = Table(pace=Pace.QUICK)
    table.say("objection")
    table.go()
    assert table.state.place.unit == 0


def test_a_new_pace_applies_to_the_unit_under_way():
    table = Table()
    table.go(2)
    table.send(PaceChanged(Pace.QUICK))
    table.go()
    assert table.state.place.unit == 1


def test_a_message_stops_a_turn_which_counts_as_spoken():
    table = Table()
    table.send(Continued())
    turn = table.state.speaking
    assert table.send(MessageSent("wait")) == (Stop(turn),)
    table.settle()
    assert table.go() == [EXAMPLES]


def test_a_message_never_stops_a_reply():
    table = Table()
    table.send(MessageSent("first"))
    table.send(MessageHeard(1, "objection", 1.0))
    assert table.send(MessageSent("second")) == ()
    assert not table.state.stopping


def test_a_confident_pivot_moves_even_during_the_hold():
    table = Table()
    table.say("objection")
    reply = table.say("topic_pivot", target=2)
    assert (reply.unit, reply.moved, reply.held) == (2, True, True)


@pytest.mark.parametrize(("confidence", "target"), [(0.5, 2), (1.0, None), (1.0, 9)])
def test_an_unsure_or_unassigned_pivot_offers_the_nearest_units(confidence, target):
    reply = Table().say("topic_pivot", confidence, target=target, nearest=(2, 9, 1))
    assert (reply.unit, reply.moved, reply.offered) == (0, False, (2, 1))


def test_units_jumped_over_come_before_the_end():
    table = Table(pace=Pace.QUICK)
    table.go()
    table.send(Jumped(2))
    table.go()
    assert queue.next_unit(table.state) == 1
    table.go()
    assert (table.said[-1].unit, table.state.ended) == (1, None)
    assert table.send(Continued()) == (End(),)


def test_the_walk_goes_on_from_a_jump_before_it_turns_back():
    table = Table(units=4, pace=Pace.QUICK)
    table.go()
    table.send(Jumped(2))
    table.go(3)
    assert [cue.unit for cue in table.said] == [0, 2, 3, 1]


def test_units_knowingly_skipped_do_not_hold_up_the_end():
    table = Table(pace=Pace.QUICK)
    table.send(Skipped((0, 1)))
    table.go()
    assert table.send(Continued()) == (End(),)
    assert (table.state.covered, table.state.skipped) == ((2,), (0, 1))


def test_messages_after_the_end_still_get_replies():
    table = Table(units=1, pace=Pace.QUICK)
    table.go(2)
    assert table.say("summary_request").role == SUMMARIZER
    assert table.send(Continued()) == (End(),)


def test_correcting_a_misread_takes_back_its_move_and_its_order():
    table = Table()
    table.go()
    misread = table.say("topic_pivot", target=2)
    reply = table.say("example_request", corrects=misread.message.number)
    assert (reply.role, reply.unit, reply.held) == (EXAMPLES, 0, False)
    assert table.state.place.spoken == (CHALLENGER, EXAMPLES)


def test_turns_are_shared_until_the_student_speaks_in_the_unit():
    table = Table(pace=Pace.STANDARD)
    table.go()
    table.say("other")
    table.go(3)
    assert [cue.shared for cue in table.said if cue.kind == Kind.TURN] == [True, False, False, True]


def test_a_correction_waits_for_the_floor_and_counts_as_no_turn():
    table = Table()
    table.send(Continued())
    assert table.send(ContradictionFound(SPOTTER, "a claim", "s-1")) == ()
    table.settle()
    assert [(cue.kind, cue.role) for cue in table.said] == [
        (Kind.TURN, CHALLENGER),
        (Kind.INTERJECTION, SPOTTER),
    ]
    assert table.go(4) == list(QUEUE[1:])


def test_events_out_of_place_are_refused():
    table = Table()
    table.go()
    table.send(Continued())
    for event in (
        Continued(),
        Spoke(table.said[0], ()),
        MessageHeard(1, "other", 1),
        Jumped(7),
        table.log[0],
    ):
        with pytest.raises(Refused):
            table.send(event)
