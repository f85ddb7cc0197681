import pytest

from dialogue.engine.meaning import Act
from dialogue.evidence import verdicts
from dialogue.evidence.overlap import Overlap
from dialogue.understanding.answers import option_in
from dialogue.understanding.memo import Point
from tests.dialogue.study import CONFOUNDER, DIRECTION, OPTIONS, PROPOLIS, Scripted, Study, bees
from tests.documents.retrieval.texts import reading_in_parts

YIELD = (
    "Planting in rows raises the mean yield of each plant. "
    "The mean yield rises because every plant gets light. The total area that is sown stays the same."
)


@pytest.mark.parametrize("model", [None, Scripted(chances=[1.0], is_built_in=True)])
def test_a_view_that_swaps_a_term_is_not_confirmed_and_is_told_which(model):
    study = Study(reading=reading_in_parts([(("Rows",), "body", YIELD)]))
    reply = study.say("so planting in rows raises the total yield, right?", model)
    assert reply.verdict == "partly" and "“mean yield”" in reply.prose and "“total yield”" in reply.prose


@pytest.mark.parametrize(
    "claim", ["Rows raise the mean yield.", "Rows raise the yield.", "A large area is sown."]
)
def test_a_term_that_is_kept_shortened_or_used_once_is_not_swapped(claim):
    assert Overlap("en").swapped(claim, YIELD) == ()


def test_the_built_in_model_confirms_nothing_by_itself():
    sure = Scripted(chances=[1.0], is_built_in=True)
    assert (
        Study(reading=bees()).say("so the waggle dance is done mostly at noon, right?", sure).verdict
        != "right"
    )


@pytest.mark.parametrize(
    ("message", "claim"),
    [
        ("I think no workers shiver in winter", "No workers shiver in winter."),
        ("No, workers shiver in winter to keep warm", "Workers shiver in winter to keep warm."),
    ],
)
def test_a_no_that_denies_stays_in_the_claim(message, claim):
    assert Study(reading=bees()).hear(message, act=Act.VIEW).understanding.claim == claim


@pytest.mark.parametrize(
    ("text", "option"), [("the confounder", 1), ("I think it's not the confounder", None)]
)
def test_an_option_that_is_rejected_is_not_chosen(text, option):
    point = Point((), CONFOUNDER, options=OPTIONS["options"], right="confounder")
    assert option_in(text, point, "en") == option


@pytest.mark.parametrize(
    ("claim", "fills"),
    [
        ("Factor, influences, outcome.", True),
        ("Factor never influences the outcome.", False),
        ("Outcome influences factor.", False),
    ],
)
def test_gaps_are_filled_only_in_order_and_with_no_denial(claim, fills):
    assert verdicts._fills(("factor", "influences", "outcome"), claim, CONFOUNDER, "en") == fills


def test_a_long_view_is_not_confirmed_on_one_of_its_sentences(monkeypatch):
    wrong = "A longer waggle run means that the food is closer."
    monkeypatch.setattr(verdicts, "_doubtful", lambda *_: [PROPOLIS, wrong])
    view = f"{PROPOLIS} {DIRECTION} Workers shiver their flight muscles to keep the cluster warm. {wrong}"
    assert Study(reading=bees()).say(view, act=Act.VIEW).verdict == "wrong"


def test_the_corrector_answers_a_view():
    study = Study(reading=bees())
    reply = study.say("so a longer waggle run means that the food is farther away, right?")
    assert (reply.cue.role, reply.verdict) == (study.panel.duties["corrector"], "right")
