from dataclasses import replace

import pytest

from dialogue.engine import reactions
from dialogue.engine.events import (
    Continued,
    ContradictionFound,
    Focused,
    Jumped,
    MessageSent,
    ModeSwitched,
    Muted,
    PanelSwitched,
    ReasonToReact,
    Refused,
    RegisterChanged,
    Replanned,
    Spoke,
)
from dialogue.engine.seminar import MOST_GUIDED_STEPS
from dialogue.engine.state import Pace, Plan, Reason, Rules, Setup, Work
from tests.dialogue.engine.table import (
    CHALLENGER,
    EXAMPLES,
    EXPLAINER,
    LEADS,
    QUEUE,
    SEATS,
    SPOTTER,
    SUMMARIZER,
    Table,
)


def act(table, *events):
    """Returns the cues that follow."""
    before = len(table.said)
    for event in events:
        table.send(event)
        table.settle()
    return table.said[before:]


@pytest.mark.parametrize("route", ["addressed", "answer", "reference"])
def test_the_role_that_a_route_names_replies_and_the_queue_stays(route):
    table = Table()
    assert table.say("summary_request", route=route, role=SPOTTER).role == SPOTTER
    assert table.go(5) == list(QUEUE)


@pytest.mark.parametrize(
    ("route", "intent", "pair"),
    [("unclear", "clarification", [EXPLAINER, SPOTTER]), ("panel", "other", [EXAMPLES, SPOTTER])],
)
def test_the_two_best_placed_roles_answer_what_is_unclear_or_for_all(route, intent, pair):
    table = Table()
    table.go()
    table.say(intent, 0.4, route=route)
    assert [cue.role for cue in table.said[1:]] == pair
    assert table.go(4) == list(QUEUE[1:])


def test_a_guide_takes_turns_and_messages_while_the_queue_waits():
    table = Table()
    table.go()
    act(table, Focused(SUMMARIZER))
    assert table.say("objection").role == SUMMARIZER
    assert table.say("other", route="addressed", role=EXPLAINER).role == EXPLAINER
    assert table.go(MOST_GUIDED_STEPS + 1) == [*[SUMMARIZER] * MOST_GUIDED_STEPS, EXAMPLES]


def test_a_second_guide_is_told_of_the_first_to_whom_the_student_can_return():
    table = Table()
    cues = act(table, Focused(SUMMARIZER), Focused(SPOTTER), Focused(SUMMARIZER), Focused(""))
    assert [(cue.reason, cue.advised_by) for cue in cues] == [
        (Reason.TAKES_FOCUS, ""),
        (Reason.TAKES_FOCUS, SUMMARIZER),
        (Reason.RETURNS_TO_FOCUS, SPOTTER),
    ]
    assert table.go() == [CHALLENGER]


def test_a_new_topic_drops_the_focus_and_a_connected_one_keeps_it():
    table = Table()
    (opening,) = act(table, Focused(SUMMARIZER))
    connected, new = table.say("objection"), table.say("objection", new_topic=True)
    assert (connected.role, connected.topic) == (SUMMARIZER, opening.topic)
    assert (new.role, new.topic) == (CHALLENGER, opening.topic + 1)


def test_a_new_panel_starts_the_round_over_and_keeps_the_mode_and_register():
    table = Table()
    table.go(7)
    pair = (SPOTTER, EXPLAINER)
    seats = tuple(seat for seat in SEATS if seat.role in pair)
    setup = Setup(seats, dict.fromkeys(range(3), pair), leads=dict.fromkeys(LEADS, SPOTTER), chair=EXPLAINER)
    act(table, RegisterChanged("debate"), ModeSwitched(mode := next(iter(LEADS))))
    (handover,) = act(table, PanelSwitched(setup))
    assert (handover.role, table.state.mode, table.state.seminar.register) == (EXPLAINER, mode, "debate")
    act(table, ModeSwitched("panel"))
    assert (table.go(2), table.state.place.unit, table.state.covered) == (list(pair), 1, (0, 1))
    table.send(Continued())
    with pytest.raises(Refused):
        table.send(PanelSwitched(setup))


def test_a_debate_keeps_the_round_and_sharpens_with_each_new_one():
    table = Table(pace=Pace.STANDARD)
    table.go()
    act(table, RegisterChanged("debate"))
    assert table.go(6) == [EXAMPLES, SPOTTER, CHALLENGER, EXAMPLES, SPOTTER, CHALLENGER]
    assert [cue.sharpness for cue in table.said] == [0, 1, 1, 2, 2, 2, 3]
    assert [cue.shared for cue in table.said] == [True, *[False] * 6]


def test_a_plan_that_is_met_takes_effect_and_a_later_one_can_bring_units_back():
    table = Table(units=4)
    table.say("other", work=Work("constraint", plan=Plan((1, 3), Pace.QUICK)))
    table.go()
    act(table, Replanned(Plan((2, 3), Pace.QUICK)))
    table.go(3)
    assert (table.state.covered, table.state.skipped, bool(table.state.ended)) == ((1, 2, 3), (0,), True)


def test_a_plan_that_is_not_met_is_only_offered():
    table, nearest = Table(), Plan((1,), Pace.QUICK, met=False)
    table.say("other", work=Work("constraint", plan=nearest))
    assert (table.state.skipped, table.state.pace, table.state.seminar.offer) == ((), Pace.FULL, nearest)


def seated(seed=0, chance=1.0, **seats):
    """A table whose first speaker is the Challenger, with changes to some seats."""
    changed = tuple(replace(seat, **seats.get(seat.role, {})) for seat in SEATS)
    rules = Rules(interjection_chance=chance)
    table = Table(setup=Setup(changed, dict.fromkeys(range(3), QUEUE), rules, chair=SUMMARIZER))
    table.state = table.state.arranged(seed=seed)
    return table


def grounds(role, kind, cause="support", strength=0.2, unit=0):
    return ReasonToReact(role, kind, cause, strength, "s-1", unit)


def reactions_to(table, *reasons):
    table.send(Continued())
    return act(table, Spoke(table.state.speaking, (), grounds=reasons))


def test_the_chance_is_the_base_plus_traits_plus_a_fifth_of_the_relationship():
    def share(**seat):
        tables = [seated(seed, 0.15, **{SPOTTER: seat}) for seed in range(1000)]
        return sum(bool(reactions_to(table, grounds(SPOTTER, "objection"))) for table in tables) / 1000

    assert share() == pytest.approx(0.15, abs=0.04)
    assert share(traits={"objection": 0.25}, relationships={CHALLENGER: -1}) == pytest.approx(0.6, abs=0.04)


def test_there_is_no_interjection_without_grounds_or_when_muted_or_interrupted():
    assert reactions_to(seated()) == []
    muted, interrupted = seated(), seated()
    muted.send(Muted(True))
    assert reactions_to(muted, grounds(SPOTTER, "objection")) == []
    interrupted.send(Continued())
    interrupted.send(MessageSent("wait"))
    interrupted.send(Spoke(interrupted.state.speaking, (), grounds=(grounds(SPOTTER, "objection"),)))
    assert interrupted.state.agenda == ()


@pytest.mark.parametrize(("relationship", "kind"), [(0.8, "acclamation"), (-0.8, "objection")])
def test_allies_acclaim_and_rivals_object_and_the_speaker_takes_note(relationship, kind):
    table = seated(**{SPOTTER: {"relationships": {CHALLENGER: relationship}}})
    (cue,) = reactions_to(table, grounds(SPOTTER, "objection"), grounds(SPOTTER, "acclamation"))
    assert (cue.reaction.kind, cue.reaction.source, cue.reaction.target) == (kind, SPOTTER, CHALLENGER)
    assert reactions.standing(table.state, CHALLENGER, SPOTTER) == pytest.approx(relationship / 8)


@pytest.mark.parametrize(("register", "most"), [("collegial", 1), ("debate", 3)])
def test_a_unit_has_one_interjection_and_more_in_debate_and_none_is_a_turn(register, most):
    table = seated()
    table.send(RegisterChanged(register))
    heard = [cue for _ in range(4) for cue in reactions_to(table, grounds(EXPLAINER, "acclamation"))]
    assert len(heard) == most
    assert (table.go(), table.state.place.unit) == ([EXPLAINER], 0)


@pytest.mark.parametrize(("kind", "responds"), [("objection", True), ("acclamation", False)])
def test_an_intense_interjection_gets_a_response_unless_it_acclaims(kind, responds):
    table = seated(**{SPOTTER: {"relationships": {CHALLENGER: 1}}})
    cues = reactions_to(table, grounds(SPOTTER, kind, strength=1))
    assert [cue.role for cue in cues] == [SPOTTER, CHALLENGER][: 1 + responds]


@pytest.mark.parametrize(("unit", "upheld"), [(2, True), (0, False)])
def test_the_chair_upholds_a_point_against_a_quote_from_ground_not_yet_covered(unit, upheld):
    table = seated()
    cues = reactions_to(table, grounds(SPOTTER, "procedural", "outside_unit", unit=unit))
    assert [cue.role for cue in cues] == [SPOTTER, SUMMARIZER, CHALLENGER]
    assert cues[1].reaction.upheld is upheld
    assert (reactions.standing(table.state, SPOTTER, SUMMARIZER) > 0) is upheld


def test_a_faction_reacts_as_one_only_in_the_way_that_it_stands():
    rivals = {"faction": "left", "relationships": {CHALLENGER: -0.6}}

    def choruses(kind):
        tables = [seated(seed, **{SPOTTER: rivals, EXPLAINER: rivals}) for seed in range(20)]
        drawn = [reactions_to(table, grounds(SPOTTER, kind))[0].reaction for table in tables]
        return {(reaction.kind, reaction.chorus) for reaction in drawn}

    assert choruses("objection") == {("objection", ()), ("collective", (EXPLAINER,))}
    assert choruses("acclamation") == {("acclamation", ())}


@pytest.mark.parametrize(("muted", "roles"), [(False, [SPOTTER, SUMMARIZER, CHALLENGER]), (True, [SPOTTER])])
def test_a_contradicted_claim_is_a_point_of_order_and_is_corrected_even_when_muted(muted, roles):
    cues = act(seated(), Muted(muted), ContradictionFound(SPOTTER, "a claim", "s-1", speaker=CHALLENGER))
    assert [cue.role for cue in cues] == roles


@pytest.mark.parametrize("event", [Jumped(1), Replanned(Plan((1,), Pace.QUICK))])
def test_a_part_that_was_left_out_can_still_be_studied_after_the_end(event):
    table = Table(units=2)
    act(table, Replanned(Plan((0,), Pace.QUICK)), Continued(), Continued())
    assert table.state.ended
    assert [cue.unit for cue in act(table, event, Continued(), Continued())] == [1]
    assert table.state.ended
