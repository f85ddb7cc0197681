"""Opening a PDF, with a named cause for every file that will not open."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from documents.parsers.document import Notice, PasswordNeeded, UnreadableFile
from languages.marking import gettext_noop

MAX_PAGES = 3000
MARKER_WINDOW = 2048  # bytes at either end of the file in which its first and last markers stand

NO_PASSWORD = gettext_noop("This PDF is encrypted. Enter its password.")
WRONG_PASSWORD = gettext_noop("That password does not open this PDF.")
LOCKED = gettext_noop("This PDF is locked by a rights-management scheme. Upload an unprotected copy.")
EMPTY = gettext_noop("The file is empty.")
NOT_PDF = gettext_noop("The file is not a PDF.")
TRUNCATED = gettext_noop("This PDF is truncated: its end is missing. Download or export it again.")
DAMAGED = gettext_noop("This PDF is damaged and cannot be opened. Download or export it again.")
TOO_LONG = gettext_noop("This PDF has %(pages)s pages, and the limit is %(limit)s. Split it into parts.")

_pdfium_lock = threading.RLock()  # pdfium is not thread-safe, even across documents


@contextmanager
def opened(path: Path, password: str = "") -> Iterator[pdfium.PdfDocument]:
    with _pdfium_lock:
        try:
            pdf = pdfium.PdfDocument(path, password=password or None)
        except pdfium.PdfiumError as error:
            raise _refusal(path, password, error.err_code) from error
        try:
            if len(pdf) > MAX_PAGES:
                raise UnreadableFile(Notice(TOO_LONG, {"pages": len(pdf), "limit": MAX_PAGES}))
            if pdf.get_formtype() == raw.FORMTYPE_ACRO_FORM:
                pdf.init_forms()
            yield pdf
        finally:
            pdf.close()


def save_opened_copy(path: Path, password: str, target: Path) -> None:
    """Write a copy that opens without the password, so that the password need not be kept."""
    with opened(path, password) as pdf:
        pdf.save(target, flags=raw.FPDF_REMOVE_SECURITY)


def _refusal(path: Path, password: str, code: int | None) -> UnreadableFile:
    if code == raw.FPDF_ERR_PASSWORD:
        return PasswordNeeded(Notice(WRONG_PASSWORD if password else NO_PASSWORD))
    if code == raw.FPDF_ERR_SECURITY:
        return UnreadableFile(Notice(LOCKED))
    return UnreadableFile(Notice(_fault(path)))


def _fault(path: Path) -> str:
    with path.open("rb") as file:
        head = file.read(MARKER_WINDOW)
        file.seek(max(0, path.stat().st_size - MARKER_WINDOW))
        tail = file.read()
    if not head:
        return EMPTY
    if b"%PDF-" not in head:
        return NOT_PDF
    return DAMAGED if b"%%EOF" in tail else TRUNCATED
