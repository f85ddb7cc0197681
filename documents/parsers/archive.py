"""The ZIP container and XML parts that DOCX and EPUB share. Nothing is ever unpacked to disk."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from lxml import etree

from documents.parsers.document import Notice, UnreadableFile
from languages.marking import gettext_noop

ENCRYPTED_FLAG = 0x1
MAX_DIRECTORY_BYTES = 4_000_000  # about 50,000 members
# What zipfile and its decompressors raise on a bad member, or on one that is missing.
DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, NotImplementedError, OSError, ValueError)

DAMAGED = gettext_noop("The file is damaged or was cut short. Download or save it again, and upload that.")
TOO_DEEP = gettext_noop(
    "The file has parts, such as tables, nested over the limit of 256 levels. Upload it as a PDF."
)
TOO_MANY_PARTS = gettext_noop("The file is an archive of far more parts than any document has.")
LOCKED = gettext_noop("The file is an encrypted ZIP archive. Unpack it and upload the readings inside.")


class _DirectoryGuard(io.FileIO):
    """zipfile loads an archive's whole directory in one read, and does so in the web process too."""

    is_listed = False

    def read(self, size: int | None = -1) -> bytes:
        if not self.is_listed and (size or 0) > MAX_DIRECTORY_BYTES:
            raise UnreadableFile(Notice(TOO_MANY_PARTS))
        return super().read(size)


@contextmanager
def open_archive(path: Path) -> Iterator[ZipFile]:
    """Open the archive. Damage found while it is open becomes an UnreadableFile."""
    try:
        with _DirectoryGuard(path) as file, ZipFile(file) as archive:
            file.is_listed = True
            if any(member.flag_bits & ENCRYPTED_FLAG for member in archive.infolist()):
                raise UnreadableFile(Notice(LOCKED))
            yield archive
    except (*DAMAGE, etree.XMLSyntaxError) as error:
        is_deep = "Excessive depth" in str(error)  # libxml2 gives this no code of its own
        raise UnreadableFile(Notice(TOO_DEEP if is_deep else DAMAGED)) from error


def unpacked_size(path: Path) -> int:
    """The declared sizes can be trusted, because zipfile reads no further than they say."""
    with open_archive(path) as archive:
        return sum(member.file_size for member in archive.infolist())


def read_xml(archive: ZipFile, name: str) -> etree._Element:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False, remove_comments=True)
    root = etree.fromstring(archive.read(name), parser)
    etree.strip_elements(root, etree.Entity, with_tail=False)
    return root
