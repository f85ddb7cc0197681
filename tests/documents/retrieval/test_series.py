import pytest

from documents.parsers.document import Block, BlockKind
from documents.retrieval import index_of
from tests.documents.rhetoric.texts import reading

OPENING = "Colonies swarm for several reasons."
ASIDE = "Keepers often miss this."


def series_in(*blocks, language="en"):
    text = reading(*blocks, language=language)
    return [each.text for each in index_of(text).series_after(text.units[0].sentences[0])]


@pytest.mark.parametrize(
    "members",
    [
        ["First, the hive is crowded.", "Second, the queen is old.", "Third, the summer is hot."],
        ["The first reason is crowding.", "The second reason is age.", "Finally, the summer is hot."],
    ],
)
def test_counted_members_are_found_across_paragraphs(members):
    assert series_in(OPENING, *(f"{member} {ASIDE}" for member in members)) == members


def test_a_bulleted_list_gives_the_first_sentence_of_each_item():
    items = ["The hive is crowded.", "The queen is old."]
    blocks = [Block(BlockKind.LIST_ITEM, f"{item} {ASIDE}") for item in items]
    assert series_in(OPENING, *blocks, "That is all.") == items


@pytest.mark.parametrize(
    "rest",
    [
        "The first swarm leaves in May.",
        "First, the hive is crowded. Finally, it rains.",
        "Second, the queen is old. Third, the summer is hot.",
        f"{ASIDE} {ASIDE} {ASIDE} First, the hive is crowded. Second, the queen is old.",
    ],
)
def test_a_stray_ordinal_or_a_list_further_on_is_no_series(rest):
    assert series_in(f"{OPENING} {rest}") == []
