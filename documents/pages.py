"""Figures, a PDF's pages, and where sentences lie on those. Each is made once and kept on disk."""

import json
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from threading import BoundedSemaphore
from uuid import uuid4

from django.conf import settings

from documents.models import Source
from documents.parsers.limits import Limits
from documents.parsers.pdf import locate_sentences, render_page
from documents.parsers.pictures import draw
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


def figure_image(source: Source, number: int) -> Path:
    """A WebP file. Raises UnreadableFile."""
    place = source.figures[number]["place"]
    path = page_folder(source) / f"{sha256(place.encode()).hexdigest()}.webp"
    return _kept(path, lambda: run_capped(draw, source.path, place, PAGE_WIDTH, limits=LIMITS))


def sentence_boxes(source: Source, page: int, texts: list[str]) -> list[list[list[float]]]:
    """For each text, the left, top, width and height of each of its lines, as fractions of the page."""

    def locate() -> bytes:
        return json.dumps(run_capped(locate_sentences, source.path, page, texts, limits=LIMITS)).encode()

    path = _kept(
        page_folder(source) / f"{page}-{sha256(json.dumps(texts).encode()).hexdigest()}.json", locate
    )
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
