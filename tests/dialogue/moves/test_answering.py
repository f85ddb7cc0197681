from dataclasses import replace

import pytest

from dialogue.engine.events import MessageSent
from dialogue.engine.meaning import Act
from dialogue.engine.state import Pace
from tests.dialogue.study import DISTANCE, METHOD, PROPOLIS, Scripted, Study, bees
from tests.documents.rhetoric.texts import sample, sentence_starting

SCOUT = "A scout is a worker that inspects hollow trees for a new home."


@pytest.fixture
def study():
    return Study(reading=bees())


@pytest.mark.parametrize(
    ("message", "start"),
    [
        ("what does external validity mean?", "External validity is"),
        ("how was the case against smoking built?", "The case against smoking"),
        ("give me an example of reverse causation", "For instance, neighbourhoods"),
        ("tell me more about replication", "Replication is"),
        ("summarize the part on p-values", "The p-value is"),
    ],
)
def test_a_subject_is_answered_from_the_whole_reading_and_located(message, start):
    reply, sentence = Study(METHOD).say(message), sentence_starting(sample(), start)
    assert sentence.text in reply.quotes and sample().units[sentence.unit].title in reply.prose


def test_one_terms_definition_is_not_given_for_another():
    assert Study(METHOD).say("what is a placebo?").says("answer.defined")
    nearest = Study(METHOD).say("what is a nocebo treatment?")
    assert "A placebo is" in nearest.text and not nearest.says("answer.defined")


def test_a_difference_gets_both_definitions():
    text = Study(METHOD).say("what's the difference between a cause and a correlation?").text
    assert "A correlation is a tendency" in text and "A cause is something" in text


def test_with_no_model_a_passage_is_offered_as_the_nearest_and_with_one_as_the_answer():
    question = "how do bees tell how far away the food is?"
    assert Study(reading=bees()).say(question).says("answer.nearest")
    reply = Study(reading=bees()).say(question, Scripted(chances=[1.0]))
    assert DISTANCE in reply.quotes and reply.covered


@pytest.mark.parametrize("before", [[], ["shorter please"]])
def test_three_reasons_get_all_three(study, before):
    for message in before:
        study.say(message)
    quotes = study.say("What are the three reasons that colonies swarm?").quotes
    assert [quote.split(",")[0] for quote in quotes] == ["First", "Second", "Finally"]


@pytest.mark.parametrize("style", ["", " Keep it short."])
def test_two_questions_get_two_answers(study, style):
    if style:
        study.say(style)
    assert {PROPOLIS, SCOUT} <= set(study.say("What is propolis? What is a scout?").quotes)


def test_of_several_questions_the_one_that_is_not_covered_is_named(study):
    reply = study.say("What is propolis? Who won the 1966 World Cup?")
    assert (
        PROPOLIS in reply.quotes and "nothing in the reading for “Who won the 1966 World Cup?”" in reply.prose
    )


def test_a_follow_up_is_answered_on_the_same_subject(study):
    study.say("what is propolis?")
    assert "cold draught" in study.say("why does it matter?").text


@pytest.mark.parametrize(("message", "unit"), [("what is rule 3?", 2), ("summarize page 2", 1)])
def test_a_part_or_a_page_is_summed_up_where_the_student_stands(study, message, unit):
    reply = study.say(message)
    assert {each.unit for each in reply.speech.citations} == {unit} and study.state.unit == 0


def test_a_page_that_is_not_there_is_called_that(study):
    reply = study.say("summarize page 40")
    assert reply.says("answer.no_place") and not reply.covered


@pytest.mark.parametrize(
    "message", ["who painted the Sistine Chapel?", "give me an example of photosynthesis"]
)
def test_what_the_reading_does_not_cover_is_called_that(message):
    reply = Study(METHOD).say(message)
    assert reply.says("answer.uncovered") and not reply.cited and not reply.covered


def test_a_question_beyond_an_excerpt_is_told_where_the_answer_is_and_no_more():
    reply = Study(reading=bees(), units=(0,), is_excerpt=True).say("what is propolis?")
    assert "Prepare for Winter" in reply.prose and not reply.cited


def test_a_what_if_rests_on_the_reading_and_marks_where_that_ends(study):
    reply = study.say("What if the workers stopped shivering in winter?")
    assert "Workers shiver" in reply.text and reply.says("what_if.cannot")


def test_the_author_is_named_where_the_file_names_one(study):
    assert study.say("Who wrote this?").says("social.no_author")
    assert "Eva Crane" in Study(reading=replace(bees(), byline="Eva Crane")).say("Who wrote this?").text


@pytest.mark.parametrize("message", ["What do I need to know for Friday?", "give me a study guide"])
def test_asking_what_to_know_leads_to_the_study_guide(study, message):
    reply = study.say(message)
    assert reply.move == "guide" and reply.says("social.guide") and reply.cited


@pytest.mark.parametrize(
    ("message", "key"),
    [("thanks!", "social.thanks"), ("hello", "social.greeting"), ("when is the exam?", "social.course")],
)
def test_small_talk_gets_a_short_answer(study, message, key):
    reply = study.say(message)
    assert reply.says(key) and len(reply.text.split()) < 30


def test_help_helps(study):
    assert study.say("/help", act=Act.HELP).says("social.help")


def test_plain_words_do_what_commands_do(study):
    assert study.say("speed up").says("social.faster") and study.state.pace == Pace.STANDARD
    assert study.say("Quiz me").move == "ask" and study.state.mode == "quiz"
    assert study.say("stop the quiz").says("leaving.resume") and study.state.mode == "panel"


@pytest.mark.parametrize(
    ("message", "replies"),
    [("my uncle keeps a boat in a harbour that dries out", 1), ("hmm", 1), ("what do you all think?", 2)],
)
def test_a_message_gets_one_reply_unless_it_asks_the_panel(study, message, replies):
    study.go()
    said = study.send(MessageSent(message))
    assert len({entry.cue.role for entry in said}) == len(said) == replies
