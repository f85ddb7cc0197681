import pytest


def headings(document):
    return [(block.level, block.text) for block in document.blocks if block.kind == "heading"]


def test_size_weight_and_slant_give_levels(press):
    looks = {1: ("Helvetica-Bold", 16), 2: ("Times-Bold", 11), 3: ("Times-Italic", 11)}
    wanted = [
        (1, "Rivers"),
        (2, "Upper course"),
        (3, "Waterfalls"),
        (1, "Coasts"),
        (2, "Cliffs"),
        (3, "Caves"),
    ]
    for level, title in wanted:
        press.heading(title, *looks[level])
        press.prose()
    assert headings(press.parse()) == wanted


def test_numbering_gives_levels_to_headings_that_look_alike(press):
    wanted = [(1, "1 Rivers"), (2, "1.1 Sources"), (3, "1.1.1 Springs"), (1, "2 Coasts")]
    for _, title in wanted:
        press.heading(title)
        press.prose()
    assert headings(press.parse()) == wanted


def test_capitals_alone_make_a_heading(press):
    for title in ("RIVERS", "COASTS"):
        press.heading(title, "Times-Roman", 11)
        press.prose()
    assert headings(press.parse()) == [(1, "RIVERS"), (1, "COASTS")]


def test_a_wrapped_title_and_its_chapter_number_are_one_heading(press):
    press.heading("Chapter 3", size=18)
    press.y += 20
    press.write("How rivers work:", "A first look", font="Helvetica-Bold", size=24)
    press.prose()
    assert headings(press.parse()) == [(1, "3 How rivers work: A first look")]


def test_bold_labels_and_sentences_are_not_headings(press):
    for label in ("Theorem 1", "Never wade alone.", "Theorem 2", "Never swim at night."):
        press.heading(label, "Times-Bold", 11)
        press.prose()
    assert headings(press.parse()) == []


def test_the_outline_names_headings_that_type_does_not_and_type_fills_its_gaps(press):
    for level, title in enumerate(["Rivers", "Springs", "Never printed"]):
        press.canvas.bookmarkPage(title)
        press.canvas.addOutlineEntry(title, title, level)
    press.heading("1 Rivers")
    press.prose()
    first, *rest = press.wrap(press.compose(), 400)
    press.mixed(("Springs. ", "Times-Bold", 11, 0), (first, "Times-Roman", 11, 0))
    press.write(*rest)
    press.heading("2 Coasts")
    press.prose()
    assert headings(press.parse()) == [(1, "1 Rivers"), (2, "Springs."), (1, "2 Coasts")]


def test_entries_of_a_contents_page_are_skipped_and_are_no_headings(press):
    for page, title in enumerate(["Rivers", "Lakes", "Coasts", "Glaciers", "Deserts"], 2):
        press.write(f"{title} {'. ' * 30}{page}", font="Helvetica-Bold", size=13)
    press.turn()
    press.heading("Rivers")
    press.prose(30)
    document = press.parse()
    assert headings(document) == [(1, "Rivers")]
    assert {block.skipped for block in document.blocks if block.page == 1} == {"contents"}


@pytest.mark.parametrize("stated", ["Microsoft Word - draft3.docx", "Thesis template", ""])
def test_the_printed_title_beats_stale_properties_and_the_byline_is_not_studied(press, stated):
    press.canvas.setTitle(stated)
    press.write("How Rivers Shape the Land", font="Helvetica-Bold", size=22)
    press.write("Department of Geography", size=13)
    press.heading("Introduction")
    press.prose()
    document = press.parse()
    assert document.title == "How Rivers Shape the Land"
    assert headings(document) == [(1, "Introduction")]
    assert [block.skipped for block in document.blocks] == ["front_matter", "front_matter", "", ""]


def test_the_stated_title_serves_where_none_is_printed(press):
    press.canvas.setTitle("Notes on rivers")
    press.prose()
    assert press.parse().title == "Notes on rivers"


def test_slides_keep_repeated_titles_and_lose_footers_and_partial_builds(make_press):
    press = make_press(size=(720, 540))
    slides = [
        ["gravel sinks first"],
        ["gravel sinks first", "sand follows it"],
        ["silt drifts on"],
        ["clay stays up"],
    ]
    for number, points in enumerate(slides, 1):
        press.write(*(f"• {point} in slow water" for point in points), y=160, font="Helvetica", size=24)
        press.write("Sorting", y=70, font="Helvetica-Bold", size=30)
        press.write(f"Geography 101, slide {number}", y=520, size=10)
        press.turn()
    blocks = press.parse().blocks
    assert [(block.page, block.kind) for block in blocks] == [
        *[(2, "heading"), (2, "list_item"), (2, "list_item")],
        *[(3, "heading"), (3, "list_item"), (4, "heading"), (4, "list_item")],
    ]
