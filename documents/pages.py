"""Pictures of a PDF's pages, and where sentences lie on them. Each is made once and kept on disk."""

import json
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from threading import BoundedSemaphore
from uuid import uuid4

from django.conf import settings

from documents.models import Source
from documents.parsers.limits import Limits
from documents.parsers.pdf import locate_sentence, render_page
from documents.parsers.sandbox import run_capped

PAGE_WIDTH = 1400  # pixels: sharp in half of a laptop's screen, and on a phone
LIMITS = Limits(seconds=60)
# A class that turns the same page together must not start a process for each student.
SANDBOXES = BoundedSemaphore(2)


def page_folder(source: Source) -> Path:
    return Path(settings.DATA_DIR, "pages", source.path.name)


def page_image(source: Source, page: int) -> Path:
    """A WebP file. Raises UnreadableFile."""

    def render() -> bytes:
        return run_capped(render_page, source.path, page, PAGE_WIDTH, limits=LIMITS)

    return _kept(page_folder(source) / f"{page}.webp", render)


def sentence_boxes(source: Source, page: int, text: str) -> list[list[float]]:
    """Left, top, width and height of each line of the text, as fractions of the page."""

    def locate() -> bytes:
        return json.dumps(run_capped(locate_sentence, source.path, page, text, limits=LIMITS)).encode()

    path = _kept(page_folder(source) / f"{page}-{sha256(text.encode()).hexdigest()}.json", locate)
    return json.loads(path.read_bytes())


def _kept(path: Path, make: Callable[[], bytes]) -> Path:
    if path.exists():
        return path
    with SANDBOXES:
        if not path.exists():
            content = make()
            path.parent.mkdir(parents=True, exist_ok=True)
            unfinished = path.with_name(uuid4().hex)
            unfinished.write_bytes(content)
            unfinished.replace(path)
    return path
