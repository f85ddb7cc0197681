import pytest

ROMAN = "Times-Roman"
ROWS = [["River", "Length", "Mouth"], ["Severn", "354", "Bristol Channel"], ["Tay", "188", "North Sea"]]


def kinds_and_texts(press):
    return [(block.kind, block.text) for block in press.parse().blocks]


def test_a_footnote_its_mark_and_a_caption_stay_out_of_the_sentence_they_interrupt(press):
    text = press.compose(12)
    lines = press.wrap(text)
    press.y = 680
    press.mixed((lines[0], ROMAN, 11, 0), ("1", ROMAN, 7, 4))
    press.write(*lines[1:3])
    press.y = 760
    press.mixed(("1", ROMAN, 6, 4), ("As the county survey found.", ROMAN, 9, 0))
    press.turn()
    press.write("Figure 2: The estuary at low tide.", size=9, y=300)
    press.write(*lines[3:], y=340)
    assert kinds_and_texts(press) == [
        ("paragraph", text),
        ("footnote", "1 As the county survey found."),
        ("caption", "Figure 2: The estuary at low tide."),
    ]


def test_an_exponent_is_not_taken_for_a_footnote_mark(press):
    press.mixed(
        ("The lake covers 10", ROMAN, 11, 0), ("3", ROMAN, 7, 4), (" km", ROMAN, 11, 0), ("2", ROMAN, 7, 4)
    )
    assert press.texts() == ["The lake covers 10³ km²"]


def test_a_sentence_that_opens_with_a_figure_number_is_no_caption(press):
    press.prose()
    press.write("Figure 2 shows the estuary at low tide.")
    assert press.texts("caption") == []


def test_a_framed_sidebar_comes_after_the_paragraph_that_it_cuts(press):
    text = press.compose(14)
    lines = press.wrap(text)
    press.write(*lines[:3])
    press.canvas.rect(90, 842 - 205, 300, 50)
    press.write("Did you know that silt can travel", "for a thousand miles?", x=100, y=175)
    press.write(*lines[3:], y=230)
    assert kinds_and_texts(press) == [
        ("paragraph", text),
        ("sidebar", "Did you know that silt can travel for a thousand miles?"),
    ]


def test_code_keeps_its_lines_and_indents(press):
    press.prose()
    press.write("def depth(tide):", font="Courier", size=10, gap=0)
    press.write("return tide * 2", x=72 + 4 * 6, font="Courier", size=10, gap=12.5)
    press.write("print(depth(3))", font="Courier", size=10)
    press.prose()
    assert press.texts("code") == ["def depth(tide):\n    return tide * 2\n\nprint(depth(3))"]


def test_a_typewritten_document_is_prose(press):
    text = press.compose()
    press.write(*press.wrap(text, 300), font="Courier")
    assert kinds_and_texts(press) == [("paragraph", text)]


def test_list_items_are_blocks_whether_bulleted_numbered_or_drawn(press):
    press.prose()
    press.write("• gravel", "• sand", "1. Wade in.", "2. Take a sample.")
    for item in ("silt", "clay"):
        press.canvas.circle(80, 842 - press.y + 3, 1.6, fill=True, stroke=False)
        press.write(item, x=90, gap=0)
    assert press.texts("list_item") == ["gravel", "sand", "1. Wade in.", "2. Take a sample.", "silt", "clay"]


def test_a_displayed_formula_is_a_block(press):
    press.prose()
    press.mixed(
        ("Q = v", "Times-Italic", 11, 0), (" × π", "Symbol", 11, 0), (" r", "Times-Italic", 11, 0), x=250
    )
    press.y += 10
    press.prose()
    assert press.texts("formula") == ["Q = v × π r"]


def test_an_inset_quotation_is_a_quote(press):
    press.prose(12)
    quotation = press.compose(8)
    press.write(*press.wrap(quotation, 390), x=102)
    press.prose(12)
    assert press.texts("quote") == [quotation]


@pytest.mark.parametrize("rules", ["grid", "across", "none"])
def test_a_table_has_a_row_a_line(press, rules):
    before = press.prose()
    for row, cells in enumerate(ROWS):
        for column, cell in enumerate(cells):
            press.write(cell, x=80 + 120 * column, y=214 + 20 * row)
    for y in {"grid": (200, 220, 240, 260), "across": (200, 220, 260), "none": ()}[rules]:
        press.rule(72, y, 432, y)
    for x in range(72, 433, 120) if rules == "grid" else ():
        press.rule(x, 200, x, 260)
    after = press.prose(y=300)
    table = "\n".join(" | ".join(cells) for cells in ROWS)
    assert kinds_and_texts(press) == [("paragraph", before), ("table", table), ("paragraph", after)]


def test_two_columns_between_a_head_rule_and_a_foot_rule_are_no_table(press):
    for y in (80, 760):
        press.rule(72, y, 530, y)
    for x in (72, 310):
        press.write(*press.wrap(press.compose(10), 215), x=x, y=100)
    assert {kind for kind, _ in kinds_and_texts(press)} == {"paragraph"}


def test_the_labels_of_a_diagram_are_left_out(press):
    text = press.prose()
    for index, label in enumerate(["Sea", "Cloud", "Rain"]):
        press.canvas.circle(150 + 55 * index, 842 - 250, 25)
        press.write(label, x=138 + 55 * index, y=246 + 6 * index, font="Helvetica", size=8)
    press.write("Figure 1. The water cycle.", y=310, size=9)
    assert press.texts() == [text, "Figure 1. The water cycle."]
