"""Read a file under the site's settings, with no database."""

from pathlib import Path

from django.conf import settings

from documents.parsers.document import Document, Notice, UnreadableFile
from documents.parsers.reader import read_file
from documents.segmentation import Sizes, segment
from documents.text import ReadingText
from languages.marking import gettext_noop

NOTHING_TO_STUDY = gettext_noop(
    "The file holds only parts that are not studied, such as contents, an index or references."
)


def load_reading(path: Path | str, password: str = "") -> ReadingText:
    """Raises UnreadableFile."""
    return reading_of(read_file(Path(path), password=password), Path(path).name)


def reading_of(document: Document, filename: str) -> ReadingText:
    title, encoder = title_of(document.title, filename), encoder_for(document.language)
    reading = segment(document, title=title, encoder=encoder, sizes=site_sizes())
    if not reading.units:
        raise UnreadableFile(Notice(NOTHING_TO_STUDY))
    return reading


def title_of(own_title: str, filename: str) -> str:
    return own_title or " ".join(Path(filename).stem.replace("_", " ").split()) or filename


def encoder_for(language: str) -> str:
    is_foreign = language not in ("", "en")
    return (is_foreign and settings.RQSM_MULTILINGUAL_ENCODER) or settings.RQSM_ENCODER


def site_sizes() -> Sizes:
    return Sizes(
        settings.RQSM_UNIT_MIN_WORDS, settings.RQSM_UNIT_MAX_WORDS, settings.RQSM_SIMILARITY_THRESHOLD
    )
