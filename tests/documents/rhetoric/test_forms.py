import pytest

from documents.rhetoric.forms import claim_in, contrast_in, steps_of, term_defined_in
from documents.rhetoric.lexicon import lexicon_for

ENGLISH = lexicon_for("en-GB")


@pytest.mark.parametrize(
    ("language", "text", "term"),
    [
        ("en", "A delta is a landform that grows at a river's mouth.", "delta"),
        ("en", "Surface tension means that a liquid resists stretching.", "Surface tension"),
        ("en", "The loose rock left by a glacier is called a moraine.", "moraine"),
        ("en", "estuary: The tidal mouth of a river.", "estuary"),
        ("en", "This is a problem that nobody foresaw.", ""),
        ("en", "Erosion is a fact of life on the coast.", ""),
        ("en", "They sailed on to a port called Lisbon.", ""),
        ("en", "Write a function called area that returns a number.", ""),
        ("de", "Unter Erosion versteht man den Abtrag von Boden.", "Erosion"),
        ("es", "La erosión es el proceso que desgasta el suelo.", "erosión"),
        ("fi", "Suisto is a landform that grows.", ""),
    ],
)
def test_a_definition_gives_its_term(language, text, term):
    assert term_defined_in(text, lexicon_for(language)) == term


@pytest.mark.parametrize(
    ("text", "form", "cue"),
    [
        ("Rivers never flow uphill.", "universal", "never"),
        ("Towns should build away from the flood plain.", "normative", "should"),
        ("Granite is more durable than chalk.", "comparative", "more durable than"),
        ("Clearing the forest leads to floods.", "effect", "leads to"),
        ("The lake shrank by 40 percent.", "numeric", "40 percent"),
        ("The dam was finished in 1852.", "dated", "1852"),
        ("Almost all rivers usually reach the sea.", "hedged", "usually"),
    ],
)
def test_a_claim_has_a_form_and_the_words_that_give_it(text, form, cue):
    claim = claim_in(text, ENGLISH)
    assert (claim.form, claim.cue) == (form, cue)


def test_a_causal_claim_gives_its_reason():
    assert (
        claim_in("Ice floats because water expands on freezing.", ENGLISH).detail
        == "water expands on freezing"
    )


@pytest.mark.parametrize(
    ("text", "kind", "one", "other"),
    [
        ("Seasons come not from distance, but from tilt.", "replacement", "from tilt", "from distance"),
        ("Clay holds water, whereas sand drains.", "distinction", "Clay holds water", "sand drains"),
        ("The pond freezes unless it is salty.", "exception", "", "it is salty"),
        ("It is a common mistake to blame the moon.", "mistake", "", ""),
    ],
)
def test_a_contrast_gives_its_sides(text, kind, one, other):
    contrast = contrast_in(text, ENGLISH)
    assert (contrast.kind, contrast.one, contrast.other) == (kind, one, other)


def test_not_only_but_also_is_no_contrast():
    assert contrast_in("The flood took not only the bridge, but also the mill.", ENGLISH) is None


def test_steps_are_cut_at_clauses_and_never_inside_brackets():
    text = "The river rose all night (it had rained all week; the soil was full up), but the new wall held."
    assert steps_of(text, ENGLISH) == [text[: text.index(", but")], "but the new wall held"]
