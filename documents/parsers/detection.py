"""Tell a file's format from its content."""

from pathlib import Path


def detect_format(path: Path) -> str:
    with path.open("rb") as file:
        return "pdf" if b"%PDF-" in file.read(1024) else "text"
