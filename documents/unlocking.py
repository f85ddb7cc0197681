"""Take the password off an encrypted PDF. Runs in the parsers' sandbox."""

from pathlib import Path

from documents.parsers.document import PasswordNeeded
from documents.parsers.pdf.files import opened, save_opened_copy


def unlock(path: Path, password: str, target: Path) -> bool:
    """Write an opened copy to the target, or return False if the file needs no password."""
    try:
        with opened(path):
            return False
    except PasswordNeeded:
        save_opened_copy(path, password, target)
        return True
