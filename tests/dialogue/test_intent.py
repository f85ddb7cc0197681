import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dialogue.listening.intent import Heard, classify
from dialogue.listening.model import LABELS, WEIGHTS, IntentModel, data_digest, labelled_examples
from roles.spec import Tuning

ACTED_ON = Tuning().confidence_threshold
REFIT = "run `python -m dialogue.listening.training`"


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


def test_a_request_after_a_long_pasted_passage_is_heard():
    passage = "The river carries silt to the delta, where it settles in layers. " * 200
    assert classify(f"{passage} Can you summarize that?").intent == "summary_request"


def test_a_blank_message_asks_for_nothing():
    assert classify(" \n").intent == "other"


def test_a_panels_phrase_takes_effect_and_leaves_other_messages_alone():
    phrases = {"example_request": ["to the bedside"], "objection": [], "retired_intent": ["sum it up"]}
    assert classify("To the bedside!").intent != "example_request"
    assert classify("To the bedside!", phrases) == Heard("example_request", 1.0)
    assert classify("sum it up", phrases) == classify("sum it up")


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text(st.characters()))
def test_any_text_gets_the_same_intent_every_time(text):
    heard = classify(text)
    assert heard.intent in LABELS
    assert 0 < heard.confidence <= 1
    assert classify(text) == heard


def test_the_weights_were_fitted_on_the_present_examples():
    assert IntentModel.load(WEIGHTS).digest == data_digest(), REFIT


def test_the_weights_fit_the_present_features():
    sample = labelled_examples()[::20]
    right = sum(classify(message).intent == intent for message, intent in sample)
    assert right >= 0.97 * len(sample), REFIT


def test_no_example_is_listed_twice():
    messages = [message.lower() for message, _ in labelled_examples()]
    assert len(set(messages)) == len(messages)


def test_listening_loads_neither_torch_nor_scikit_learn():
    script = (
        "import sys; from dialogue.listening.intent import warm_up; warm_up();"
        "sys.exit(bool({'torch', 'sklearn'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
