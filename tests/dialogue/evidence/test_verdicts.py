import pytest

from dialogue.evidence.overlap import Overlap
from tests.dialogue.study import DISTANCE, Scripted, Study, bees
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


def test_a_model_is_not_shown_a_view_that_nothing_could_settle():
    model = Scripted(DISTANCE, chances=[0.5], is_built_in=True)
    reply = Study(reading=bees()).say("so the waggle dance is done mostly at noon, right?", model)
    assert reply.verdict == "unsettled" and "noon" not in model.prompts[-1][-1]


def test_the_corrector_answers_a_view():
    study = Study(reading=bees())
    reply = study.say("so a longer waggle run means that the food is farther away, right?")
    assert (reply.cue.role, reply.verdict) == (study.panel.duties["corrector"], "right")
