import pytest

from dialogue.moves.move import Quotation
from dialogue.moves.trimming import trimmed
from dialogue.understanding.requests import Constraint
from tests.dialogue.study import PITFALLS, RESULT, Study, bees
from tests.documents.rhetoric.texts import reading, sample, sentence_starting


@pytest.fixture
def study():
    study = Study(PITFALLS, first="explain")
    study.go()
    study.go()
    return study


def test_a_question_about_a_role_is_answered_from_its_turn(study):
    reply = study.say("what did the Explainer mean?")
    assert reply.says("about.own_explain") and set(reply.cited) <= set(study.entries[0].cited)


def test_a_student_can_ask_what_they_said(study):
    assert study.say("what did I ask?").says("about.no_message")
    assert "“what did I ask?”" in study.say("what did I just say?").text


def test_there_is_nothing_to_look_back_on_at_the_start():
    assert Study().say("why did you say that?").says("about.nothing")


def test_a_goal_is_noted(study):
    assert study.say("My goal is to design a trial").says("noted.goal")


def test_a_turn_is_redone_within_its_constraint():
    def redone(message):
        study = Study(RESULT, first="summarize")
        return set(study.go().quotes), set(study.say(message).quotes)

    before, after = redone("shorter please")
    assert after < before
    before, after = redone("longer answers please")
    assert after - before


def test_a_turn_is_redone_without_its_maths():
    words = "The area of a circle grows with the square of its radius."
    study = Study(reading=reading(f"The area of a circle is A = πr². {words}"), first="summarize")
    study.go()
    assert study.say("no maths please").quotes == [words]


def test_a_standing_constraint_trims_a_turn_but_never_empties_it():
    size, replication, maths = (
        sentence_starting(sample(), start) for start in ("The effect size", "Replication is", "By convention")
    )
    body = (Quotation(None, (size, replication, maths)),)
    for constraint in (Constraint(shorter=True), Constraint(no_maths=True)):
        assert trimmed(body, constraint, set()) == (Quotation(None, (size, replication)),)
    assert trimmed(body, Constraint(minutes=5), set()) == body
    only_maths = (Quotation(None, (maths,)),)
    assert trimmed(only_maths, Constraint(no_maths=True), set()) == only_maths


def test_a_short_answer_keeps_the_sentence_that_answers():
    quotes = Study(reading=bees()).say("Who won a Nobel Prize for decoding the dance? Keep it short.").quotes
    assert len(quotes) <= 2 and quotes[0].startswith("Karl von Frisch")


def test_a_plan_that_falls_short_says_so(study):
    reply = study.say("I have one minute")
    assert reply.says("plan.nearest") and reply.says("plan.titles") and study.state.seminar.offer
