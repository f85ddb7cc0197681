import random

import pytest

from dialogue.listening.intent import Heard
from dialogue.listening.requests import read_request
from dialogue.listening.routing import Route, is_new_topic, route
from dialogue.voices.brief import Said
from roles.defaults import default_panel
from roles.spec import PanelSpec, RoleSpec
from tests.documents.rhetoric.texts import sample

UNSURE = Heard("other", 0.5)
TOLD = (
    Said("Explainer", "Begin here:\n\n“Tides follow the pull of the Moon on the sea.”", 0, 0, 0),
    Said("Summarizer", "In brief:\n\n“Coasts shape the height. Do they shape the rhythm?”", 0, 0, 0),
)
ASKED = (*TOLD, Said("Challenger", "“Tables are always right.”\n\nWhen would a table fail?", 0, 0, 0))


def routed(text, history=ASKED, heard=UNSURE, panel=None, **options):
    return route(text, heard=heard, panel=panel or default_panel(), history=history, threshold=0.7, **options)


@pytest.mark.parametrize(
    ("text", "role", "rest"),
    [
        ("Explainer, what is a tide?", "explainer", "what is a tide?"),
        ("what is a tide, explaner?", "explainer", "what is a tide?"),
        ("so @summ what now", "summarizer", "so what now"),
        ("Spotter: is § 3 wrong?", "misconception-spotter", "is § 3 wrong?"),
        ("example generator can you help", "example-generator", "can you help"),
        ("I liked the Summarizer. Challenger, did you?", "challenger", "I liked the Summarizer. did you?"),
        ("Challenger?", "challenger", "Challenger?"),
    ],
)
def test_an_address_outranks_a_confident_intent_and_is_cut_from_the_message(text, role, rest):
    assert routed(text, heard=Heard("clarification", 1.0)) == Route("addressed", role, rest)


@pytest.mark.parametrize(
    "text",
    ["Explain, please", "Summarise: tides", "Example, please", "The Explainer was clear", "me@explainer.org"],
)
def test_a_verb_or_a_mention_is_no_address(text):
    assert routed(text).how != "addressed"


def test_a_short_name_that_two_roles_share_addresses_neither():
    panel = PanelSpec("Two", (RoleSpec("a", "Senior Critic"), RoleSpec("b", "Junior Critic")))
    assert routed("Critic, why?", panel=panel).how != "addressed"
    assert routed("Junior, why?", panel=panel) == Route("addressed", "b", "why?")


@pytest.mark.parametrize(
    ("text", "history", "how", "role"),
    [
        ("during a storm", ASKED, "answer", "challenger"),
        ("I agree with the Explainer", ASKED, "reference", "explainer"),
        ("so they follow the pull of the Moon, neat", ASKED, "reference", "explainer"),
        ("what do you all think?", ASKED, "panel", ""),
        ("@explainer @challenger who is right?", ASKED, "panel", ""),
        ("my uncle keeps a boat in a harbour that dries out", TOLD, "unclear", ""),
        ("during a storm", TOLD, "remark", "summarizer"),
        ("thanks!", ASKED, "remark", "challenger"),
        ("thanks!", (), "remark", ""),
    ],
)
def test_with_no_clear_intent_the_context_decides(text, history, how, role):
    assert routed(text, history) == Route(how, role, text)


def test_a_question_is_closed_once_the_student_has_spoken():
    history = (*ASKED, Said("", "storms", 0, 1, 0), Said("Challenger", "Just so.", 0, 1, 0))
    assert routed("during a storm", history).how == "remark"


def test_an_intent_outranks_an_open_question_only_when_it_is_made_outright():
    heard = Heard("example_request", 0.9)
    assert routed("give me an example", heard=heard).how == "intent"
    assert routed("maybe in a storm?", heard=heard).how == "answer"
    assert routed("maybe in a storm?", heard=Heard("example_request", 1.0)).how == "intent"


@pytest.mark.parametrize(
    ("language", "text"),
    [("es", "¿Qué opináis todos?"), ("de", "Was meint ihr dazu?"), ("fi", "thoughts, everyone?")],
)
def test_a_course_hears_its_own_language_and_english(language, text):
    assert routed(text, language=language).how == "panel"


@pytest.mark.parametrize(
    ("text", "is_new"),
    [
        ("What is external validity?", True),
        ("Different question: who wrote this?", True),
        ("What is a confounder?", False),
        ("and why is that?", False),
        ("give me an example", False),
        ("my dog barks when the post comes", False),
    ],
)
def test_a_topic_is_new_when_it_asks_about_what_is_not_in_view(text, is_new):
    assert is_new_topic(text, sample(), sample().units[1], ()) is is_new


def test_no_jumble_of_names_and_cues_breaks_listening():
    pieces = ["Explainer", "@", "@chall", "§", ",", "?", "compare", "and", "vs", "only", "chapter", "½", "²"]
    pieces += ["what", "is", "it", "add", "minutes", "I have", "\x00", "\ud800", "İ", "\n", "-", "bias", "’"]
    draw = random.Random(0)
    keys = {"", *(role.key for role in default_panel().roles)}
    for _ in range(500):
        text = draw.choice([" ", ""]).join(draw.choices(pieces, k=draw.randrange(9)))
        assert routed(text).role in keys
        assert all(read_request(text, comparing=True, panel=default_panel()).items)
