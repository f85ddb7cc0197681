import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from documents.retrieval import index_of

EVERY_UNIT = range(5)


@pytest.mark.parametrize(
    ("request_", "current", "position"),
    [
        ("next section", 0, 1),
        ("skip this", 2, 3),
        ("skip the bit about mites", 0, 1),
        ("enough about frames", 2, 3),
        ("next, this is dull", 0, 1),
        ("got it on castes, move on", 1, 2),
        ("go back", 3, 2),
        ("go back to the last section", 3, 2),
        ("go back two sections", 3, 1),
        ("next chapter", 0, 2),
        ("start over", 3, 0),
        ("go back to the beginning", 3, 0),
        ("skip to the end", 0, 4),
        ("chapter 2", 0, 2),
        ("ch3 pls", 0, 4),
        ("Chapter II", 0, 2),
        ("take me to the third chapter", 0, 4),
        ("section 2.2", 0, 3),
        ("go to 1.2", 4, 1),
        ("unit 4", 0, 3),
        ("page 3", 0, 2),
        ("the conclusion", 0, 4),
        ("back to the intro", 3, 0),
        ("can we do castes now?", 4, 1),
        ("the part about varroa mites", 0, 3),
        ("skip the castes and go to the threats", 0, 3),
        ("go to the part I need, on mites", 0, 3),
    ],
)
def test_a_request_finds_its_unit(bees, request_, current, position):
    assert bees.find_units(request_, EVERY_UNIT, current).position == position


@pytest.mark.parametrize(
    ("request_", "current"),
    [
        ("go back to the part about volcanoes", 2),
        ("skip this, take me to volcanoes", 2),
        ("chapter 9", 0),
        ("chapter 0", 0),
        ("section 2.7", 0),
        ("page 90", 0),
        ("next", 4),
        ("go back", 0),
        ("hmm", 2),
    ],
)
def test_an_unsure_request_offers_units_and_moves_nowhere(bees, request_, current):
    match = bees.find_units(request_, EVERY_UNIT, current)
    assert match.position is None
    assert len(match.nearest) == 3


def test_a_unit_outside_the_assigned_range_gives_the_nearest_inside_it(bees):
    match = bees.find_units("chapter 3", [0, 1, 2], 0)
    assert (match.position, match.nearest) == (None, (2, 1))


def test_steps_keep_to_the_assigned_range(bees):
    assert bees.find_units("next", [1, 3], 1).position == 3
    assert bees.find_units("start over", [1, 3], 3).position == 1
    assert bees.find_units("chapter 2", [1, 3], 1).position == 3


def test_headings_without_numbers_are_counted_below_the_title(reading_from):
    paths = [("Bees",), ("Bees", "Two Kinds of Cell"), ("Bees", "Swarms"), ("Bees", "Swarms")]
    index = index_of(reading_from([(path, "body", "Bees rest at night.") for path in paths]))
    assert index.find_units("section 2", range(4), 0).position == 2


def test_a_section_that_was_joined_to_its_neighbour_is_found(reading_from):
    paths = [("1 Bees", "1.1 Cells"), ("1 Bees", "1.3 Swarms"), ("2 Hives", "2.2 Lids")]
    index = index_of(reading_from([(path, "body", "Bees rest at night.") for path in paths]))
    assert index.find_units("section 1.2", range(3), 1).position == 0
    assert index.find_units("section 2.1", range(3), 1).position == 2


def test_a_request_in_the_readings_language_is_followed(reading_from):
    parts = [((heading,), "body", "Bienen ruhen nachts.") for heading in ("1 Das Volk", "2 Die Beute")]
    index = index_of(reading_from(parts, "de"))
    assert index.find_units("weiter zu Kapitel 2", [0, 1], 0).position == 1
    assert index.find_units("zurück", [0, 1], 1).position == 0


@settings(max_examples=80, derandomize=True, deadline=None)
@given(
    st.sampled_from(["", "page ", "chapter ", "unit ", "go back ", "skip to "]),
    st.text(st.characters()) | st.integers().map(str),
    st.lists(st.integers(0, 4), unique=True),
    st.integers(0, 4),
)
def test_no_request_leaves_the_allowed_units(bees, opening, text, allowed, current):
    match = bees.find_units(opening + text, allowed, current)
    assert {match.position, *match.nearest} <= {None, *allowed}
