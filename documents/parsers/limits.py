"""How much one file may cost."""

from dataclasses import dataclass

MEGABYTE = 1024 * 1024


@dataclass(frozen=True, slots=True)
class Limits:
    file_bytes: int = 250 * MEGABYTE
    unpacked_bytes: int = 1000 * MEGABYTE  # of a DOCX or EPUB, pictures included
    memory_bytes: int = 2000 * MEGABYTE
    seconds: float = 2 * 60 * 60  # OCR takes a few seconds a page, and a scan may have 2,000


DEFAULT_LIMITS = Limits()
