import random
import re

import pypdfium2 as pdfium
import pytest

from documents.parsers.document import PasswordNeeded, UnreadableFile
from documents.parsers.pdf import MAX_PAGES, parse_pdf, save_opened_copy, sheets

JUNK = re.compile("[\x00-\x09\x0b-\x1f\ud800-\uf8ff\ufffd-\uffff\U000f0000-\U0010ffff]")


def test_an_encrypted_file_needs_its_password_and_its_opened_copy_does_not(make_press, tmp_path):
    press = make_press(encrypt="ebb tide")
    text = press.prose()
    path = press.save()
    with pytest.raises(PasswordNeeded, match="encrypted"):
        parse_pdf(path)
    with pytest.raises(PasswordNeeded, match="does not open"):
        parse_pdf(path, "flood tide")
    save_opened_copy(path, "ebb tide", tmp_path / "opened.pdf")
    assert parse_pdf(path, "ebb tide").blocks[0].text == text
    assert parse_pdf(tmp_path / "opened.pdf").blocks[0].text == text


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: b"", "empty"),
        (lambda content: b"Dear class, read this.", "not a PDF"),
        (lambda content: content[: len(content) // 3], "truncated"),
        (lambda content: content[:9] + b"?" * 500 + b"\n%%EOF\n", "damaged"),
    ],
)
def test_a_file_that_will_not_open_is_refused_with_the_cause(press, spoil, cause):
    press.prose()
    path = press.save()
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(UnreadableFile, match=cause):
        parse_pdf(path)


@pytest.mark.parametrize(("pages", "cause"), [(2, "no text"), (MAX_PAGES + 1, f"the limit is {MAX_PAGES}")])
def test_blank_and_overlong_files_are_refused(tmp_path, pages, cause):
    pdf = pdfium.PdfDocument.new()
    for _ in range(pages):
        pdf.new_page(595, 842).close()
    pdf.save(tmp_path / "blank.pdf")
    with pytest.raises(UnreadableFile, match=cause):
        parse_pdf(tmp_path / "blank.pdf")


def assert_read_soundly(path):
    """Returns whether the file was read. It may be refused, but nothing else may go wrong."""
    try:
        document = parse_pdf(path)
    except UnreadableFile as refusal:
        assert str(refusal.notice)
        return False
    for block in document.blocks:
        assert block.text.strip() and not JUNK.search(block.text)
        assert 1 <= block.page <= document.pages
        assert (block.level > 0) == (block.kind == "heading")
        assert all(0 <= offset < len(block.text) for offset, _ in block.page_turns)
    return True


def test_corrupted_files_are_read_or_refused(make_press, no_tesseract):
    press = make_press(pageCompression=0)
    for page in range(2):
        press.canvas.bookmarkPage(str(page))
        press.canvas.addOutlineEntry("Rivers", str(page))
        press.heading("Rivers")
        press.prose()
        press.canvas.grid([72, 200, 300], [500, 520, 540])
        press.turn()
    path = press.save()
    original, chance, read = path.read_bytes(), random.Random(7), 0
    for _ in range(120):
        content = bytearray(original)
        for _ in range(chance.randint(1, 12)):
            content[chance.randrange(len(content))] = chance.choice(b"0123456789-. ()/\x00\x02\xff")
        path.write_bytes(content)
        read += assert_read_soundly(path)
    assert read > 60


SCRAPS = [
    "1",
    "1.",
    "•",
    "-",
    "a)",
    "²",
    "Table 1",
    "Figure 2.",
    "Chapter 4",
    "Abstract",
    "x = y",
    ". . . . . 7",
    "co-",
    "\xad",
]


@pytest.mark.parametrize("seed", range(40))
def test_any_jumble_of_type_and_rules_is_read(make_press, seed):
    chance = random.Random(seed)
    press = make_press(size=chance.choice([(595, 842), (720, 405)]))
    for page in range(chance.randint(1, 3)):
        press.canvas.bookmarkPage(str(page))
        press.canvas.addOutlineEntry(chance.choice(SCRAPS), str(page))
        for _ in range(chance.randint(3, 25)):
            x, y = chance.randrange(20, 400, 40), chance.randrange(20, 400, 10)
            lines = chance.sample(SCRAPS + press.wrap(press.compose(), 200), chance.randint(1, 3))
            font = chance.choice(["Times-Roman", "Times-Bold", "Courier", "Symbol"])
            press.write(*lines, x=x, y=y, font=font, size=chance.choice([0.5, 7, 11, 11, 11, 24]))
            if chance.random() < 0.2:
                press.canvas.grid([x, x + 90, x + 200], [y, y + 40, y + 90])
        press.turn()
    assert assert_read_soundly(press.save())


def test_a_long_file_that_two_processes_share_gives_the_same_blocks(make_press, monkeypatch):
    press = make_press(encrypt="ebb tide")
    for _ in range(6):
        press.prose()
        press.turn()
    path = press.save()
    alone = parse_pdf(path, "ebb tide")
    assert sheets._read_aside(path, "ebb tide", range(5, 7)).keys() == {5, 6}
    monkeypatch.setattr(sheets, "LONG_PAGES", 1)
    assert parse_pdf(path, "ebb tide") == alone
