"""Charts, diagrams and photographs, and the labels inside them, which mean nothing apart from the picture."""

from documents.parsers.document import BlockKind, Picture
from documents.parsers.pdf import patterns
from documents.parsers.pdf.layout import Box, LineGroup, Sheet, enclosing, same_size
from documents.parsers.pdf.paragraphs import Setting
from documents.parsers.pictures import REGION

NEAR = 14  # points between the parts of one figure
MIN_SHAPES = 3  # fewer are a frame or an ornament
MIN_SIDE = 30
MAX_SHARE = 0.7  # of the page; a larger drawing is its background
MAX_FIGURES = 40
MIN_PICTURE, PADDING = 80, 3  # points
MARGIN, HEAD = 0.05, 0.13  # of the height. A long rule within the second belongs to the running head
LABEL_WORDS = 6  # to a line


def without_labels(passages: list[LineGroup], sheet: Sheet, setting: Setting) -> list[LineGroup]:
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


def note_pictures(passages: list[LineGroup], labels: list[LineGroup], sheet: Sheet) -> None:
    """Give each figure to its caption, and any other picture to the text above it."""
    if sheet.scanned or not passages:
        return
    drawings, head = sheet.drawings, HEAD * sheet.box.height
    rules = [box for box in drawings.rules if box.bottom > head or box.width < sheet.box.width / 2]
    drawn = [
        box for box in (*drawings.images, *drawings.shapes, *rules) if box.area < MAX_SHARE * sheet.box.area
    ]
    taken: list[Box] = []
    for caption in passages:
        is_figures = caption.kind == BlockKind.CAPTION and patterns.FIGURE_LABEL.match(caption.lines[0].text)
        if is_figures and (
            region := _beside(caption, passages, drawn, [label.box for label in labels], sheet)
        ):
            taken.append(region)
            caption.lines[0].pictures += (_picture(region, sheet),)
    for box in (*drawings.images, *_figures(sheet)):
        is_sizeable = min(box.width, box.height) > MIN_PICTURE and box.area < MAX_SHARE * sheet.box.area
        is_ground = any(passage.words > LABEL_WORDS and box.holds(passage.box) for passage in passages)
        if is_sizeable and not is_ground and not any(box.touches(other, -NEAR) for other in taken):
            taken.append(enclosing([box, *(label.box for label in labels if label.box.touches(box, NEAR))]))
            above = [
                passage for passage in passages if passage.box.top < box.top and _overlap(passage.box, box)
            ]
            (above or passages[:1])[-1].lines[-1].pictures += (_picture(taken[-1], sheet),)


def _beside(
    caption: LineGroup, passages: list[LineGroup], drawn: list[Box], labels: list[Box], sheet: Sheet
) -> Box | None:
    """What is drawn between a caption and the nearest running text above it, or else below it."""
    box = caption.box
    text = [
        each.box for each in passages if each is not caption and _is_running(each) and _overlap(each.box, box)
    ]
    ceiling = max((each.bottom for each in text if each.bottom <= box.top), default=MARGIN * sheet.box.height)
    floor = min(
        (each.top for each in text if each.top >= box.bottom), default=(1 - MARGIN) * sheet.box.height
    )
    for top, bottom in ((ceiling, box.top), (box.bottom, floor)):
        band = Box(0, top, sheet.box.right, bottom)
        within = [each for each in drawn if band.holds(each, NEAR)]
        if parts := [each for each in within if _overlap(each, box)] or within:
            prose = [each.box for each in passages if _is_running(each) and band.touches(each.box, -NEAR)]
            parts += [each for each in within if not any(_overlap(each, other) for other in prose)]
            words = [*labels, *(each.box for each in passages if not _is_running(each))]
            region = enclosing(parts)
            region = enclosing(
                [region, *(each for each in words if band.holds(each) and each.touches(region, 2 * NEAR))]
            )
            if region.height > NEAR and region.width > MIN_SIDE:
                return region
    return None


def _is_running(passage: LineGroup) -> bool:
    return (
        passage.kind == BlockKind.CAPTION
        or passage.words > LABEL_WORDS * len(passage.lines)
        or patterns.ends_sentence(passage.text)
    )


def _overlap(one: Box, other: Box) -> bool:
    return one.left < other.right and other.left < one.right


def _picture(box: Box, sheet: Sheet) -> Picture:
    left, right = (
        (sheet.box.right - box.right, sheet.box.right - box.left) if sheet.mirrored else (box.left, box.right)
    )
    numbers = (
        sheet.page,
        sheet.direction,
        left - PADDING,
        box.top - PADDING,
        right + PADDING,
        box.bottom + PADDING,
    )
    return Picture(REGION + " ".join(str(round(number)) for number in numbers))


def _figures(sheet: Sheet) -> list[Box]:
    clusters: list[tuple[Box, int]] = []
    for shape in sheet.drawings.shapes:
        if shape.area > MAX_SHARE * sheet.box.area or shape in sheet.drawings.panels:
            continue
        near = [cluster for cluster in clusters if cluster[0].touches(shape, NEAR)]
        clusters = [cluster for cluster in clusters[-MAX_FIGURES:] if cluster not in near]
        clusters.append((enclosing([shape, *(box for box, _ in near)]), 1 + sum(count for _, count in near)))
    return [box for box, count in clusters if count >= MIN_SHAPES and min(box.width, box.height) > MIN_SIDE]


def _holds_prose(figure: Box, passages: list[LineGroup], setting: Setting) -> bool:
    """Then it is a background, or a drawing that is clipped to less than its bounds."""
    return any(
        passage.style == setting.body and len(passage.lines) > 2 and figure.holds(passage.box)
        for passage in passages
    )


def _may_be_label(passage: LineGroup, setting: Setting) -> bool:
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


def _drawn_above(passages: list[LineGroup], sheet: Sheet, setting: Setting) -> list[LineGroup]:
    """Labels among the strokes above a caption, for figures of boxes and axes that have no curves."""
    strokes = sheet.drawings.rules + sheet.drawings.shapes + sheet.drawings.images
    labels: list[LineGroup] = []
    for passage in reversed(passages):
        box = passage.box
        if not _may_be_label(passage, setting) or not any(box.touches(s, 2 * NEAR) for s in strokes):
            break
        labels.append(passage)
    return labels
