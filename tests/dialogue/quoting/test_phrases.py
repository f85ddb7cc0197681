import pytest

from dialogue.voices.phrases import QUOTING, phrasebook_for
from documents.rhetoric.lexicon import lexicon_for
from tests.dialogue.quoting.seminar import Seminar, prose, quotes, role_with
from tests.documents.rhetoric.texts import reading

ENGLISH = phrasebook_for("en")


@pytest.mark.parametrize("language", sorted(QUOTING.shipped()))
def test_every_form_of_claim_and_contrast_has_its_question(language):
    lexicon = lexicon_for(language)
    needed = {f"challenge.{form}" for form, _ in lexicon.claims} | {
        f"contrast.{kind}" for kind, _ in lexicon.contrasts
    }
    assert needed and needed <= ENGLISH.says.keys()


def test_a_regional_code_finds_its_language_and_an_unknown_one_finds_english():
    assert phrasebook_for("de-AT") == phrasebook_for("de") != ENGLISH
    assert phrasebook_for("../fi") == phrasebook_for("") == ENGLISH


def test_a_german_course_on_a_german_reading_names_its_terms_in_german():
    definition = "Unter Erosion versteht man den Abtrag von Boden durch Wasser und Wind."
    text = reading(f"Flüsse formen die Landschaft über viele Jahre. {definition}", language="de")
    speech = Seminar(reading=text, language="de").turn(role_with("explain"))
    assert quotes(speech) == [definition] and "„Erosion“" in prose(speech)
