import pytest

from documents.parsers.pdf import parse_pdf
from documents.parsers.pdf.glyphs import tidy
from documents.parsers.pdf.spelling import Speller


def joined(first, second, elsewhere=""):
    return Speller([elsewhere, first, second]).join(first, second)


@pytest.mark.parametrize(
    ("first", "second", "elsewhere", "whole"),
    [
        ("the sedi-", "ment settles", "", "the sediment settles"),
        ("a river-", "bank", "one riverbank, a river and a bank", "a riverbank"),
        ("we co-", "operate", "they co-operate", "we co-operate"),
        ("a well-", "worn path", "", "a well-worn path"),
        ("salt-", "water fish", "salt and water", "salt-water fish"),
        ("the Anglo-", "Saxon shore", "", "the Anglo-Saxon shore"),
        ("both pre-", "and post-war", "", "both pre- and post-war"),
        ("das Fluss-", "ufer", "Fluss und Ufer", "das Flussufer"),
        ("in 1990–", "1995", "", "in 1990–1995"),
        ("soft\u00ad", "ware", "", "software"),
        ("at https://example.org/", "maps/tides.html", "", "at https://example.org/maps/tides.html"),
        ("at https://example.org/.", "Then go", "", "at https://example.org/. Then go"),
        ("河流把泥沙", "带到海里", "", "河流把泥沙带到海里"),
    ],
)
def test_lines_are_joined_as_the_word_needs(first, second, elsewhere, whole):
    assert joined(first, second, elsewhere) == whole


def test_a_document_that_never_splits_words_keeps_its_hyphens():
    lines = ["a tide-", "swept shore, tide-swept again, and a wind-", "blown dune"]
    assert Speller(lines).join(*lines[1:]).endswith("wind-blown dune")


def test_ligatures_and_loose_accents_become_letters():
    assert tidy("e\ufb03cient \ufb02ow in Z¨urich") == "efficient flow in Zürich"


def test_a_word_broken_on_the_page_comes_out_whole(press):
    press.write(
        "Below the weir the river slows, and all of its sedi-", "ment sinks to the bed of the old mill pond."
    )
    assert "its sediment sinks" in press.texts()[0]


def unmapped_pdf(path, text, glyph_name):
    """A page on which "#" is a glyph that the font's Unicode map sends to NUL."""
    unicode_map = "1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfchar <23> <0000> endbfchar"
    encoding = f"/Encoding<</Differences[35/{glyph_name}]>>"
    streams = [f"BT /F 11 Tf 72 700 Td ({text}) Tj ET", unicode_map]
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 5 0 R/Resources<</Font<</F 4 0 R>>>>>>",
        f"<</Type/Font/Subtype/Type1/BaseFont/Times-Roman{encoding}/ToUnicode 6 0 R>>",
        *(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream" for stream in streams),
    ]
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    path.write_text(f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF\n")
    return path


def test_an_unmapped_ligature_is_inferred_from_the_words_that_hold_it(tmp_path):
    document = parse_pdf(unmapped_pdf(tmp_path / "a.pdf", "A di#erent e#ect on the cli#s", "g17"))
    assert document.blocks[0].text == "A different effect on the cliffs"
    assert document.warnings == ()


def test_an_unmapped_glyph_is_read_from_its_name(tmp_path):
    document = parse_pdf(unmapped_pdf(tmp_path / "a.pdf", "The flood of 19#3 was worse", "five.oldstyle"))
    assert document.blocks[0].text == "The flood of 1953 was worse"


def test_a_glyph_that_nothing_explains_is_left_out_with_a_warning(tmp_path):
    document = parse_pdf(unmapped_pdf(tmp_path / "a.pdf", "The sign # marks a ford", "g17"))
    assert document.blocks[0].text == "The sign marks a ford"
    assert [warning.page for warning in document.warnings] == [1]
