from itertools import pairwise

import pytest

from tests.dialogue.study import METHOD, Study
from tests.documents.rhetoric.texts import sample, sentence_starting

CLAIM = "Random assignment works because a coin knows nothing about the person it is tossed for."


@pytest.fixture
def study():
    """The challenger has just quoted CLAIM."""
    study = Study(METHOD, first="challenge")
    assert study.go().quotes == [CLAIM]
    return study


def test_not_understanding_unpacks_the_last_quote_with_its_term(study):
    first, second = study.say("I don't understand").quotes
    assert first == CLAIM and second.startswith("Random assignment means")


def test_disagreeing_gets_the_claim_and_the_readings_reason(study):
    quoted = study.say("I disagree").quotes
    assert quoted[0] == CLAIM and quoted[1].startswith("Wealth, sleep, health")


def test_an_objection_in_the_students_words_finds_the_claim_that_it_is_about(study):
    reply = study.say("no way, a big enough sample removes any bias")
    assert "A larger sample reduces" in reply.text and reply.verdict != "right"


@pytest.mark.parametrize(
    ("message", "spent"),
    [
        ("I don't understand", "clarify.spent"),
        ("I disagree", "object.spent"),
        ("Go deeper", "deepen.spent"),
        ("Sum it up", "summary.spent"),
        ("Give me an example", "example.none"),
    ],
)
def test_asking_again_gives_something_new_until_the_tutor_says_that_there_is_no_more(study, message, spent):
    replies = []
    while not (reply := study.say(message)).says(spent):
        assert reply.quotes not in replies
        replies.append(reply.quotes)
    assert replies


def test_a_student_who_stays_lost_gets_an_ever_smaller_step_and_never_the_same_words_twice_running(study):
    replies = [study.say("I don't understand") for _ in range(9)]
    assert [reply.steps.move.task.name for reply in replies[:3]] == ["simpler", "analogy", "one_step"]
    assert all(one.text != other.text for one, other in pairwise(replies))


def test_a_request_is_about_the_last_answer(study):
    study.say("what is the effect size?")
    assert "a million students" in study.say("Give me an example").text


def test_a_colourful_request_is_not_taken_for_a_subject(study):
    assert study.say("my brain is melting", intent="clarification").quotes[0] == CLAIM


def test_a_selection_is_the_passage_asked_about_and_stays_in_view(study):
    selected = sentence_starting(sample(), "Extreme results").text
    reply = study.say("Explain this", intent="clarification", selection="luck does\n not repeat")
    assert reply.quotes[0] == study.say("I disagree").quotes[0] == selected


def test_a_summary_of_the_whole_reading_spans_it(study):
    assert len({each.unit for each in study.say("summarize the whole reading").speech.citations}) >= 4


def test_a_pivot_names_where_it_led_or_what_is_on_offer(study):
    moved = study.say("go to the conclusion")
    assert "“Conclusion”" in moved.prose and moved.speech.citations[0].unit == study.state.unit == 5
    offered = study.say("let's move to the bit with sharks")
    assert offered.cue.offered and all(
        sample().units[each].title in offered.prose for each in offered.cue.offered
    )
