"""Tables for a spreadsheet to open, in which users' text stays text."""

import codecs
import csv
import io
from collections.abc import Iterable, Sequence

from django.http import HttpResponse
from django.utils.http import content_disposition_header

FORMULA_STARTS = tuple("=+-@＝＋－＠")


def as_text(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell


def table(rows: Iterable[Sequence[object]], delimiter: str = ",") -> str:
    text = io.StringIO()
    # Quoting everything keeps a cell whole in a spreadsheet that splits on semicolons too.
    quoting = csv.QUOTE_NONNUMERIC if delimiter == "," else csv.QUOTE_MINIMAL
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting)  # type: ignore[arg-type]
    writer.writerows([as_text(cell) for cell in row] for row in rows)
    return text.getvalue()


def csv_download(filename: str, rows: Iterable[Sequence[object]]) -> HttpResponse:
    # Without the byte-order mark, Excel reads UTF-8 as a legacy encoding.
    response = HttpResponse(codecs.BOM_UTF8 + table(rows).encode(), content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return response
