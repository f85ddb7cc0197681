"""The ZIP container and XML parts that DOCX and EPUB share. Nothing is ever unpacked to disk."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from lxml import etree

from documents.parsers.document import Notice, UnreadableFile, gettext_noop

ENCRYPTED_FLAG = 0x1
# What zipfile and its decompressors raise on a bad member, or on one that is missing.
DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, NotImplementedError, OSError, ValueError)

DAMAGED = gettext_noop("The file is damaged or was cut short. Download or save it again, and upload that.")
LOCKED = gettext_noop("The file is an encrypted ZIP archive. Unpack it and upload the readings inside.")


@contextmanager
def open_archive(path: Path) -> Iterator[ZipFile]:
    """Open the archive. Damage found while it is open becomes an UnreadableFile."""
    try:
        with ZipFile(path) as archive:
            if any(member.flag_bits & ENCRYPTED_FLAG for member in archive.infolist()):
                raise UnreadableFile(Notice(LOCKED))
            yield archive
    except (*DAMAGE, etree.XMLSyntaxError) as error:
        raise UnreadableFile(Notice(DAMAGED)) from error


def unpacked_size(path: Path) -> int:
    """The declared sizes can be trusted, because zipfile reads no further than they say."""
    with open_archive(path) as archive:
        return sum(member.file_size for member in archive.infolist())


def read_xml(archive: ZipFile, name: str) -> etree._Element:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False, remove_comments=True)
    root = etree.fromstring(archive.read(name), parser)
    etree.strip_elements(root, etree.Entity, with_tail=False)
    return root
