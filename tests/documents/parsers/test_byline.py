import io
from textwrap import wrap

import docx
import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.documents.samples import BREAD, TIDES


def paper(*lines, author=""):
    content = io.BytesIO()
    canvas = Canvas(content, invariant=True)
    canvas.setAuthor(author)
    canvas.setFont("Helvetica-Bold", 20)
    canvas.drawString(72, 740, "Notes from the Shore")
    canvas.setFont("Helvetica", 11)
    for number, line in enumerate(lines):
        canvas.drawString(72, 700 - 40 * number, line)
    for number, line in enumerate(wrap(f"{TIDES} {BREAD}", 80)):
        canvas.drawString(72, 560 - 14 * number, line)
    canvas.save()
    return content.getvalue()


@pytest.mark.parametrize(
    ("lines", "byline"),
    [
        (["Nia Abara"], "Nia Abara"),
        (["Nia Abara1,2*, Kurt van Brandt3 and Li Moon"], "Nia Abara, Kurt van Brandt and Li Moon"),
        (["A Field Guide", "by Sun Moon"], "Sun Moon"),
        (["Authors: Nia Abara, Kurt Brandt"], "Nia Abara, Kurt Brandt"),
        (["Coastal Survey Working Group"], "Coastal Survey Working Group"),
        (["Shallow Harbour Tides"], ""),
        (["Lecture Notes", "Leeds University"], ""),
        (["Translated by", "Kurt Brandt"], ""),
        (["Illustrations: Kurt Brandt"], ""),
    ],
)
def test_the_lines_by_the_title_sign_it_only_if_they_are_its_authors(parse, lines, byline):
    assert parse(paper(*lines)).byline == byline


@pytest.mark.parametrize(
    ("author", "line", "byline"),
    [
        ("Kurt Brandt", "Second edition, 2004 Kurt Brandt", "Kurt Brandt"),
        ("Kurt Brandt", "Second edition", ""),
        ("Kurt Brandt", "Typeset by Kurt Brandt", ""),
        ("Kurt Brandt", "Nia Abara", "Nia Abara"),
        ("Kurt Brandt", "Nia Abara and Kurt Brandt", "Nia Abara and Kurt Brandt"),
    ],
)
def test_a_pdfs_stated_author_counts_only_where_it_is_printed(parse, author, line, byline):
    assert parse(paper(line, author=author)).byline == byline


@pytest.mark.parametrize(
    ("author", "byline"), [("Sun Moon", "Sun Moon"), ("Microsoft Office User", ""), ("kbrandt", "")]
)
def test_words_properties_vouch_for_a_name_that_could_be_a_subtitle(parse, author, byline):
    document, content = docx.Document(), io.BytesIO()
    document.core_properties.author = author
    document.add_paragraph("Notes from the Shore", "Title")
    document.add_paragraph("Sun Moon")
    document.add_paragraph(TIDES)
    document.save(content)
    assert parse(content.getvalue()).byline == byline


@pytest.mark.parametrize(
    ("front", "byline"),
    [
        ("author: Nia Abara", "Nia Abara"),
        ("authors:\n- name: Nia Abara\n- Kurt Brandt\n- [odd]", "Nia Abara, Kurt Brandt"),
        ("author: admin", ""),
        ("author: nia@example.org", ""),
    ],
)
def test_front_matter_names_the_authors(parse, front, byline):
    assert parse(f"---\ntitle: Tides\n{front}\n---\n\n## Ebb\n\n{TIDES}").byline == byline


def test_a_pages_citation_comes_before_its_sites_author(parse):
    fields = [("author", "Mole Press"), ("citation_author", "Abara, Nia"), ("citation_author", "Brandt, K.")]
    head = "".join(f'<meta name="{name}" content="{content}">' for name, content in fields)
    assert parse(f"<html><head>{head}</head><body><p>{TIDES}</p></body>").byline == "Abara, Nia; Brandt, K."


def test_an_e_books_translator_and_illustrator_are_not_its_authors(parse, zipped, epub_members):
    members = epub_members(f"<p>{TIDES}</p>")
    creators = (
        '<dc:creator>Nia Abara</dc:creator><dc:creator xmlns:o="urn:o" o:role="trl">Kurt Brandt</dc:creator>'
        '<dc:creator id="i">Li Wen</dc:creator><meta refines="#i" property="role">ill</meta></metadata>'
    )
    members["book/package.opf"] = members["book/package.opf"].replace("</metadata>", creators)
    assert parse(zipped(members)).byline == "Nia Abara"


def test_a_first_heading_is_not_a_name(parse):
    assert parse(f"# Two Lives\n\n## Nia Abara\n\n{TIDES}\n\n## Kurt Brandt\n\n{BREAD}").byline == ""
