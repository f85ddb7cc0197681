"""A file as grids of text, one for each sheet or table."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable
from itertools import islice

import clevercsv
from django.utils.translation import gettext as _

from documents.parsers.decoding import decode
from documents.parsers.document import UnreadableFile
from documents.parsers.elements import parse_tree
from documents.parsers.grids import grid_of
from documents.text import storable

Grid = list[list[str]]

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_ROWS = 5000
MAX_SCANNED_ROWS = 20 * MAX_ROWS  # a formatted sheet may run on with empty rows
MAX_COLUMNS = 200
MAX_SHEETS = 20
JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Indic names
DELIMITERS, SNIFFED = list(",;\t|"), 20_000
WEB_PAGE = re.compile(r"\s*<(!doctype|html|head|body|meta|table|div|style)[\s>]", re.IGNORECASE)
RECIPIENT_END = re.compile(r";|(?<=>),")
# "Quill, Mara <mq@example.org>", an address with itself for a name, a bare one, or a title.
RECIPIENT = re.compile(r"(?:[^<>@,\t|]|, )*+<[^<>]+>|(?:[^\s<>,]++ (?=<))?([^\s,|]+)|[^@,\t|]*")
ZIP, OLD_EXCEL, PDF = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF"


class UnreadableRoster(Exception):
    """Its message is for the instructor."""


def grids_of(data: bytes) -> list[Grid]:
    if len(data) > MAX_BYTES:
        raise UnreadableRoster(_("A roster can be up to %(size)s MB.") % {"size": MAX_BYTES // MEGABYTE})
    if data.startswith((OLD_EXCEL, PDF)):
        raise UnreadableRoster(
            _("This is a PDF, an old .xls file or a workbook with a password. Save it as CSV or plain XLSX.")
        )
    if data.startswith(ZIP):
        return _sheets(data)
    text = decode(data)
    return _tables(text) if WEB_PAGE.match(text) else [_recipients(text) or _rows(text)]


def _recipients(text: str) -> Grid:
    """A mail program's list, where a comma may be part of a name."""
    rows = []
    for line in text.splitlines() if "<" in text else ():
        parts = [part.strip() for part in RECIPIENT_END.split(line) if part.strip()] or [""]
        for part in parts:
            if not (found := RECIPIENT.fullmatch(part)) or (len(parts) > 1 and "@" not in part):
                return []
            rows.append([found[1] or part])
    return _tidy(rows)


def _rows(text: str) -> Grid:
    dialect = clevercsv.Sniffer().sniff(storable(text[:SNIFFED]), delimiters=DELIMITERS)
    try:
        return _tidy(
            csv.reader(
                io.StringIO(text), delimiter=(dialect and dialect.delimiter) or ",", skipinitialspace=True
            )
        )
    except csv.Error:
        raise UnreadableRoster(
            _("A quotation mark in this list is never closed, or a cell is far too long.")
        ) from None


def _tables(html: str) -> list[Grid]:
    """Registrars' systems give a web page the name of a spreadsheet."""
    try:
        tables = parse_tree(html).xpath("//table[not(.//table)]")[:MAX_SHEETS]
    except UnreadableFile as error:
        raise UnreadableRoster(_("This is a web page that cannot be read. Save the list as CSV.")) from error
    return [_tidy(grid_of(table, lambda cell: " ".join(cell.itertext()))) for table in tables]


def _sheets(data: bytes) -> list[Grid]:
    import openpyxl  # slow to import, and seldom needed

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
            raise UnreadableRoster(_("This workbook is too large. Save the class list alone as CSV."))
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"][:MAX_SHEETS]
            for sheet in sheets:
                sheet.reset_dimensions()  # exporters often state the wrong ones
            return [_tidy(sheet.iter_rows(values_only=True)) for sheet in sheets]
    except UnreadableRoster:
        raise
    except Exception as error:  # openpyxl lets through whatever its ZIP and XML readers raise
        raise UnreadableRoster(
            _("This is not an XLSX workbook, or it is damaged. Save it as CSV.")
        ) from error


def _tidy(rows: Iterable[Iterable[object]]) -> Grid:
    grid = [[_text(cell) for cell in islice(row, MAX_COLUMNS)] for row in islice(rows, MAX_SCANNED_ROWS)]
    if sum(map(any, grid)) > MAX_ROWS:
        raise UnreadableRoster(_("A roster can have up to %(rows)s rows. Split it.") % {"rows": MAX_ROWS})
    return grid


def _text(cell: object) -> str:
    """One line, without the invisible characters that copying and pasting leaves behind."""
    words = unicodedata.normalize("NFC", "" if cell is None else str(cell)).split()
    return "".join(letter for letter in " ".join(words) if letter.isprintable() or letter in JOINERS).strip()
