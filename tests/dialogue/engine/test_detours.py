from dataclasses import replace

import pytest

from dialogue.engine.events import Continued, End, ModeSwitched, Refused, Spoke
from dialogue.engine.modes import MOST_SILENT_STEPS
from tests.dialogue.engine.table import CHALLENGER, EXAMPLES, SPOTTER, Table


def switch(table, mode):
    table.send(ModeSwitched(mode))
    table.settle()
    return table.said[-1]


def test_the_lead_opens_answers_goes_on_and_sums_up():
    table = Table()
    switch(table, "quiz")
    table.say("example_request")
    table.go()
    switch(table, "panel")
    assert [(cue.role, cue.mode, cue.kind, cue.reason) for cue in table.said] == [
        (SPOTTER, "quiz", "turn", "opens_mode"),
        (SPOTTER, "quiz", "reply", "leads_mode"),
        (SPOTTER, "quiz", "turn", "leads_mode"),
        (SPOTTER, "quiz", "turn", "closes_mode"),
    ]


def test_the_panel_resumes_as_if_there_had_been_no_mode():
    plain, detoured = Table(), Table()
    for table in (plain, detoured):
        table.go()
        table.say("clarification")
    switch(detoured, "teach")
    assert detoured.say("topic_pivot", target=2).unit == detoured.state.unit == 2
    switch(detoured, "panel")
    assert detoured.go(8) == plain.go(8)


def test_continue_alone_hands_back_but_a_message_starts_the_count_again():
    table = Table()
    switch(table, "teach")
    table.go(MOST_SILENT_STEPS)
    table.say("other")
    assert table.go(MOST_SILENT_STEPS + 2) == [EXAMPLES] * (MOST_SILENT_STEPS + 1) + [CHALLENGER]


def test_a_lead_that_has_run_out_hands_back_and_its_memo_and_unit_are_kept():
    table = Table()
    table.send(ModeSwitched("quiz"))
    table.send(Spoke(replace(table.state.speaking, unit=1), (), memo={"step": 2}, spent=True))
    assert (table.state.memo, table.state.unit) == ({"step": 2}, 1)
    table.go()
    assert (table.said[-1].reason, table.state.mode, table.state.unit) == ("closes_mode", "panel", 0)


def test_a_switch_cuts_the_turn_being_spoken_and_only_the_last_of_several_opens():
    table = Table()
    table.send(Continued())
    table.send(ModeSwitched("quiz"))
    assert table.state.stopping
    switch(table, "teach")
    assert [cue.mode for cue in table.said] == ["panel", "teach"]


def test_a_finished_session_can_enter_a_mode():
    table = Table(units=1)
    table.go(6)
    switch(table, "quiz")
    assert table.state.ended and End() not in table.send(Continued())
    assert table.state.speaking.mode == "quiz"


def test_an_unknown_mode_is_refused_and_the_present_one_changes_nothing():
    table = Table()
    with pytest.raises(Refused):
        table.send(ModeSwitched("debate"))
    assert table.send(ModeSwitched("panel")) == ()
