"""The front door to parsing: any file in, a Document or an UnreadableFile out."""

from pathlib import Path

from documents.parsers.archive import unpacked_size
from documents.parsers.detection import detect_format, is_zip
from documents.parsers.document import Document, Notice, UnreadableFile
from documents.parsers.finishing import parse_and_finish
from documents.parsers.limits import DEFAULT_LIMITS, MEGABYTE, Limits
from documents.parsers.sandbox import run_capped
from languages.marking import gettext_noop

CANNOT_OPEN = gettext_noop("The file cannot be opened: %(cause)s.")
TOO_LARGE = gettext_noop("The file is larger than the limit of %(limit)s MB. Split it and upload the parts.")
UNPACKS_TOO_LARGE = gettext_noop(
    "The file unpacks to more than the limit of %(limit)s MB. Split it, or save it with smaller pictures."
)


def read_file(path: Path, *, password: str = "", limits: Limits = DEFAULT_LIMITS) -> Document:
    """Parse a file of any supported format. Raises UnreadableFile, or PasswordNeeded for a locked PDF."""
    return run_capped(parse_and_finish, path, check_file(path, limits), password, limits=limits)


def check_file(path: Path, limits: Limits = DEFAULT_LIMITS) -> str:
    """Return the file's format, or refuse it for any cause that shows without parsing it."""
    try:
        _check_size(path.stat().st_size, limits.file_bytes, TOO_LARGE)
        format, is_archive = detect_format(path), is_zip(path)
    except OSError as error:
        raise UnreadableFile(
            Notice(CANNOT_OPEN, {"cause": error.strerror or type(error).__name__})
        ) from error
    if is_archive:
        _check_size(unpacked_size(path), limits.unpacked_bytes, UNPACKS_TOO_LARGE)
    return format


def _check_size(size: int, limit: int, message: str) -> None:
    if size > limit:
        raise UnreadableFile(Notice(message, {"limit": f"{limit / MEGABYTE:g}"}))
