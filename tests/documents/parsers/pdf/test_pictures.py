import io

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw

from documents.parsers.document import UnreadableFile
from documents.parsers.pdf import locate_sentences, render_page

LINES = [
    "Below the weir the \ufb02ow slows, and all of its sedi-",
    "ment sinks to the bed of the old mill pond.",
]
SENTENCE = "Below the weir the flow slows, and all of its sediment sinks to the bed of the old mill pond."


def test_a_page_is_a_webp_of_the_width_asked_for(press):
    press.prose()
    picture = Image.open(io.BytesIO(render_page(press.save(), 1, 800)))
    assert (picture.format, picture.width) == ("WEBP", 800)


def test_a_very_tall_page_is_rendered_within_bounds(make_press):
    press = make_press(size=(100, 14000))
    press.write("Deep")
    assert Image.open(io.BytesIO(render_page(press.save(), 1, 800))).height <= 4000


@pytest.mark.parametrize("page", [0, 2])
def test_a_page_that_is_not_there_is_refused(press, page):
    press.prose()
    with pytest.raises(UnreadableFile, match=f"no page {page}"):
        render_page(press.save(), page, 800)


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_the_boxes_of_a_sentence_cover_its_ink_on_a_cropped_and_rotated_page(press, tmp_path, rotation):
    press.write(*LINES)
    pdf = pdfium.PdfDocument(press.save())
    pdf[0].set_rotation(rotation)
    pdf[0].set_cropbox(40, 400, 500, 800)
    pdf.save(path := tmp_path / "turned.pdf")
    picture = Image.open(io.BytesIO(render_page(path, 1, 600))).convert("L")
    assert picture.getextrema()[0] < 100
    boxes = locate_sentences(path, 1, [SENTENCE])[0]
    assert len(boxes) == 2
    assert sum(width * height for _, _, width, height in boxes) < 0.04
    for left, top, width, height in boxes:
        x, y = left * picture.width, top * picture.height
        corners = (x - 6, y - 6, x + width * picture.width + 6, y + height * picture.height + 6)
        ImageDraw.Draw(picture).rectangle(corners, fill=255)
    assert picture.getextrema()[0] > 200


def test_a_sentence_that_runs_over_the_page_is_found_in_part_on_each(press):
    press.prose()
    press.write(LINES[0], y=700)
    press.write("1 A note on the mill.", y=760, size=8)
    press.turn()
    press.write(LINES[1])
    press.prose()
    path = press.save()
    for page, baseline in ((1, 700), (2, 100)):
        ((_, top, _, height),) = locate_sentences(path, page, [SENTENCE])[0]
        assert top < baseline / 842 < top + height


@pytest.mark.parametrize(
    "text", ["Camels cross the desert over many slow seasons of drought and hunger.", "", "…"]
)
def test_a_sentence_that_is_not_on_the_page_has_no_boxes(press, text):
    press.prose(12)
    assert locate_sentences(press.save(), 1, [text])[0] == []
