"""A PDF as blocks in reading order: the stages, from first to last."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pypdfium2 as pdfium

from documents.parsers.document import Document, Notice, UnreadableFile
from documents.parsers.pdf.blocks import make_block
from documents.parsers.pdf.figures import note_pictures, without_labels
from documents.parsers.pdf.files import opened
from documents.parsers.pdf.flow import rejoin
from documents.parsers.pdf.furniture import remove_furniture
from documents.parsers.pdf.glyphs import UNMAPPED, Glyphs
from documents.parsers.pdf.headings import assign_levels, mark_headings
from documents.parsers.pdf.kinds import classify, mark_panels
from documents.parsers.pdf.layout import Line, LineGroup, Sheet, Style, body_style
from documents.parsers.pdf.lines import respelt
from documents.parsers.pdf.order import columns_in_order
from documents.parsers.pdf.outline import apply_outline, read_outline
from documents.parsers.pdf.paragraphs import Setting, split_passages, usual_pitches
from documents.parsers.pdf.sheets import NO_TEXT, about_pages, read_sheets
from documents.parsers.pdf.slides import are_slides, without_builds
from documents.parsers.pdf.spelling import Speller
from documents.parsers.pdf.tables import gather_tables
from documents.parsers.pdf.title import choose_title, find_title, is_section, mark_front_matter
from languages.marking import gettext_noop

OCR_SECONDS = 100 * 60  # less than the sandbox allows, so that the pages read by then are kept
OPENING = 30  # blocks in which the title is looked for

LOST_CHARACTERS = gettext_noop(
    "Some symbols on these pages have no text in the file and were left out: %(pages)s."
)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Lines form no cycles, yet the collector would search them all again and again as they pile up."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


@_without_garbage_collection()
def parse_pdf(path: Path, password: str = "") -> Document:
    glyphs = Glyphs()
    with opened(path, password) as pdf:
        sheets, warnings = read_sheets(pdf, path, password, glyphs, OCR_SECONDS)
        outline, pages = read_outline(pdf), len(pdf)
        stated_title, stated_author = _stated(pdf, "Title"), _stated(pdf, "Author")
    if names := glyphs.names(path, password):
        for sheet in sheets:
            sheet.lines = [respelt(line, names) for line in sheet.lines]

    body = body_style([line for sheet in sheets for line in sheet.lines])
    passages, setting = _lay_out(sheets, body)
    if not passages:
        raise UnreadableFile(Notice(NO_TEXT))
    passages = mark_headings(apply_outline(passages, outline, body), setting)
    if title := find_title(passages, body):
        mark_front_matter(passages, title, setting.slides)
    assign_levels(passages, setting)
    passages = rejoin(passages, setting)

    lines = [line for passage in passages for line in passage.lines]
    speller = Speller([line.text for line in lines])
    blocks = tuple(block for passage in passages if (block := make_block(passage, speller)))
    if not blocks:
        raise UnreadableFile(Notice(NO_TEXT))
    printed = make_block(title, speller) if title and not is_section(title, passages) else None
    opening = " ".join(block.text for block in blocks[:OPENING])
    warnings += _lost_characters(lines, speller)
    return Document(
        format="pdf",
        title=choose_title(stated_title, printed.text if printed else "", opening),
        blocks=blocks,
        pages=pages,
        warnings=tuple(sorted(warnings, key=lambda notice: notice.page or 0)),
        byline=stated_author,
    )


def _lay_out(sheets: list[Sheet], body: Style) -> tuple[list[LineGroup], Setting]:
    slides = are_slides(sheets, body)
    remove_furniture(sheets, body, slides)
    if slides:
        sheets = without_builds(sheets)
    columns = []
    numbers = count()
    for sheet in sheets:
        gather_tables(sheet)
        columns.append(columns_in_order(sheet.lines))
        for column, number in zip(columns[-1], numbers, strict=False):
            for line in column:
                line.column = number
        sheet.lines = [line for column in columns[-1] for line in column]
        mark_panels(sheet)
    setting = Setting(body, usual_pitches([column for page in columns for column in page]), slides)
    passages: list[LineGroup] = []
    for sheet, page in zip(sheets, columns, strict=True):
        found = classify(sheet, [split_passages(column, setting) for column in page], setting)
        kept = without_labels(found, sheet, setting)
        note_pictures(kept, [passage for passage in found if passage not in kept], sheet)
        passages += kept
    return passages, setting


def _stated(pdf: pdfium.PdfDocument, field: str) -> str:
    try:
        return pdf.get_metadata_value(field)
    except UnicodeDecodeError:
        return ""


def _lost_characters(lines: list[Line], speller: Speller) -> list[Notice]:
    # One that opens a line is a bullet.
    pages = {
        line.page for line in lines if not line.text.isascii() and UNMAPPED.search(speller.mend(line.text), 1)
    }
    return [about_pages(LOST_CHARACTERS, sorted(pages))] if pages else []
