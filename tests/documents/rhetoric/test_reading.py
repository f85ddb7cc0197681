import gc
import weakref
from dataclasses import replace

import pytest

from documents.parsers.document import Block, BlockKind
from documents.rhetoric import gist, most_central, rhetoric_of
from tests.documents.rhetoric.texts import reading, sample, sentence_starting

CLEAN = "Glaciers carve wide valleys as they creep down from the high mountains."


def passage(text, start):
    return rhetoric_of(text).passage(sentence_starting(text, start))


def test_key_terms_are_the_ideas_of_a_unit_and_not_the_props_of_its_examples():
    method = next(unit for unit in sample().units if unit.document_section == "methodology")
    terms = rhetoric_of(sample()).key_terms(method.position)
    assert terms[0] == "random assignment"
    assert not {"coin", "quiz", "exam"} & set(terms[:3])


def test_a_definition_is_found_by_its_term_in_any_case_and_number():
    assert rhetoric_of(sample()).definition("Confounders").sentence.text.startswith("A confounder is")
    assert rhetoric_of(sample()).definition("ice cream") is None


def test_a_pronoun_brings_the_sentence_before_it_and_a_dummy_it_does_not():
    text = reading(
        f"{CLEAN} They leave heaps of rock behind when the climate warms. It is hard to watch ice move."
    )
    assert passage(text, "They leave").sentences[0].text == CLEAN
    assert len(passage(text, "It is hard").sentences) == 1


def test_a_colon_brings_its_code_and_makes_an_example():
    code = Block(BlockKind.CODE, "total = 0\nfor n in numbers:\n    total += n")
    found = passage(reading("A loop can add up a list of numbers, like this:", code), "A loop")
    assert (found.example, found.sentences[-1].text) == ("display", code.text)


@pytest.mark.parametrize(
    "debris",
    [
        "Photo by a passing walker, available at https://example.org/ice for all to see.",
        "Figure 3 shows the valley as it looked from the north in the winter.",
        "These were gone by the time that the first farmers came to the valley.",
        "and then the ice",
        "Ice moves " + "and grinds and cracks and melts " * 14 + "for years.",
        Block(BlockKind.FOOTNOTE, "The valley was first mapped by a team from the local college."),
    ],
)
def test_debris_is_less_than_half_as_quotable_as_a_clean_sentence(debris):
    first, clean = rhetoric_of(reading(debris, CLEAN)).passages(0)
    assert first.quality < clean.quality / 2


def test_the_most_central_passages_do_not_overlap():
    passages = rhetoric_of(sample()).passages(2)
    chosen = most_central(passages, 5)
    assert chosen[0] is max(passages, key=gist)
    assert len(frozenset().union(*(line.ids for line in chosen))) == sum(len(line.ids) for line in chosen)


def test_the_analysis_is_cached_and_goes_with_its_reading():
    text = replace(sample())
    analysis = weakref.ref(rhetoric_of(text))
    assert rhetoric_of(text) is analysis()
    del text
    gc.collect()
    assert analysis() is None
