"""Tell a file's format from its content, and name what it is when it cannot be read."""

import os
import re
from pathlib import Path

from documents.parsers.decoding import decode
from documents.parsers.document import Notice, UnreadableFile
from languages.marking import gettext_noop

SAMPLE_BYTES = 64 * 1024
PDF_HEADER_BYTES = 1024  # viewers accept this much rubbish before the header
MAX_BINARY_SHARE = 0.05

EMPTY = gettext_noop("The file is empty. Check that it was saved in full, and upload it again.")
IMAGE = gettext_noop(
    "The file is a picture. Put the pages into a PDF and upload that, to have them read by OCR."
)
OLD_OFFICE = gettext_noop(
    "The file is in an old Microsoft Office format (.doc, .ppt or .xls). Save it as DOCX or PDF."
)
LOCKED_OFFICE = gettext_noop(
    "The file is an Office document protected by a password. Save a copy without it and upload that."
)
SLIDES = gettext_noop("The file is a PowerPoint presentation. Export it as PDF and upload that.")
SPREADSHEET = gettext_noop("The file is a spreadsheet. Export the part to be studied as PDF and upload that.")
OPEN_DOCUMENT = gettext_noop(
    "The file is in OpenDocument format (.odt, .odp or .ods). Save it as DOCX or PDF."
)
OTHER_FORMAT = gettext_noop(
    "The file is in %(format)s format, which cannot be read. Convert it to PDF or DOCX."
)
ARCHIVE = gettext_noop("The file is a compressed archive. Unpack it and upload the readings inside.")
RECORDING = gettext_noop("The file is a sound or video recording. Upload a transcript.")
BINARY = gettext_noop(
    "The file holds binary data, not a document. Upload a PDF, DOCX, EPUB, HTML, Markdown or text file."
)

REFUSED_SIGNATURES = (
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP", Notice(IMAGE)),
    (rb".{4}ftyp(heic|heix|mif1|avif)|(<\?xml[^>]*>\s*)?(<![^>]*>\s*)*<svg\b", Notice(IMAGE)),
    (rb"\0.{3}ftyp|ID3[\x02-\x04]|OggS\0|fLaC|RIFF.{4}(WAVE|AVI )|\x1aE\xdf\xa3", Notice(RECORDING)),
    (rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY|.{257}ustar[\0 ][0 ]", Notice(ARCHIVE)),
    (rb"\{\\rtf", Notice(OTHER_FORMAT, {"format": "RTF"})),
    (rb"%!PS", Notice(OTHER_FORMAT, {"format": "PostScript"})),
    (rb"AT&TFORM", Notice(OTHER_FORMAT, {"format": "DjVu"})),
    (rb".{60}BOOKMOBI", Notice(OTHER_FORMAT, {"format": "Kindle"})),
    (rb'\{\s*"cells":\s*\[', Notice(OTHER_FORMAT, {"format": "Jupyter"})),
    (
        rb"(From:|MIME-Version:).{0,999}Content-Type: multipart/related",
        Notice(OTHER_FORMAT, {"format": "MHTML"}),
    ),
)
REFUSED_MEMBERS = (
    ("ppt/presentation.xml", Notice(SLIDES)),
    ("xl/workbook.xml", Notice(SPREADSHEET)),
    ("content.xml", Notice(OPEN_DOCUMENT)),
    ("Index/Document.iwa", Notice(OTHER_FORMAT, {"format": "Apple iWork"})),
)
ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
OLE_ENCRYPTED_STREAM = "EncryptedPackage".encode("utf-16-le")
PDF_HEADER = re.compile(rb"\A\s*%PDF-|%PDF-\d\.\d\s*[\r\n](%|\d+ \d+ obj)")
WORD_BODY = re.compile(r"word/document\d*\.xml")

BINARY_CHARACTER = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
HTML_PROLOGUE = r"\s*(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*+"
HTML_PAGE = re.compile(HTML_PROLOGUE + r"<(!doctype\s+html|html|head|body|meta|title)\b", re.I | re.S)
HTML_FRAGMENT = re.compile(HTML_PROLOGUE + r"<(p|div|h[1-6]|article|section|main|[ou]l|table)\b", re.I | re.S)
CAPTIONS = re.compile(r"\s*+(WEBVTT\b|\d+\s*\n\d+:\d\d:\d\d[,.]\d+ +--> )")
LATEX = re.compile(
    r"(?:\s*+%.*+)*+\s*+\\(document(class|style)|(sub)?section|chapter|RequirePackage|begin)\*? ?[\[{]"
)
XML = re.compile(r"\s*<\?xml\b")
# Any one of these shows Markdown: front matter, an opening heading, a subheading, a fence or a table's rule.
SURELY_MARKDOWN = re.compile(
    r"\A\n*---[ \t]*\n[\w-]+:|\A\s{0,99}#{1,6} \w|^#{2,6} +[^#\s]|^```|^\|? ?:?-{3,99}:? ?\|[ :|-]*$", re.M
)
# These also turn up in plain text, so it takes two: a heading that stands alone, a link, bold type, a note.
PERHAPS_MARKDOWN = re.compile(
    r"^# \S.*\n\n|\]\((?:https?:|[#./])|\*\*\w[^*\n]{0,80}\*\*|\[\^\w{1,20}\]", re.M
)


def detect_format(path: Path) -> str:
    """Return a key of finishing.PARSERS, or raise UnreadableFile. Reads little of the file."""
    if is_zip(path):
        return _archive_format(path)
    with path.open("rb") as file:
        head = file.read(SAMPLE_BYTES)
    if head.startswith(OLE_SIGNATURE):
        raise UnreadableFile(Notice(LOCKED_OFFICE if _is_encrypted_office(path, head) else OLD_OFFICE))
    for signature, notice in REFUSED_SIGNATURES:
        if re.match(signature, head, re.S):
            raise UnreadableFile(notice)
    if PDF_HEADER.search(head[:PDF_HEADER_BYTES]):
        return "pdf"
    return _text_format(decode(head))


def is_zip(path: Path) -> bool:
    """By its start, where `zipfile` would also accept an archive at the end of another file."""
    with path.open("rb") as file:
        return file.read(len(ZIP_SIGNATURES[0])) in ZIP_SIGNATURES


def _archive_format(path: Path) -> str:
    from documents.parsers.archive import open_archive

    with open_archive(path) as archive:
        names = set(archive.namelist())
    if any(map(WORD_BODY.fullmatch, names)):
        return "docx"
    if "META-INF/container.xml" in names:
        return "epub"
    raise UnreadableFile(next((notice for name, notice in REFUSED_MEMBERS if name in names), Notice(ARCHIVE)))


def _is_encrypted_office(path: Path, head: bytes) -> bool:
    """The container's directory lies near one end of the file."""
    with path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - SAMPLE_BYTES))
        return OLE_ENCRYPTED_STREAM in head + file.read()


def _text_format(text: str) -> str:
    text = text.rstrip("\0\x1a")  # padding, and the end-of-file mark of DOS
    if not text.strip():
        raise UnreadableFile(Notice(EMPTY))
    if len(BINARY_CHARACTER.findall(text)) > MAX_BINARY_SHARE * len(text):
        raise UnreadableFile(Notice(BINARY))
    if CAPTIONS.match(text):
        return "captions"
    if LATEX.match(text):
        return "latex"
    if HTML_PAGE.match(text):
        return "html"
    if XML.match(text):
        if "<html" in text:
            return "html"
        raise UnreadableFile(Notice(OTHER_FORMAT, {"format": "XML"}))
    is_markdown = SURELY_MARKDOWN.search(text) or len(PERHAPS_MARKDOWN.findall(text)) > 1
    if HTML_FRAGMENT.match(text) and (not is_markdown or text.count("</p>") > text.count("\n\n") / 2):
        return "html"
    return "markdown" if is_markdown else "text"
