"""The front door to parsing: any file in, a Document or an UnreadableFile out."""

from pathlib import Path
from pkgutil import resolve_name

from documents.parsers.detection import detect_format
from documents.parsers.document import Document, Notice, UnreadableFile, gettext_noop
from documents.parsers.limits import DEFAULT_LIMITS, Limits
from documents.parsers.sandbox import run_capped

# Named, not imported: only the sandbox loads a parser, and only the one that it needs.
PARSERS = {
    "pdf": "documents.parsers.pdf:parse_pdf",
    "text": "documents.parsers.plain:parse_text",
}
NO_TEXT = gettext_noop("The file holds no text to study.")


def read_file(path: Path, *, password: str = "", limits: Limits = DEFAULT_LIMITS) -> Document:
    return run_capped(_parse, path, detect_format(path), password, limits=limits)


def _parse(path: Path, format: str, password: str) -> Document:
    parser = resolve_name(PARSERS[format])
    document = parser(path, password) if format == "pdf" else parser(path)
    if not document.blocks:
        raise UnreadableFile(Notice(NO_TEXT))
    return document
