import pytest

from documents.retrieval import index_of
from documents.retrieval.places import Place


@pytest.mark.parametrize(
    ("question", "place"),
    [
        ("summarize page 4", Place((3,), 4, False)),
        ("what is on p. 2?", Place((1,), 2, False)),
        ("what is chapter 2 about?", Place((2, 3), None, False)),
        ("summarize chapter two", Place((2, 3), None, False)),
        ("summarize the third chapter", Place((4,), None, False)),
        ("explain 1.2", Place((1,), None, False)),
        ("summarize unit 4", Place((3,), None, False)),
        ("what does chapter 2 say about mites?", Place((2, 3), None, True)),
        ("summarize page 40", Place((), 40, False)),
        ("summarize chapter 9", Place((), None, False)),
        ("summarize unit 0", Place((), None, False)),
    ],
)
def test_a_page_or_a_numbered_part_is_found_or_known_to_be_missing(bees, question, place):
    assert bees.place_in(question) == place


@pytest.mark.parametrize(
    "question",
    [
        "what is a drone?",
        "that is the part I wanted",
        "what does p 0.05 mean?",
        "why is 7.5 a lot?",
        "what is the ninth rule for feeding bees?",
        "page ² or ½",
    ],
)
def test_other_numbers_name_no_place(bees, question):
    assert bees.place_in(question) is None


def test_chapters_without_numbers_are_counted(reading_from):
    index = index_of(reading_from([((title,), "body", "Bees rest.") for title in ("Spring", "Summer")]))
    assert index.place_in("summarize the second chapter").units == (1,)
