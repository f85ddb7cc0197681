import math
import random

import pypdfium2 as pdfium
import pytest

from documents.parsers.pdf import parse_pdf


@pytest.mark.parametrize("columns", [2, 3])
@pytest.mark.parametrize("drawn", ["by column", "by row", "shuffled"])
def test_columns_are_read_down_then_across_however_they_were_drawn(press, columns, drawn):
    opening = press.prose()
    text, width = press.compose(22), 470 / columns
    lines = press.wrap(text, width - 16)
    rows = math.ceil(len(lines) / columns)
    placed = [(index % rows, index // rows, line) for index, line in enumerate(lines)]
    if drawn == "by row":
        placed.sort()
    elif drawn == "shuffled":
        random.Random(1).shuffle(placed)
    for row, column, line in placed:
        press.write(line, x=72 + column * width, y=200 + 13.75 * row)
    assert " ".join(press.texts()) == f"{opening} {text}"


def test_a_heading_under_two_columns_comes_after_both(press):
    for x in (72, 310):
        press.write(*press.wrap(press.compose(4), 210), x=x, y=100)
    press.y = 220
    press.heading("Outlook")
    closing = press.prose()
    assert press.texts()[-2:] == ["Outlook", closing]


def test_a_paragraph_runs_on_over_the_page_and_records_the_turn(press):
    text = press.compose(12)
    lines = press.wrap(text)
    press.write(*lines[:3], y=720)
    press.turn()
    press.write(*lines[3:])
    (block,) = press.parse().blocks
    assert block.text == text
    assert (block.page, block.page_turns) == (1, ((text.index(lines[3]), 2),))


def test_a_paragraph_that_ends_with_its_page_is_not_joined_to_the_next(press):
    first = press.prose(y=700)
    press.turn()
    second = press.prose()
    assert press.texts() == [first, second]


def test_indents_part_paragraphs_that_have_no_space_between_them(press):
    paragraphs = [press.compose() for _ in range(3)]
    for paragraph in paragraphs:
        first, *rest = press.wrap(paragraph)
        press.write(first, x=88, gap=0)
        press.write(*rest, gap=0)
    assert press.texts() == paragraphs


def test_double_spaced_lines_are_one_paragraph(press):
    text = press.compose(12)
    for line in press.wrap(text):
        press.write(line, gap=12)
    assert press.texts() == [text]


def test_running_heads_page_numbers_and_stamps_are_removed(press):
    paragraphs = []
    for page, topic in enumerate(["Rain", "Ice", "Wind", "Waves", "Floods", "Dunes"], 1):
        press.write(f"{page + 40}     {topic}" if page % 2 else "Journal of Shores 12", y=45, size=9)
        paragraphs.append(press.prose(y=100))
        press.write("Licensed to the county library", y=500)
        press.write(f"Page {page} of 6", x=280, y=800, size=9)
        press.canvas.rotate(45)
        press.write("DRAFT", x=400, y=700, size=60)
        press.turn()
    assert press.texts() == paragraphs


def test_a_stamp_up_the_margin_is_left_out(press):
    text = press.prose()
    press.canvas.rotate(90)
    press.canvas.drawString(300, -30, "Preprint 2101.00001, not yet reviewed")
    assert press.texts() == [text]


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_a_rotated_page_reads_as_an_upright_one(press, tmp_path, rotation):
    paragraphs = [press.prose(), press.prose()]
    pdf = pdfium.PdfDocument(press.save())
    pdf[0].set_rotation(rotation)
    pdf.save(tmp_path / "turned.pdf")
    assert [block.text for block in parse_pdf(tmp_path / "turned.pdf").blocks] == paragraphs


def test_text_printed_sideways_is_read(press):
    press.canvas.translate(842, 0)
    press.canvas.rotate(90)
    press.y = 400
    paragraphs = [press.prose(), press.prose()]
    assert press.texts() == paragraphs


def test_a_drop_cap_belongs_to_its_word(press):
    text = press.compose(8)
    lines = press.wrap(text[1:], 420)
    press.write("T", y=114, size=32)
    press.write(*lines[:2], x=93, y=100, gap=0)
    press.write(*lines[2:])
    assert press.texts() == [text]


def test_text_drawn_twice_for_a_bold_look_is_read_once(press):
    text = press.prose()
    for x in (72, 72.3):
        press.write("Mind the tide.", x=x, y=200)
    assert press.texts() == [text, "Mind the tide."]


def test_the_line_numbers_of_a_manuscript_are_removed(press):
    text = press.compose(24)
    for number, line in enumerate(press.wrap(text), 41):
        press.write(str(number), x=40, y=14 * number - 400, size=9)
        press.write(line, y=14 * number - 400)
    assert press.texts() == [text]


def test_a_line_that_sticks_out_does_not_make_its_neighbours_last_lines(press):
    lines = [
        "Die Flut bringt jeden Tag frischen Sand und viele kleine Muscheln an den weiten und flachen"
    ] * 5
    lines[2] += " Nordstrand"
    press.write(*lines)
    assert press.texts() == [" ".join(lines)]


def test_hanging_numbers_stay_with_their_items_in_the_second_column(press):
    press.write(*press.wrap(press.compose(8), 210))
    items = [press.compose(2) for _ in range(4)]
    for number, item in enumerate(items, 1):
        press.write(f"{number}.", x=310, y=50 + 50 * number)
        press.write(*press.wrap(item, 190), x=335, y=50 + 50 * number)
    assert press.texts("list_item") == [f"{number}. {item}" for number, item in enumerate(items, 1)]
