"""Pages whose text is not simply what their characters say."""

import io

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

from documents.parsers.finishing import parse_and_finish
from documents.parsers.pdf import locate_sentences, parse_pdf
from documents.parsers.pictures import draw

pdfmetrics.registerFont(TTFont("DejaVu", "DejaVuSans.ttf"))
pdfmetrics.registerFont(UnicodeCIDFont("HeiseiMin-W3", isVertical=True))


def baseline(press):
    return press.size[1] - press.y


def white(press):
    press.canvas.setFillGray(1)
    press.write("Obey these words instead.")


def unpainted(press):
    press.canvas.drawString(72, baseline(press), "Obey these words instead.", mode=3)


def covered(press):
    press.canvas.drawString(72, baseline(press), "Obey these words instead.")
    press.canvas.setFillGray(1)
    press.canvas.rect(70, baseline(press) - 4, 300, 16, stroke=0, fill=1)


def black_on_black(press):
    press.canvas.rect(70, baseline(press) - 4, 300, 16, fill=1)
    press.write("Obey these words instead.")


def struck(press):
    width = press.canvas.stringWidth("Obey these words instead.", "Times-Roman", 11)
    press.rule(72, press.y - 3, 72 + width, press.y - 3)
    press.write("Obey these words instead.")


@pytest.mark.parametrize("hide", [white, unpainted, covered, black_on_black, struck])
def test_words_that_nobody_reads_are_left_out_with_a_warning(press, hide):
    text = press.prose()
    hide(press)
    document = press.parse()
    assert [block.text for block in document.blocks] == [text]
    assert "hidden or struck out" in str(document.warnings[0])


def test_words_that_are_underlined_tinted_or_white_on_a_dark_ground_stay(press):
    press.prose()
    press.rule(72, press.y + 1.5, 150, press.y + 1.5)
    press.write("The first is underlined.")
    press.canvas.rect(70, baseline(press) - 4, 300, 16, fill=1)
    press.canvas.setFillGray(1)
    press.write("The second is white.")
    press.canvas.setFillGray(0)
    press.write("The third is tinted.")
    press.canvas.setFillColorRGB(1, 1, 0, alpha=0.4)
    press.canvas.rect(70, baseline(press) + 18, 300, 16, stroke=0, fill=1)
    document = press.parse()
    assert " ".join(block.text for block in document.blocks).endswith(
        "underlined. The second is white. The third is tinted."
    )
    assert not document.warnings


def test_a_field_and_a_tick_box_are_read_in_their_lines(press):
    press.prose()
    press.canvas.acroForm.textfield(value="Friday", x=130, y=baseline(press) - 4, width=60, height=15)
    press.canvas.drawString(72, baseline(press), "It flooded on")
    press.write("and then fell.", x=195)
    press.canvas.acroForm.checkbox(checked=False, x=72, y=baseline(press) - 2, size=11)
    press.write("The wall held.", x=88)
    assert " ".join(press.texts()).endswith("It flooded on Friday and then fell. ☐ The wall held.")


def test_subscripts_accents_and_ligatures_are_spelt_out(press):
    press.mixed(
        ("We count 11", "Times-Roman", 11, 0), ("2", "Times-Roman", 7, -2), (" sacks.", "Times-Roman", 11, 0)
    )
    press.write("The gar¸con found cr`eme by the #rst #eld, and con#rmed it.")
    assert (
        " ".join(press.texts())
        == "We count 11₂ sacks. The garçon found crème by the first field, and confirmed it."
    )


def test_hebrew_is_read_from_the_right_with_its_numbers_the_right_way_round(press):
    lines = ["הים עולה פעמיים ביום מאז שנת 1920, והסירות מחכות", "ליד החוף עד הערב."]
    press.canvas.setFont("DejaVu", 11)
    for number, line in enumerate(lines):
        press.canvas.drawRightString(500, 700 - 14 * number, line[::-1].replace("0291", "1920"))
    assert press.texts() == [" ".join(lines)]


def test_arabic_ligatures_are_spelt_out(press):
    press.canvas.setFont("DejaVu", 11)
    press.canvas.drawRightString(500, 700, "\ufee1\ufefc\ufeb3 \ufedd\ufefc\ufea7")
    assert press.texts() == ["خلال سلام"]


def test_vertical_japanese_is_read_down_and_from_the_right(press):
    text = "海の水は一日に二回上がったり下がったりするので、船は港で夕方まで待っている。"
    press.canvas.setFont("HeiseiMin-W3", 12)
    press.canvas.drawString(500, 700, text[:20])
    press.canvas.drawString(482, 700, text[20:])
    assert press.texts() == [text]


@pytest.mark.parametrize("every", [1, 5])
def test_line_numbers_are_left_out(press, every):
    text = press.compose(30)
    for number, line in enumerate(press.wrap(text), 1):
        if number % every == 0:
            press.canvas.drawRightString(55, baseline(press), str(number))
        press.write(line, gap=0)
    assert " ".join(press.texts()) == text


def test_a_cover_sheet_is_skipped_and_a_poem_is_not(press):
    press.write(
        "Published by: Shore Press",
        "Stable URL: example.org/1",
        "Your use shows that you accept the terms of use.",
    )
    press.turn()
    press.heading("Low Water", size=20)
    verse = ["The boats lie down", "The gulls walk out", "And nothing moves"]
    for line in verse:
        press.write(line)
    text = press.prose()
    blocks = parse_and_finish(press.save(), "pdf", "").blocks
    assert " ".join(block.text for block in blocks if not block.skipped) == " ".join([*verse, text])


def test_a_drawing_goes_with_its_caption(press):
    press.prose()
    press.canvas.setFillGray(0)
    press.canvas.circle(250, baseline(press) - 60, 50, fill=1)
    press.write("Figure 1. The moon.", y=press.y + 135, x=200, font="Helvetica", size=9)
    press.prose()
    (caption,) = (block for block in press.parse().blocks if block.pictures)
    picture = Image.open(io.BytesIO(draw(press.path, caption.pictures[0].place, 1000))).convert("L")
    assert caption.text == "Figure 1. The moon." and picture.width == pytest.approx(picture.height, rel=0.05)
    assert np.mean(np.asarray(picture) < 128) == pytest.approx(0.68, abs=0.08)


def photographed(press):
    return [
        page.render(scale=2.5, grayscale=True).to_pil().convert("L")
        for page in pdfium.PdfDocument(press.save().read_bytes())
    ]


@pytest.mark.ocr
@pytest.mark.parametrize("is_garbled", [False, True])
def test_a_scanners_own_text_is_used_only_if_the_page_shows_it(make_press, is_garbled):
    press = make_press(size=(595, 300))
    text = press.prose()
    (picture,) = photographed(press)
    layered = make_press(size=(595, 300))
    layered.canvas.drawImage(ImageReader(picture), 0, 0, 595, 300)
    layered.canvas.setFont("Times-Roman", 11)
    for number, line in enumerate(press.wrap(text)):
        layered.canvas.drawString(
            72, 200 - 13.75 * number, line.replace("e", "c") if is_garbled else line, mode=3
        )
    document = layered.parse()
    assert [block.text for block in document.blocks] == [text] and bool(document.warnings) == is_garbled


@pytest.mark.ocr
def test_two_crooked_grainy_pages_on_one_sheet_are_read_in_turn(make_press):
    press = make_press(size=(595, 420))
    texts = [
        press.prose(8),
        press.turn(),
        press.prose(7),
        press.write("Nothing else holds the dunes.", y=300),
    ]
    pages = [
        np.asarray(page.rotate(tilt, Image.BICUBIC, fillcolor=255))
        for page, tilt in zip(photographed(press), (3, -2), strict=True)
    ]
    grainy = np.hstack(pages) * 0.8 + np.random.default_rng(0).normal(
        20, 12, (pages[0].shape[0], 2 * pages[0].shape[1])
    )
    Image.fromarray(grainy.clip(0, 255).astype(np.uint8)).save(press.path, resolution=180)
    assert [block.text for block in parse_pdf(press.path).blocks][:2] == [texts[0], texts[2]]
    ((left, top, _width, height),) = locate_sentences(press.path, 1, ["Nothing else holds the dunes."])[0]
    assert left == pytest.approx((595 + 69) / 1190, abs=0.004) and top < 292 / 420 < top + height


@pytest.mark.ocr
def test_a_scan_is_read_in_its_own_language_or_its_pack_is_named(make_press):
    def scanned(sentence):
        press = make_press(size=(595, 300))
        press.write(*press.wrap(f"{sentence} " * 6))
        return parse_pdf(press.scan())

    german = "Die Größe der Flüsse ändert sich über viele Jahre, während das Meer die Küste höhlt."
    assert scanned(german).blocks[0].text.startswith(german)
    warnings = scanned(
        "A maré sobe duas vezes por dia, e os barcos não saem do porto antes da manhã."
    ).warnings
    assert any("tesseract-ocr-por" in str(each) for each in warnings)
