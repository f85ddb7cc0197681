"""What a socket is sent while a model words a reply."""

import json
import threading

import pytest

from dialogue.floor import speaking
from tests.dialogue.talk import DEFINITION, FALSE_CLAIM, agree, classmate, open_tab
from tests.inference.mock_server import retelling
from tests.site import WAIT_SECONDS

QUESTION = "What is a correlation?"
SOUND = "A correlation means that two quantities tend to vary together."


@pytest.fixture
def tab(no_worker, session, site, model, student):
    agree(student)
    with open_tab(site, session) as tab:
        yield tab


@pytest.fixture
def free_the_model(tab, session, site, model, settings, monkeypatch):
    """A classmate holds the provider's one slot until this is called."""
    settings.RQSM_LLM_MAX_CONCURRENT = 1
    monkeypatch.setattr(speaking, "WAIT_SECONDS", 0.2)
    taken, freed = threading.Event(), threading.Event()

    def hold(request):
        taken.set()
        freed.wait(WAIT_SECONDS)
        return retelling(request)

    model.script(hold, SOUND)
    with open_tab(site, classmate(session.reading)) as other:
        other.send("continue")
        assert taken.wait(WAIT_SECONDS)
        yield freed.set
        freed.set()
        other.until_said(1)


def ask(tab):
    """The number of the message, and the reply."""
    tab.send("message", text=QUESTION)
    (reply,) = tab.until_said(1)
    return next(order for order, entry in tab.entries.items() if entry["kind"] == "message"), reply


def test_the_passage_comes_before_any_words(tab, model):
    model.script(f"{SOUND} It lets us predict what we will see.")
    _, reply = ask(tab)
    passage, first, *_ = (frame["entry"] for frame in tab.frames if frame["type"] == "words")
    assert not passage["text"] and DEFINITION in [cited["quote"] for cited in passage["citations"]]
    assert first["text"].endswith(SOUND) and not first["finished"]
    assert reply["text"].startswith(first["text"]) and reply["voice"] == "generative"


def test_a_sentence_that_fails_its_check_is_in_no_frame_and_nor_is_what_follows(tab, model):
    model.script(f"{SOUND} {FALSE_CLAIM} Zebras are a correlation of stripes.")
    _, reply = ask(tab)
    frames = json.dumps(tab.frames)
    assert SOUND in frames and "is not a tendency" not in frames and "Zebras" not in frames
    assert DEFINITION in reply["text"] and "did not pass" in reply["fallback"]


def test_a_busy_model_gives_a_quote_and_explain_has_it_worded_after_all(tab, free_the_model):
    message, quoted = ask(tab)
    assert (quoted["voice"], quoted["may_explain"]) == ("quoting", True)
    assert DEFINITION in quoted["text"] and "busy" in quoted["fallback"]
    assert f'data-explain="{message}"' in quoted["html"]
    tab.send("explain", message=message)
    tab.until(lambda frame: frame["type"] == "words" and frame["entry"]["order"] > quoted["order"])
    free_the_model()
    worded = tab.until_said(2)[1]
    assert (worded["voice"], worded["role"], worded["may_explain"]) == ("generative", quoted["role"], False)
    assert SOUND in worded["text"]


@pytest.mark.parametrize(("action", "fields"), [("continue", {}), ("message", {"text": "thanks"})])
def test_going_on_gives_up_waiting_for_an_explanation(tab, free_the_model, action, fields):
    message, quoted = ask(tab)
    tab.send("explain", message=message)
    tab.until(lambda frame: frame["type"] == "words" and frame["entry"]["order"] > quoted["order"])
    tab.send(action, **fields)
    again = tab.until_said(2)[1]
    assert (again["voice"], again["may_explain"]) == ("quoting", True)


def test_a_reply_cannot_be_explained_once_the_panel_has_gone_on(tab, free_the_model):
    message, _ = ask(tab)
    tab.send("message", text="thanks")
    tab.until_said(2)
    tab.send("explain", message=message)
    assert "gone on" in tab.until_type("refused")["message"]


def test_the_reading_is_quoted_when_a_check_cannot_be_made(tab, model, monkeypatch):
    def fail(self, sentence):
        raise OSError("The encoder could not be fetched.")

    monkeypatch.setattr("dialogue.voices.checking.Checker.check", fail)
    model.script(SOUND)
    _, reply = ask(tab)
    assert DEFINITION in reply["text"] and "could not be checked" in reply["fallback"]


def test_only_a_message_that_was_answered_can_be_explained(tab):
    tab.send("explain", message=7)
    assert "not been answered" in tab.until_type("refused")["message"]
