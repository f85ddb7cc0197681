import pytest

from dialogue.engine.meaning import Act
from tests.dialogue.study import CONFOUNDER, DISTANCE, OPTIONS, PITFALLS, Study, bees, in_mode, miss


@pytest.fixture
def asked():
    """The Explainer has just asked what a confounder is."""
    study = Study(PITFALLS, first="explain")
    study.go()
    return study


@pytest.mark.parametrize(
    ("view", "opening"),
    [
        ("so a longer waggle run means the food is farther away?", "Yes"),
        ("so a longer waggle run means the food is closer?", "No"),
        ("I think honeybees learn the waggle dance from their older sisters", "I cannot tell"),
    ],
)
def test_a_view_gets_its_verdict_first_and_then_the_passage(view, opening):
    reply = Study(reading=bees()).say(view)
    assert reply.text.startswith(opening) and DISTANCE in reply.quotes


def test_a_view_on_something_else_is_not_called_wrong():
    reply = Study(reading=bees()).say("Interest rates rise in a boom", act=Act.VIEW)
    assert reply.says("verdict.beyond") and reply.verdict == "unsettled"


def test_a_right_answer_to_a_tutors_own_question_is_confirmed_by_that_tutor(asked):
    reply = asked.say("some third thing that affects the cause and also the outcome")
    assert (reply.cue.role, reply.move, reply.verdict, asked.point) == ("explainer", "confirm", "right", None)


def test_a_wrong_answer_in_the_walk_gets_a_hint_before_the_answer(asked):
    hint, answer = asked.say("a kind of fish"), asked.say("a kind of bird")
    assert hint.text.startswith("No") and "____" in hint.text and CONFOUNDER not in hint.text
    assert CONFOUNDER in answer.quotes


def test_a_partly_right_answer_is_told_what_is_missing_and_may_be_built_up():
    study = in_mode("socratic", miss())
    reply = study.say("a third factor")
    assert reply.says("verdict.partly") and "“third factor”" in reply.text and "supposed cause" in reply.text
    assert CONFOUNDER in study.say("it influences the cause and the outcome").text
    assert study.leave().says("leaving.helped")


def test_asking_for_hints_never_brings_the_answer():
    study = in_mode("socratic", miss())
    replies = [study.say("give me a hint") for _ in range(4)]
    assert replies[-1].says("hint.no_more") and not any(reply.cited for reply in replies)
    assert CONFOUNDER in study.say("I give up").quotes


def test_help_without_the_solution_says_where_to_look_and_no_more():
    reply = Study(reading=bees()).say("give me a hint about how the cluster stays warm, not the answer")
    assert reply.move == "hint" and "Prepare for Winter" in reply.text
    assert not reply.cited and "keep the cluster warm" not in reply.text


def test_the_last_two_options_leave_out_one_already_tried():
    study = in_mode("quiz", miss(**OPTIONS))
    assert "“placebo”" in study.say("a").text
    assert study.go().text.endswith("B. confounder\n\nC. control group")


def test_a_right_option_leads_straight_to_the_next_question():
    study = in_mode("quiz", miss(**OPTIONS))
    first = study.point
    assert CONFOUNDER in study.say("b").quotes and study.point not in (None, first)
    assert study.leave().says("leaving.alone")
