"""The labels inside charts and diagrams, which mean nothing apart from the picture."""

from documents.parsers.document import BlockKind
from documents.parsers.pdf import patterns
from documents.parsers.pdf.layout import Box, Passage, Sheet, enclosing, same_size
from documents.parsers.pdf.paragraphs import Setting

NEAR = 14  # points between the parts of one figure
MIN_SHAPES = 3  # fewer are a frame or an ornament
MIN_SIDE = 30
MAX_SHARE = 0.7  # of the page; a larger drawing is its background
MAX_FIGURES = 40
LABEL_WORDS = 6  # to a line


def without_labels(passages: list[Passage], sheet: Sheet, setting: Setting) -> list[Passage]:
    if setting.slides:
        return passages
    figures = [figure for figure in _figures(sheet) if not _holds_prose(figure, passages, setting)]
    labels = {
        passage
        for passage in (passages if figures else ())
        if _may_be_label(passage, setting) and any(figure.holds(passage.box, NEAR) for figure in figures)
    }
    for index, passage in enumerate(passages):
        if passage.kind == BlockKind.CAPTION and patterns.FIGURE_LABEL.match(passage.lines[0].text):
            labels.update(_drawn_above(passages[:index], sheet, setting))
    return [passage for passage in passages if passage not in labels]


def _figures(sheet: Sheet) -> list[Box]:
    clusters: list[tuple[Box, int]] = []
    for shape in sheet.drawings.shapes:
        if shape.area > MAX_SHARE * sheet.box.area or shape in sheet.drawings.panels:
            continue
        near = [cluster for cluster in clusters if cluster[0].touches(shape, NEAR)]
        clusters = [cluster for cluster in clusters[-MAX_FIGURES:] if cluster not in near]
        clusters.append((enclosing([shape, *(box for box, _ in near)]), 1 + sum(count for _, count in near)))
    return [box for box, count in clusters if count >= MIN_SHAPES and min(box.width, box.height) > MIN_SIDE]


def _holds_prose(figure: Box, passages: list[Passage], setting: Setting) -> bool:
    """Then it is a background, or a drawing that is clipped to less than its bounds."""
    return any(
        passage.style == setting.body and len(passage.lines) > 2 and figure.holds(passage.box)
        for passage in passages
    )


def _may_be_label(passage: Passage, setting: Setting) -> bool:
    listing = passage.kind == BlockKind.CODE and len(passage.lines) > 3
    if listing or passage.kind in (BlockKind.CAPTION, BlockKind.FOOTNOTE) or passage.lines[0].table:
        return False
    words = len(patterns.WORD.findall(passage.text))
    if passage.kind == BlockKind.FORMULA or not words:
        return True
    size, body = passage.style.size, setting.body
    textual = passage.style == body or (size > body.size and not same_size(size, body.size))
    return (
        not textual and words <= LABEL_WORDS * len(passage.lines) and not patterns.ends_sentence(passage.text)
    )


def _drawn_above(passages: list[Passage], sheet: Sheet, setting: Setting) -> list[Passage]:
    """Labels among the strokes above a caption, for figures of boxes and axes that have no curves."""
    strokes = sheet.drawings.rules + sheet.drawings.shapes + sheet.drawings.images
    labels: list[Passage] = []
    for passage in reversed(passages):
        box = passage.box
        if not _may_be_label(passage, setting) or not any(box.touches(s, 2 * NEAR) for s in strokes):
            break
        labels.append(passage)
    return labels
