import random
from dataclasses import replace

import pytest

from dialogue.understanding.addressing import Address, address_of
from dialogue.understanding.requests import read_request
from dialogue.understanding.scene import Said, Scene
from roles.defaults import default_panel
from roles.spec import PanelSpec, RoleSpec
from tests.dialogue.study import bees

SPOKEN = (Said("explainer", "Bees dance.", 0), Said("summarizer", "They do.", 0))


def addressed(text, **changed):
    return address_of(text, replace(Scene(bees(), bees().units[0], default_panel(), "en", SPOKEN), **changed))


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
def test_an_address_names_its_role_and_is_cut_from_the_message(text, role, rest):
    assert addressed(text) == Address("addressed", role, rest)


@pytest.mark.parametrize(
    "text",
    ["Explain, please", "Summarise: tides", "Example, please", "The Explainer was clear", "me@explainer.org"],
)
def test_a_verb_or_a_mention_is_no_address(text):
    assert addressed(text).route != "addressed"


def test_a_short_name_that_two_roles_share_addresses_neither():
    panel = PanelSpec("Two", (RoleSpec("a", "Senior Critic"), RoleSpec("b", "Junior Critic")))
    assert addressed("Critic, why?", panel=panel).route != "addressed"
    assert addressed("Junior, why?", panel=panel) == Address("addressed", "b", "why?")


def test_only_a_role_that_has_spoken_can_be_referred_to():
    text = "I agree with the Explainer"
    assert addressed(text) == Address("reference", "explainer", text)
    assert addressed(text, history=()).route == ""


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "what do you all think?"),
        ("en", "@explainer @challenger who is right?"),
        ("es", "¿Qué opináis todos?"),
        ("de", "Was meint ihr dazu?"),
        ("fi", "thoughts, everyone?"),
    ],
)
def test_the_panel_is_asked_in_the_courses_language_or_in_english(language, text):
    assert addressed(text, language=language).route == "panel"


def test_no_jumble_of_names_and_cues_breaks_listening():
    pieces = ["Explainer", "@", "@chall", "§", ",", "?", "compare", "and", "vs", "only", "chapter", "½", "²"]
    pieces += ["what", "is", "it", "add", "minutes", "I have", "\x00", "\ud800", "İ", "\n", "-", "bias", "’"]
    draw = random.Random(0)
    keys = {"", *(role.key for role in default_panel().roles)}
    for _ in range(500):
        text = draw.choice([" ", ""]).join(draw.choices(pieces, k=draw.randrange(9)))
        assert addressed(text).role in keys
        assert all(read_request(text, comparing=True, panel=default_panel()).items)
