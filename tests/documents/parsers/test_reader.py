import gzip
import io
import random

import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from documents.parsers.cleaning import clean_block
from documents.parsers.detection import detect_format
from documents.parsers.document import Block, BlockKind, PasswordNeeded, UnreadableFile
from documents.parsers.limits import MEGABYTE, Limits
from documents.parsers.reader import read_file

PROSE = (
    "The moon pulls on the sea, and twice a day the water climbs the shore and then falls away from it again."
)
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
TRANSLATIONS = {
    "fr": (
        "La marée dépend de la Lune : l’océan s’élève deux fois par jour, même là où la côte est très plate."
    ),
    "de": (
        "Die Gezeiten hängen vom Mond ab. Größere Fluten überspülen regelmäßig die flachen Küsten im Süden."
    ),
    "pl": (
        "Księżyc przyciąga wodę, więc morze podnosi się dwa razy dziennie, a "
        "później łagodnie opada na całym wybrzeżu."
    ),
    "ru": "Луна притягивает воду, поэтому море дважды в день поднимается на берег, а потом снова отступает.",
    "el": "Η σελήνη έλκει τη θάλασσα, και δύο φορές την ημέρα το νερό ανεβαίνει στην ακτή και μετά υποχωρεί.",
    "ja": (
        "月が海の水を引っ張るので、海面は一日に二回高くなり、そのあとまた低くなります。"
        "これを潮の満ち引きと呼びます。"
    ),
    "zh": (
        "月球吸引着海水，所以海面每天会升高两次，然后又慢慢地降下去。人们把这种现象叫做潮汐，并且用它来发电。"
    ),
    "en": (
        "The moon’s pull lifts the sea — twice a day, as anyone at the harbour café can see for themselves."
    ),
}


def picture(format):
    buffer = io.BytesIO()
    Image.new("RGB", (4, 4)).save(buffer, format)
    return buffer.getvalue()


def test_a_file_is_read_in_the_sandbox_by_its_content_not_its_name(tmp_path):
    path = tmp_path / "tides.pdf"
    path.write_text(f"# Tides\n\n{PROSE}\n")
    document = read_file(path)
    assert (document.format, document.title, document.language) == ("markdown", "Tides", "en")
    assert document.blocks[1] == Block(BlockKind.PARAGRAPH, PROSE)


def test_a_locked_pdf_opens_with_its_password(tmp_path):
    path = tmp_path / "tides.txt"
    canvas = Canvas(str(path), encrypt="ebb")
    canvas.drawString(72, 500, "The moon pulls on the sea, and the water climbs the shore.")
    canvas.save()
    with pytest.raises(PasswordNeeded):
        read_file(path)
    assert "climbs the shore" in read_file(path, password="ebb").blocks[0].text


@pytest.mark.parametrize(
    ("content", "format"),
    [
        ("Every PDF starts with %PDF-1.7 and so on.", "text"),
        (b"\xef\xbb\xbf%PDF-1.4\n%\xe2\xe3\n1 0 obj", "pdf"),
        ("BMW makes cars. PK is a film.", "text"),
        ("Write <html> first, then the rest.", "text"),
        ("Run this:\n\n# add one\nx = x + 1\n", "text"),
        ("<!-- saved -->\n<!DOCTYPE html><p>Tides", "html"),
        ("<p>Tides</p>".encode("utf-16"), "html"),
        ('<div align="center">Logo</div>\n\n## Tides\n\nThey turn.', "markdown"),
        ("See [one](https://a.example) and [two](https://b.example).", "markdown"),
    ],
)
def test_formats_are_told_apart(save, content, format):
    assert detect_format(save(content)) == format


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n\t", "is empty"),
        *((picture(format), "is a picture") for format in ("PNG", "JPEG", "TIFF", "BMP", "GIF")),
        (OLE, "old Microsoft Office"),
        (OLE + "EncryptedPackage".encode("utf-16-le"), "protected by a password"),
        (rb"{\rtf1\ansi Tides}", "RTF"),
        (gzip.compress(b"Tides", mtime=0), "compressed archive"),
        (random.Random(1).randbytes(3000), "binary data"),
        ('<?xml version="1.0"?><feed/>', "XML"),
        ("<html><body><script>draw()</script></body></html>", "no text"),
        ("<html>" + "<div>" * 400 + "Tides", "nested too deeply"),
        ({"ppt/presentation.xml": ""}, "PowerPoint"),
        ({"xl/workbook.xml": ""}, "spreadsheet"),
        ({"content.xml": ""}, "OpenDocument"),
        ({"week1.pdf": ""}, "Unpack it"),
        ({"word/document.xml": "<document><body>"}, "damaged"),
        ({"META-INF/container.xml": "<container/>"}, "damaged"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "file",
)
def test_what_cannot_be_read_is_named(parse, zipped, content, cause):
    with pytest.raises(UnreadableFile, match=cause):
        parse(zipped(content) if isinstance(content, dict) else content)


def test_a_truncated_archive_is_called_cut_short(parse, zipped, epub_members):
    with pytest.raises(UnreadableFile, match="cut short"):
        parse(zipped(epub_members(PROSE))[:-100])


def test_an_archive_with_a_huge_directory_is_refused_unlisted(save, zipped):
    with pytest.raises(UnreadableFile, match="far more parts"):
        detect_format(save(zipped({str(number) * 20_000: "" for number in range(150)})))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UnreadableFile, match="No such file"):
        read_file(tmp_path / "gone")


def test_size_limits_are_named(save, zipped):
    with pytest.raises(UnreadableFile, match="larger than the limit of 1 MB"):
        read_file(save(b"a" * (MEGABYTE + 1)), limits=Limits(file_bytes=MEGABYTE))
    with pytest.raises(UnreadableFile, match="unpacks to more than the limit of 1 MB"):
        read_file(
            save(zipped({"word/document.xml": bytes(2 * MEGABYTE)})), limits=Limits(unpacked_bytes=MEGABYTE)
        )


@pytest.mark.parametrize(
    ("language", "encoding"),
    [
        *(("fr", name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252")),
        *(("en", "cp1252"), ("de", "latin-1"), ("pl", "cp1250"), ("ru", "cp1251"), ("ru", "koi8_r")),
        *(("ru", "utf-16-le"), ("el", "cp1253"), ("ja", "shift_jis"), ("zh", "gbk")),
    ],
)
def test_text_is_decoded_and_its_language_found(parse, language, encoding):
    document = parse(TRANSLATIONS[language].encode(encoding))
    assert (document.blocks[0].text, document.language) == (TRANSLATIONS[language], language)


def test_one_bad_byte_spoils_one_character_and_is_reported(parse):
    document = parse(TRANSLATIONS["ru"].encode() + b"\xd0")
    assert document.blocks[0].text == TRANSLATIONS["ru"] + "\ufffd"
    assert "could not be decoded" in str(document.warnings[0])


def test_too_little_text_has_no_language(parse):
    assert parse("Ok.").language == ""


def test_cleaning_keeps_page_turns_on_their_words():
    raw = "The \ufb01rst ca\0fe\u0301  by the har\xadbour closed early."
    block = clean_block(Block(BlockKind.PARAGRAPH, raw, page=1, page_turns=((raw.index("closed"), 2),)))
    assert block.text == "The first café by the harbour closed early."
    assert block.page_turns == ((block.text.index("closed"), 2),)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (f"# Tides\n\n{PROSE}", "Tides"),
        (f"# Chapter 3 Tides\n\n## 3.1 Ebb\n\n{PROSE}", "Chapter 3 Tides"),
        (f"# Introduction\n\n{PROSE}", ""),
        (f"# 1 Ebb\n\n{PROSE}\n\n# 2 Flow\n\n{PROSE}", ""),
        (f"{PROSE} {PROSE}\n\n## Ebb\n\n{PROSE}", ""),
    ],
    ids=["plain", "one chapter", "a section's name", "the first of several", "late"],
)
def test_the_first_heading_is_the_title_only_where_that_is_plausible(parse, text, title):
    assert parse(text).title == title
