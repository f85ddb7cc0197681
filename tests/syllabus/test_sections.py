from hypothesis import given, settings
from hypothesis import strategies as st

from syllabus.estimate import minutes
from syllabus.outline import UnitOutline
from syllabus.sections import bookmark, positions, sections_of


def units(spec):
    """Each word is a unit: its headings, a colon and its id."""
    parts = [word.split(":") for word in spec.split()]
    return [
        UnitOutline(key, position, key, tuple(filter(None, path.split("/"))), 190, "medium")
        for position, (path, key) in enumerate(parts)
    ]


BOOK = units(":p One:a One/Tasks:b Two:c Two:d Two/Tasks:e Three:f")


def marks(first, last):
    named = {"/".join(section.path): section for section in sections_of(BOOK)}
    return bookmark(BOOK, named[first], "first"), bookmark(BOOK, named[last], "last")


def test_a_section_includes_its_subsections():
    assert positions(BOOK, *marks("Two", "Two")) == [3, 4, 5]
    assert positions(BOOK, None, marks("One", "One")[1]) == [0, 1, 2]


def test_a_range_follows_its_headings_when_the_text_changes():
    edited = units("One:a One/Tasks:b Two:x Two:y Two:z Two/Tasks:w Three:f")
    assert positions(edited, *marks("Two", "Two")) == [2, 3, 4, 5]
    assert positions(edited, *marks("Two/Tasks", "Two/Tasks")) == [5]


def test_a_range_follows_its_text_when_the_headings_change():
    assert positions(units("New:n New:m I:a I:b II:c II:d II/Work:e III:f"), *marks("Two", "Two")) == [
        4,
        5,
        6,
    ]


def test_a_range_does_not_spread_when_its_section_is_left_out():
    assert len(positions(units(":p One:a One/Tasks:b Three:f"), *marks("Two", "Two"))) <= 2


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.lists(st.sampled_from([":p", "One:a", "One/Tasks:e", "Two:c", "Two/Tasks:b", "X:f"]), min_size=1),
    st.sampled_from(["One", "Two", "Two/Tasks", "Three"]),
)
def test_a_range_is_never_empty_in_any_version(words, first):
    version = units(" ".join(words))
    found = positions(version, *marks(first, "Three"))
    assert found and set(found) <= set(range(len(version)))


def test_an_estimate_counts_the_text_and_the_turns():
    assert [minutes(BOOK[:5], turns) for turns in (0, 1, 5)] == [5, 8, 20]
