from dataclasses import replace

import pytest

from dialogue.voices.brief import Said
from dialogue.voices.generative import build_prompt
from inference.chat import estimate_prompt
from tests.dialogue.generative.bees import make_reading

ROLES = ("Explainer", "Challenger", "Summarizer", "Example-Generator")
PADDING = "Some more words fill out the turn here. " * 10


def session(rounds, rounds_per_topic=4):
    """Each round is a question and four turns, with a position, padding and an argument."""
    history = []
    for number in range(rounds):
        place = (0, number, number // rounds_per_topic)
        history.append(Said("", f"Question {number} is on my mind?", *place))
        for role in ROLES:
            position = f"Position {number} of the {role} is clear."
            argument = f"It holds because of reason {number}."
            history.append(Said(role, f"{position} {PADDING}{argument} Agreed?", *place))
    return tuple(history)


def conversation(brief, history, context_tokens=4096):
    turn = build_prompt(replace(brief, history=history), context_tokens=context_tokens).messages[1]["content"]
    return turn.partition("<conversation>\n")[2].partition("\n</conversation>")[0].splitlines()


def in_full(said):
    return f"{said.role or 'Student'}: {said.text}"


def test_recent_rounds_are_whole_earlier_ones_brief_and_earlier_topics_a_sentence(brief):
    history = session(12)
    lines = conversation(brief, history, 16_000)
    assert lines[-10:] == [in_full(said) for said in history[-10:]]
    assert lines[0] == "Earlier, on The dance: Student: Question 0 is on my mind?"
    assert "Student: Question 8 is on my mind?" in lines
    for role in ROLES:
        assert f"{role}: Position 9 of the {role} is clear. It holds because of reason 9." in lines[-11]
    assert "Some more words" not in " ".join(lines[:-10])


@pytest.mark.parametrize("rounds_per_topic", [1, 4, 100])
def test_a_500_turn_session_on_the_largest_unit_fits_4096_tokens(brief, rounds_per_topic):
    sentence = "Foraging honeybees communicate direction and distance through their remarkable dances."
    reading = make_reading({"Long": [sentence] * 50})
    history = session(100, rounds_per_topic)
    brief = replace(
        brief, reading=reading, unit=reading.units[0], history=history, message="Why do bees dance?"
    )
    prompt = build_prompt(brief, context_tokens=4096)
    assert (len(history), brief.unit.word_count) == (500, 500)
    assert estimate_prompt(prompt.messages) + prompt.max_tokens <= 4096
    opener = history[-5 * rounds_per_topic]
    assert all(in_full(said) in prompt.messages[1]["content"] for said in (opener, history[-1]))


@pytest.mark.parametrize("context_tokens", range(1400, 4200, 173))
def test_any_window_that_holds_what_is_never_cut_is_respected(brief, context_tokens):
    brief = replace(brief, history=session(30), message="What is propolis?")
    prompt = build_prompt(brief, context_tokens=context_tokens)
    assert estimate_prompt(prompt.messages) + prompt.max_tokens <= context_tokens


def test_the_role_the_opening_question_the_latest_message_and_the_unit_are_never_cut(brief):
    prefix, turn = build_prompt(replace(brief, history=session(8)), context_tokens=100).messages
    assert brief.role.system_prompt in turn["content"]
    assert all(sentence.text in prefix["content"] for sentence in brief.unit.sentences)
    assert conversation(brief, session(8), 100) == [f"Student: Question {n} is on my mind?" for n in (4, 7)]


@pytest.mark.parametrize("turns", [0, 3])
def test_the_panel_limits_how_many_turns_are_given_in_full(brief, turns):
    panel = replace(brief.panel, tuning=replace(brief.panel.tuning, context_turns=turns))
    assert sum(PADDING in line for line in conversation(replace(brief, panel=panel), session(3))) == turns


def test_a_large_window_does_not_make_every_turn_dear(brief):
    prompt = build_prompt(replace(brief, history=session(100, 100)), context_tokens=1_000_000)
    assert estimate_prompt(prompt.messages) < 4096


def test_the_message_being_answered_is_not_told_twice(brief):
    history = (Said("Explainer", "Bees dance.", 0, 0, 0), Said("", "Why?", 0, 1, 0))
    assert conversation(replace(brief, message="Why?"), history) == ["Explainer: Bees dance."]


def test_room_is_kept_spare_for_a_language_that_takes_more_tokens(brief):
    prompt = build_prompt(replace(brief, history=session(30), language="de"), context_tokens=2500)
    assert estimate_prompt(prompt.messages) <= 1500
