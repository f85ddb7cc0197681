"""Telling a deck of slides from pages of text."""

import statistics

from documents.parsers.pdf.layout import Sheet, Style

MIN_TYPE_SHARE = 0.026  # the body size over the page's height: 14 points on a 540-point slide


def are_slides(sheets: list[Sheet], body: Style) -> bool:
    landscape = sum(sheet.box.width > sheet.box.height for sheet in sheets) > len(sheets) / 2
    return landscape and body.size > MIN_TYPE_SHARE * statistics.median(sheet.box.height for sheet in sheets)


def without_builds(sheets: list[Sheet]) -> list[Sheet]:
    """A slide that is revealed a point at a time is exported once for each. The last copy has them all."""
    texts = [{line.text for line in sheet.lines} for sheet in sheets] + [set()]
    return [
        sheet
        for index, sheet in enumerate(sheets)
        if not (len(texts[index]) > 1 and texts[index] <= texts[index + 1])
    ]
