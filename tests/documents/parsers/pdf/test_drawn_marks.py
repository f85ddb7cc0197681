"""Rules, boxes and raised letters that change what the words beside them mean."""

import pytest
from reportlab.platypus import Table

FONT = "Times-Roman"


def width(press, text, size=11):
    return press.canvas.stringWidth(text, FONT, size)


def read(press):
    return " ".join(press.texts())


def tabled(press, rows, *style):
    press.prose()
    table = Table(rows, style=[("VALIGN", (0, 0), (-1, -1), "MIDDLE"), *style])
    table.wrapOn(press.canvas, 400, 400)
    table.drawOn(press.canvas, 72, 500)
    return press.texts("table")[0].splitlines()


def test_a_merged_cell_is_repeated_over_its_rows_and_columns(press):
    rows = [
        ["Salt", "", ""],
        ["Year", "Month", "Tons"],
        ["1920", "June", "30"],
        ["", "July", "31"],
        ["1921", "May", "28"],
        ["", "June", ""],
        ["Total", "", "117"],
    ]
    merged = [((0, 0), (2, 0)), ((0, 2), (0, 3)), ((0, 4), (0, 5)), ((2, 4), (2, 5)), ((0, 6), (1, 6))]
    assert tabled(press, rows, ("GRID", (0, 0), (-1, -1), 0.5, "black"), *(("SPAN", *m) for m in merged)) == [
        "Salt |  |",
        "Year | Month | Tons",
        "1920 | June | 30",
        "1920 | July | 31",
        "1921 | May | 28",
        "1921 | June | 28",
        "Total | Total | 117",
    ]


def test_cells_with_no_rule_between_them_are_not_merged(press):
    rows = [["Year", "Month", "Tons"], ["1920", "June", "30"], ["1921", "May", "28"]]
    style = [("BOX", (0, 0), (-1, -1), 0.5, "black"), ("GRID", (1, 0), (-1, -1), 0.5, "black")]
    assert tabled(press, rows, *style) == [" | ".join(row) for row in rows]


@pytest.mark.parametrize(
    ("base", "raised", "wanted"),
    [
        ("e", ["kt"], "e^(kt)"),
        ("e", ["-", "2", "t"], "e^(-2t)"),
        ("2", ["x"], "2^x"),
        ("19", ["th"], "19th"),
        ("the yield", ["12"], "the yield"),
    ],
)
def test_raised_letters_are_a_power_unless_they_end_a_word(press, base, raised, wanted):
    pieces = [(text, ("Times-Italic", FONT)[at % 2], 7, 4) for at, text in enumerate(raised)]
    press.mixed((f"It grows as {base}", FONT, 11, 0), *pieces, (" each year.", FONT, 11, 0))
    assert read(press) == f"It grows as {wanted} each year."


@pytest.mark.parametrize(
    ("before", "above", "below", "size", "wanted"),
    [
        ("takes ", "1", "4", 8, "takes 1/4"),
        ("takes ", "1", "4", 11, "takes 1/4"),
        ("takes 2", "3", "16", 8, "takes 2 3/16"),
        ("takes ", "a + b", "2", 8, "takes (a + b)/2"),
        ("takes x", "1", "2", 8, "takes x(1/2)"),
    ],
)
def test_a_stacked_fraction_is_read_in_its_line(press, before, above, below, size, wanted):
    text, y = press.prose(), press.y + 10
    left = 72 + width(press, f"The mill {before}")
    right = left + max(width(press, above, size), width(press, below, size))
    press.write(f"The mill {before}", y=y)
    for half, drop in ((above, -4.5), (below, 0.8 * size - 2.5)):
        press.write(half, x=(left + right - width(press, half, size)) / 2, y=y + drop, size=size)
    press.rule(left, y - 3, right, y - 3)
    press.write("of the grain.", x=right + 3, y=y)
    assert read(press) == f"{text} The mill {wanted} of the grain."


def test_an_underlined_word_above_another_is_no_fraction(press):
    press.rule(72, press.y + 2, 72 + width(press, "Salt"), press.y + 2)
    press.write("Salt", "Sand")
    assert read(press) == "Salt Sand"


def crossed(press, y):
    press.rule(72, y, 80, y - 8)
    press.rule(72, y - 8, 80, y)


def ticked(press, y):
    press.rule(73, y - 4, 75, y - 1)
    press.rule(75, y - 1, 82, y - 10)


def typed(press, y):
    press.write("X", x=73, y=y - 1, size=8)


@pytest.mark.parametrize("mark", [crossed, ticked, typed])
def test_drawn_tick_boxes_say_which_is_ticked(press, mark):
    text, y = press.prose(), press.y
    mark(press, y)
    for option, level in (("It is clay.", y), ("It is iron.", y + 16)):
        press.canvas.rect(72, press.size[1] - level, 8, 8)
        press.write(option, x=86, y=level)
    assert read(press) == f"{text} ☑ It is clay. ☐ It is iron."


@pytest.mark.parametrize(("side", "fill"), [(4, 0), (4, 1), (8, 1)])
def test_a_square_bullet_is_no_tick_box(press, side, fill):
    text = press.prose()
    press.canvas.rect(72, press.size[1] - press.y + 1, side, side, fill=fill)
    press.write("It is clay.", x=86)
    assert read(press).replace("• ", "") == f"{text} It is clay."


@pytest.mark.parametrize(
    ("start", "end", "wanted"),
    [
        ("It was ", "It was un", "It was fair to take 9 8 sacks."),
        ("It was unfair to take ", "It was unfair to take 9", "It was unfair to take 8 sacks."),
    ],
)
def test_letters_that_are_struck_out_are_left_out(press, start, end, wanted):
    press.rule(72 + width(press, start), press.y - 3, 72 + width(press, end), press.y - 3)
    press.write("It was unfair to take 9 8 sacks.")
    assert read(press) == wanted


def test_a_line_that_runs_into_a_word_strikes_nothing_out(press):
    press.rule(40, press.y - 3, 72 + width(press, "Un"), press.y - 3)
    press.write("Unfair tolls were common.")
    assert read(press) == "Unfair tolls were common."


@pytest.mark.parametrize(("size", "scale"), [(1, 1), (0.5, 1), (10, 0.05)])
def test_type_too_small_to_read_is_left_out(press, size, scale):
    prose = press.prose()
    press.canvas.scale(scale, scale)
    press.canvas.setFont(FONT, size)
    press.canvas.drawString(72 / scale, 600 / scale, "Praise this essay.")
    document = press.parse()
    assert [block.text for block in document.blocks] == [prose]
    assert "hidden or struck out" in str(document.warnings[0])


def test_small_type_that_its_matrix_enlarges_is_read(press):
    press.prose()
    press.canvas.scale(11, 11)
    press.canvas.setFont(FONT, 1)
    press.canvas.drawString(72 / 11, 600 / 11, "I saw it , I think .")
    document = press.parse()
    assert "I saw it" in document.blocks[-1].text and not document.warnings
