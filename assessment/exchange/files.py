"""Tell which of the formats a file is in, and read it."""

import tempfile
from pathlib import Path

from lxml import etree

from assessment.exchange import gift, qti
from assessment.exchange.items import Contents
from documents.parsers.archive import open_archive, read_xml
from documents.parsers.decoding import decode
from documents.parsers.document import Notice, UnreadableFile
from languages.marking import gettext_noop

MOST_BYTES, MOST_QUESTIONS = 20_000_000, 1000
TOO_LARGE = gettext_noop("A file of questions can have at most 20 MB, unpacked, and 1,000 questions.")
NO_QUESTIONS = gettext_noop(
    "No question was found. Export a quiz from Canvas as QTI 1.2, or a question bank from Moodle as GIFT."
)
BAD_XML = gettext_noop("The file is XML, but is damaged or was cut short. Export it again.")


def read_questions(data: bytes) -> Contents:
    """Raises UnreadableFile."""
    if len(data) > MOST_BYTES:
        raise UnreadableFile(Notice(TOO_LARGE))
    if data.startswith(b"PK\x03\x04"):
        contents = qti.read(_packed(data))
    elif (text := decode(data).strip()).startswith(("<?xml", "<questestinterop")):
        parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, no_network=True)
        try:
            contents = qti.read([etree.fromstring(text.encode(), parser)])
        except etree.XMLSyntaxError as error:
            raise UnreadableFile(Notice(BAD_XML)) from error
    else:
        contents = gift.read(text) if "{" in text and "\x00" not in text else Contents()
    if not (count := len(contents.items) + len(contents.left_out)) or count > MOST_QUESTIONS:
        raise UnreadableFile(Notice(TOO_LARGE if count else NO_QUESTIONS))
    return contents


def _packed(data: bytes) -> list[etree._Element]:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "questions.zip")).write_bytes(data)
        with open_archive(path) as archive:
            members = [
                each
                for each in archive.infolist()
                if each.filename.lower().endswith((".xml", ".qti"))
                and not each.filename.startswith("__MACOSX/")
            ]
            if sum(each.file_size for each in members) > MOST_BYTES:
                raise UnreadableFile(Notice(TOO_LARGE))
            return [read_xml(archive, each.filename) for each in members]
