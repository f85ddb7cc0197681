from dialogue.engine.events import Focused, MessageSent
from dialogue.engine.meaning import Act, Understanding
from dialogue.engine.state import PANEL, Kind, Pace, Reason
from tests.dialogue.engine.table import CHALLENGER, EXAMPLES, EXPLAINER, SPOTTER, Table


def ask_for(table, act):
    """Returns the one cue that follows."""
    before = len(table.said)
    table.say("other", route="remark", understanding=Understanding(act))
    (cue,) = table.said[before:]
    assert cue.kind == Kind.REPLY and cue.understanding.act == act
    return cue


def test_a_modes_opening_and_closing_are_the_replies_and_the_panel_resumes():
    table = Table()
    assert table.go() == [CHALLENGER]
    cues = [ask_for(table, act) for act in (Act.QUIZ, Act.TEACH, Act.LEAVE)]
    assert [(cue.role, cue.mode, cue.reason) for cue in cues] == [
        (SPOTTER, "quiz", Reason.OPENS_MODE),
        (EXAMPLES, "teach", Reason.OPENS_MODE),
        (EXAMPLES, "teach", Reason.CLOSES_MODE),
    ]
    assert table.state.mode == PANEL and table.go() == [EXAMPLES]


def test_asking_for_the_present_mode_goes_to_its_lead():
    table = Table()
    ask_for(table, Act.QUIZ)
    assert ask_for(table, Act.QUIZ).reason == Reason.LEADS_MODE


def test_a_mode_that_has_no_lead_is_not_entered():
    table = Table()
    assert ask_for(table, Act.REVIEW).mode == table.state.mode == PANEL


def test_a_mode_and_leaving_each_end_a_focus():
    for act in (Act.QUIZ, Act.LEAVE):
        table = Table()
        table.send(Focused(EXPLAINER))
        table.settle()
        ask_for(table, act)
        assert table.state.seminar.guide == ""


def test_a_message_sent_behind_a_switch_is_answered_in_the_new_mode():
    table = Table()
    table.send(MessageSent("quiz me"))
    table.send(MessageSent("quiz me"))
    table.settle(understanding=Understanding(Act.QUIZ))
    assert [cue.reason for cue in table.said] == [Reason.OPENS_MODE, Reason.LEADS_MODE]


def test_the_pace_moves_a_step_at_a_time_and_stops_at_either_end():
    table, paces = Table(), []
    for act in (Act.SLOWER, Act.FASTER, Act.FASTER, Act.FASTER, Act.SLOWER):
        ask_for(table, act)
        paces.append(table.state.pace)
    assert paces == [Pace.FULL, Pace.STANDARD, Pace.QUICK, Pace.QUICK, Pace.STANDARD]


def test_muting_works_inside_a_mode_and_leaves_it_on():
    table = Table()
    ask_for(table, Act.QUIZ)
    for act, muted in ((Act.MUTE, True), (Act.UNMUTE, False)):
        ask_for(table, act)
        assert (table.state.seminar.muted, table.state.mode) == (muted, "quiz")
