import pytest

from tests.documents.parsers.test_docx import run, word_file  # noqa: F401

BODY = "The keeper climbs the tower each evening to trim the lamp, and writes the weather in a book at dawn."


@pytest.mark.parametrize(
    "lines",
    [
        "The gate swings shut\nThe miller sleeps\nAnd hears no sound",
        "The gate swings shut,\nThe miller sleeps\nAnd hears no sound",
        "The gate swings shut\nThe miller sleeps",
        "CARTER\nIs anybody awake?\n\nMILLER\nGo away.\n\nCARTER\nI have wheat.\n\nMILLER\nWho sent you?",
        "CARTER\nIs anybody awake?\n\nMILLER\nGo away.\n\nCARTER\nI have wheat.",
    ],
)
def test_verse_and_speeches_are_no_headings(outline_of, lines):
    assert outline_of(f"The Mill\n\n{lines}\n\n{BODY}") == [(1, "The Mill")]
    assert outline_of(f"The Mill\n\n{BODY}\n\n{lines}\n\n{BODY}") == [(1, "The Mill")]


def test_a_heading_that_comes_back_is_no_speaker(outline_of):
    titles = ["TIDES", "EXAMPLE", "WINDS", "EXAMPLE", "RAIN"]
    assert outline_of("\n\n".join(f"{title}\n\n{BODY}" for title in titles)) == [
        (1, title) for title in titles
    ]


def test_a_lone_item_with_a_typed_number_is_a_heading_only_in_bold(outline_of):
    page = "<html><body><p>{0}</p><p>{1}</p><p>{0}</p></body></html>"
    assert outline_of(page.format(BODY, "1. Open the sluice")) == []
    assert outline_of(page.format(BODY, "<b>1. The sluice</b>")) == [(1, "1. The sluice")]


def test_a_stanza_of_two_lines_in_word_is_no_heading(outline_of, word_file):  # noqa: F811
    stanza = run("The gate swings shut") + "<w:r><w:br/></w:r>" + run("The miller sleeps")
    paragraphs = (run("The Mill"), run(BODY), stanza, run(BODY))
    assert outline_of(word_file("".join(f"<w:p>{each}</w:p>" for each in paragraphs))) == [(1, "The Mill")]
