"""An XLSX download in which users' text stays text."""

import io
from collections.abc import Iterable, Sequence

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from courses.spreadsheets import as_text

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
COLUMN_WIDTH = 24  # characters
NOT_IN_XML = dict.fromkeys({*range(32), 0xFFFE, 0xFFFF} - {ord("\t"), ord("\n")}, " ")


def xlsx_download(filename: str, rows: Iterable[Sequence[object]]) -> HttpResponse:
    """The first row is the head."""
    from openpyxl import Workbook  # slow to import, and seldom needed
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "B2"
    sheet.sheet_format.defaultColWidth = COLUMN_WIDTH

    def cell_of(value: object) -> object:
        if not isinstance(value, str):
            return value
        text = value.translate(NOT_IN_XML)
        cell = WriteOnlyCell(sheet, text)
        # Left to itself, openpyxl stores "=1+1" as a formula. The prefix keeps it text when it is edited.
        cell.data_type = "s"
        if as_text(text) != text:
            cell.quotePrefix = True
        return cell

    for row in rows:
        sheet.append([cell_of(value) for value in row])
    content = io.BytesIO()
    book.save(content)
    response = HttpResponse(content.getvalue(), content_type=XLSX)
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return response
