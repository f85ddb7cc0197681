import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from dialogue.understanding.classifier import ACTS, Heard, classify
from dialogue.understanding.classifier.features import tidied, words_of
from dialogue.understanding.classifier.model import (
    LABELS,
    WEIGHTS,
    Model,
    data_digest,
    labelled_examples,
)
from roles.spec import Tuning

ACTED_ON = Tuning().confidence_threshold
HELD_OUT = yaml.safe_load((Path(__file__).parents[3] / "benchmarks/data/listening.yaml").read_text("utf-8"))
REFIT = "run `python -m dialogue.understanding.classifier.training`"


@pytest.mark.parametrize(
    ("message", "intent"),
    [
        ("give me an example", "example_request"),
        ("I disagree", "objection"),
        ("sum it up", "summary_request"),
        ("I don't understand", "clarification"),
        ("I DON’T UNDERSTAND!!", "clarification"),
        ("next section", "topic_pivot"),
        ("tell me more", "depth_request"),
        ("thanks", "other"),
        ("could u give me an exmple of a glacier", "example_request"),
        ("I've had plenty of examples, what are the key points?", "summary_request"),
        ("no recap please, take me to the chapter on tides", "topic_pivot"),
        ("lovely example, thank you", "other"),
    ],
)
def test_a_request_is_heard_with_enough_confidence_to_act(message, intent):
    heard = classify(message)
    assert heard.intent == intent
    assert heard.confidence >= ACTED_ON


@pytest.mark.parametrize(
    "question", ["When did the canal open?", "Who built the first lighthouse?", "Why do glaciers move?"]
)
def test_a_question_about_the_reading_is_a_request_to_explain(question):
    assert classify(question).intent in {"clarification", "depth_request"}


@pytest.mark.parametrize(
    ("message", "act"),
    [
        ("why do glaciers move", "question"),
        ("is a glacier the same as an ice sheet?", "question"),
        ("My aunt dug a well on her land. Would that count as mining?", "question"),
        ("thanks! what is a moraine", "question"),
        ("why did they melt?", "follow_up"),
        ("and in the tropics?", "follow_up"),
        ("I still don't get that", "request"),
        ("i think glaciers move because of their weight", "view"),
        ("so a moraine is a pile of rock, right?", "view"),
        ("because it's colder", "view"),
        ("what is this whole reading about?", "overview"),
        ("just give me the answer please", "stuck"),
        ("could I get a hint", "hint"),
        ("will this be on the exam?", "course"),
        ("who wrote this text?", "author"),
        ("please quiz me on glaciers", "quiz"),
        ("please stop the quiz", "leave"),
        ("please stop interrupting each other", "mute"),
    ],
)
def test_what_a_student_is_doing_is_heard(message, act):
    assert classify(message).act == act


@pytest.mark.parametrize(
    "question",
    [
        "who wrote War and Peace?",
        "what is a blood test for",
        "why did China use exams to pick officials?",
        "what does a mountain guide do",
    ],
)
def test_a_question_about_authors_or_tests_as_subject_matter_stays_a_question(question):
    assert classify(question).act == "question"


@pytest.mark.parametrize(
    ("part", "label", "confidence"), [("intents", "intent", "confidence"), ("acts", "act", "act_confidence")]
)
def test_held_out_messages_are_mostly_heard_rightly_and_the_confidence_says_how_often(
    part, label, confidence
):
    heard = [(classify(message), truth) for truth, group in HELD_OUT[part].items() for message in group]
    accuracy = sum(getattr(one, label) == truth for one, truth in heard) / len(heard)
    expected = sum(getattr(one, confidence) for one, _ in heard) / len(heard)
    assert accuracy >= 0.85
    assert expected == pytest.approx(accuracy, abs=0.08)


def test_no_held_out_message_is_an_example():
    examples = {tuple(words_of(tidied(example.message))) for example in labelled_examples()}
    held_out = [message for part in HELD_OUT.values() for group in part.values() for message in group]
    assert [text for text in held_out if tuple(words_of(tidied(text))) in examples] == []


def test_a_request_after_a_long_pasted_passage_is_heard():
    passage = "The river carries silt to the delta, where it settles in layers. " * 200
    assert classify(f"{passage} Can you summarize that?").intent == "summary_request"


def test_a_blank_message_asks_for_nothing():
    assert classify(" \n") == Heard("other", 1.0, "assent", 1.0)


def test_a_panels_phrase_takes_effect_and_leaves_other_messages_alone():
    phrases = {"example_request": ["to the bedside"], "objection": [], "retired_intent": ["sum it up"]}
    assert classify("To the bedside!").intent != "example_request"
    assert classify("To the bedside!", phrases) == Heard("example_request", 1.0, "request", 1.0)
    assert classify("sum it up", phrases) == classify("sum it up")


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text(st.characters()))
def test_any_text_is_heard_the_same_way_every_time(text):
    heard = classify(text)
    assert heard.intent in LABELS
    assert heard.act in ACTS
    assert 0 < heard.confidence <= 1
    assert 0 < heard.act_confidence <= 1
    assert classify(text) == heard


def test_the_weights_were_fitted_on_the_present_examples():
    assert Model.load(WEIGHTS).digest == data_digest(), REFIT


def test_the_weights_fit_the_present_features():
    sample = labelled_examples()[::20]
    right = sum(classify(example.message).intent == example.intent for example in sample)
    assert right >= 0.97 * len(sample), REFIT


def test_no_example_is_listed_twice():
    messages = [example.message.lower() for example in labelled_examples()]
    assert len(set(messages)) == len(messages)


def test_listening_loads_neither_torch_nor_scikit_learn():
    script = (
        "import sys; from dialogue.understanding.classifier import warm_up; warm_up();"
        "sys.exit(bool({'torch', 'sklearn'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
